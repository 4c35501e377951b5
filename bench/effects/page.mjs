import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';

/** A browser context in whose pages `effect.describeControl` and `effect.formValues` exist. Loopback only. */
export async function openBrowser() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../../packages/page-dom/src/effect/describe.ts', import.meta.url))],
    bundle: true,
    write: false,
    globalName: 'effect',
    footer: { js: 'globalThis.effect = effect;' },
  });
  const browser = await chromium.launch({ executablePath: process.env.SITELORE_BROWSER ?? '/usr/bin/chromium' });
  const context = await browser.newContext({ viewport: { width: 1400, height: 1000 } });
  context.setDefaultTimeout(8000);
  await context.route(
    (url) => url.hostname !== '127.0.0.1' && url.hostname !== 'localhost',
    (route) => route.abort(),
  );
  await context.addInitScript(outputFiles[0].text);
  return { browser, context };
}
