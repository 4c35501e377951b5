import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attach } from '@sitelore/playwright';
import { findBrowser } from '@sitelore/protocol/node';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { ALLOW_ALL } from './installation.ts';
import { sharedAgent } from './shared-agent.ts';

function sharedSession() {
  let dir;
  let browser;
  let session;
  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), 'sitelore-session-'));
    browser = await chromium.launch({ executablePath: findBrowser() });
    session = await attach(await browser.newPage(), { policy: ALLOW_ALL, dir });
  });
  afterAll(async () => {
    await session.close();
    await browser.close();
    rmSync(dir, { recursive: true, force: true });
  });
  const expecting = (wantsError) => async (tool, input?) => {
    const { text, isError } = await session.call(`browser_${tool}`, input);
    expect(isError, text).toBe(wantsError);
    return text;
  };
  return { ok: expecting(false), fails: expecting(true) };
}

/** For `describe.each`: each Chromium driver, and a function that gives its `ok` and `fails` on one browser. */
export const DRIVERS = [
  ['the extension', sharedAgent],
  ['@sitelore/playwright', sharedSession],
] as const;
