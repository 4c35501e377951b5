import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attach } from '@sitelore/playwright';
import { findBrowser } from '@sitelore/protocol/node';
import { openSiteMemory } from '@sitelore/site-memory';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export function scratch() {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-playwright-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}

export function sessionsInOneBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findBrowser() });
  });
  afterAll(() => browser.close());

  async function start(options = {}, given?) {
    const dir = scratch();
    const page = given ?? (await browser.newPage());
    const memory = await openSiteMemory({ dir: join(dir, 'memory') });
    const session = await attach(page, { memory, dir, ...options });
    onTestFinished(async () => {
      await session.close();
      await Promise.all([memory.close(), page.context().close()]);
    });
    const expecting = (wantsError) => async (tool, input?) => {
      const { text, isError } = await session.call(tool, input);
      expect(isError, text).toBe(wantsError);
      return text;
    };
    const approve = async () => {
      for (const { id, sha256 } of await memory.review.drafts()) await memory.review.approve(id, { sha256 });
    };
    return { page, session, dir, approve, ok: expecting(false), fails: expecting(true) };
  }

  return { start, newPage: (options?) => browser.newPage(options) };
}

export const BILL = {
  '/': '<form method="post" action="/bill"><label>Customer <input name="who"></label><button>Save</button></form>',
  '/bill': ({ body, send }) => send(`<p>Billed ${new URLSearchParams(body).get('who')}</p>`),
};
export const save = { target: 'button "Save"' };
