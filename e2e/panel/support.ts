import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { installationWith } from '../agents/support.js';
import { launchOwnBrowser } from '../guardrails/support.js';
import { serveSite } from '../support/site.js';

/** The browser resolves this name to the test's own server. */
export const SITE = 'tracker.example';
export const PATIENCE = { timeout: 45_000 };
export const LONG = { timeout: 240_000 };
/** Where to save a picture of every screen, if anywhere. */
const PICTURES = process.env.SITELORE_SCREENSHOTS;

const PAGES = {
  '/': `<title>Checkout fails</title><h1>Checkout fails with error 502</h1>
    <section id="log"><p id="error" onclick="report('clicked')">Gateway timed out</p><p>After 30 seconds</p>
      <p hidden>HIDDEN-WORDS</p><input type="password" aria-label="Password" value="hunter2-hunter2"></section>
    <a href="/docs">Docs</a> <button onclick="report('cues', document.getAnimations().length)">Watch</button>
    <form method="post" action="/issues"><label>Title <input name="title"></label><button>Create issue</button></form>`,
  '/docs': '<title>Docs</title><h1>Docs</h1>',
  '/issues': '<title>Issue 42</title><h1>Issue 42 created</h1>',
};

/** Checks a screen in both themes at the narrowest width: nothing serious for axe, and nothing too wide or cut off. */
export async function inspect(page, name, widths = [360, 320]) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  for (const width of PICTURES ? widths : [320]) {
    await page.setViewportSize({ width, height: 720 });
    // Buttons that have just moved are off for a moment.
    if (PICTURES) await page.waitForTimeout(900);
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      if (PICTURES)
        await page.screenshot({ path: join(PICTURES, `${name}-${colorScheme}-${width}.png`), fullPage: true });
      if (width !== 320) continue;
      const faults = await page.evaluate(async () => {
        const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
        const tooWide = [document.documentElement, ...document.querySelectorAll('.scroller')].filter(
          (box) => box.scrollWidth > box.clientWidth,
        );
        const cut = [...document.querySelectorAll('.list, .bytes')].filter(
          (box) => box.scrollHeight > box.clientHeight,
        );
        return violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
          .concat(tooWide.map(({ className }) => `too wide: ${className}`))
          .concat(cut.map(({ className }) => `cut off: ${className}`));
      });
      expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
    }
  }
}

/** A person with Claude Code signed in, their own browser on a small site, and its real side panel. */
export async function personAtPanel({ paired = true, pages = PAGES, asideText = 'Bug report for checkout' } = {}) {
  const site = await serveSite(pages);
  const sitelore = await installationWith('claude', { asideText });
  onTestFinished(() => sitelore.remove());
  const browser = await launchOwnBrowser([
    '--remote-debugging-port=0',
    `--host-resolver-rules=MAP ${SITE} ${new URL(site.origin).host}`,
  ]);
  onTestFinished(() => browser.close());
  const { options, context } = browser;
  context.setDefaultTimeout(PATIENCE.timeout);
  if (paired) await browser.pair(sitelore);
  const page = await context.newPage();
  await page.goto(`http://${SITE}/`);
  const [port] = readFileSync(join(browser.profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const countPanels = () =>
    options.evaluate(async () => (await chrome.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })).length);

  async function openPanel() {
    await options.evaluate(() => chrome.windows.getCurrent().then(({ id }) => chrome.sidePanel.open({ windowId: id })));
    await vi.waitUntil(countPanels, PATIENCE);
    // Playwright sees only a panel that was open when it connected.
    const panel = await vi.waitUntil(async () => {
      const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
      const pages = connection.contexts()[0].pages();
      return pages.find((each) => each.url().endsWith('/panel.html')) ?? connection.close();
    }, PATIENCE);
    panel.setDefaultTimeout(PATIENCE.timeout);
    const button = (name) => panel.getByRole('button', { name, exact: true });
    const message = panel.getByRole('textbox', { name: 'Message' });
    return {
      panel,
      button,
      message,
      sees: (text) => panel.getByText(text).filter({ visible: true }).first().waitFor(),
      show: (view) => panel.getByRole('navigation').getByRole('button', { name: view }).click(),
      async say(text, ...script) {
        sitelore.model.push(...script);
        await message.fill(text);
        await button('Send').click();
      },
    };
  }

  return {
    site,
    sitelore,
    browser,
    page,
    openPanel,
    async closePanel() {
      await options.evaluate(() =>
        chrome.windows.getCurrent().then(({ id }) => chrome.sidePanel.close({ windowId: id })),
      );
      await vi.waitUntil(async () => (await countPanels()) === 0, PATIENCE);
    },
    async killWorker() {
      const session = await context.newCDPSession(options);
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
    },
    badge: () => options.evaluate(() => chrome.action.getBadgeText({})),
    listed: async (...command) => JSON.parse((await sitelore.run(...command, '--json')).stdout),
  };
}
