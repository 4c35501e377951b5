// Writes the table behind `--device` from the installed Playwright. Run it after updating that.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(new URL('../e2e/', import.meta.url));
const { devices } = require('playwright-core');
const { version } = require('playwright-core/package.json');

const rows = Object.entries(devices).map(([name, { viewport, deviceScaleFactor, isMobile, hasTouch, userAgent }]) => {
  const row = [viewport.width, viewport.height, deviceScaleFactor, isMobile, hasTouch, userAgent];
  return `${JSON.stringify(name)}: ${JSON.stringify(row)}`;
});
const source = JSON.stringify(`Playwright ${version}, Copyright Microsoft Corporation, Apache-2.0`);
writeFileSync(
  new URL('../apps/cli/src/server-flags/devices.json', import.meta.url),
  `{"source": ${source}, "devices": {\n${rows.join(',\n')}\n}}\n`,
);
