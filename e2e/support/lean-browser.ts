// Each new window of Chromium starts renderers for its own address bar, which cost more than most tests' pages. Sitelore
// turns those off in the browsers that it launches, and this does so in the ones that tests launch with Playwright.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '@sitelore/protocol/node';

const DIR = fileURLToPath(new URL('../node_modules/.cache/lean-browser', import.meta.url));

/** Only the last `--disable-features` counts, so Playwright's own is extended. */
const scriptFor = (program: string): string => `#!/bin/sh
for flag; do
  shift
  case $flag in --disable-features=*) flag=$flag,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI ;; esac
  set -- "$@" "$flag"
done
exec '${program.replaceAll("'", `'\\''`)}' "$@"
`;

export const isLeanBrowser = (program = ''): boolean => program.startsWith(DIR);

/** Makes `findBrowser()` give it, unless the person has named a browser. */
export function useLeanBrowser(): void {
  if (process.env.SITELORE_BROWSER || process.platform === 'win32') return;
  let program: string;
  try {
    program = findBrowser();
  } catch {
    // The tests that need one will say so.
    return;
  }
  const file = join(DIR, basename(program));
  mkdirSync(DIR, { recursive: true });
  // Another run may be starting it just now.
  writeFileSync(`${file}.${process.pid}`, scriptFor(program), { mode: 0o755 });
  renameSync(`${file}.${process.pid}`, file);
  process.env.SITELORE_BROWSER = file;
}
