// The apps bundle their dependencies, whose licences ask that their text goes with every copy.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './workspace.mjs';

export const LICENCES_FILE = 'THIRD-PARTY-LICENSES.txt';

function noticeOf({ name, versions, license, paths: [dir] }) {
  const files = readdirSync(dir).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(dir, file), 'utf8').trim());
  return [`${name} ${versions.join(', ')} (${license})`, ...texts].join('\n\n');
}

/** The table behind `--device` is Playwright's. */
function deviceTable() {
  const dir = join(root, 'e2e/node_modules/playwright-core');
  const { version, license } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  return { name: 'The list of devices of playwright-core', versions: [version], license, paths: [dir] };
}

/** Of everything that the apps and our libraries depend on at run time. */
export function thirdPartyLicences() {
  const report = pnpm(['--filter', '{apps/*}...', 'licenses', 'list', '--prod', '--json'], ['ignore', 'pipe', 2]);
  return `${[...Object.values(JSON.parse(report)).flat(), deviceTable()]
    .map(noticeOf)
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
