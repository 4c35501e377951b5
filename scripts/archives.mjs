// Writes what the extension stores ask for into a folder (default: release): for each build, a zip and the reason for
// each permission. The reasons are those of docs/privacy.md, and a permission that has none there is an error.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { LICENCES_FILE, thirdPartyLicences } from './licences.mjs';
import { ensureBuilt, root } from './workspace.mjs';

const BUILDS = { chromium: 'apps/extension/dist', firefox: 'apps/extension/dist-firefox' };
/** Fixed, so that the same sources give the same archive. */
const FILE_TIME = new Date(2020, 0, 1);

function justify({ permissions = [], optional_permissions = [], host_permissions = [] }) {
  const page = readFileSync(join(root, 'docs/privacy.md'), 'utf8');
  const rows = [...page.slice(page.indexOf("## The extension's permissions")).matchAll(/^\|(.+?)\|(.+)\|$/gm)];
  return [...permissions, ...optional_permissions, ...host_permissions].map((permission) => {
    const label = permission === '<all_urls>' ? 'All sites' : `\`${permission}\``;
    const reason = rows.find(([, names]) => names.includes(label))?.[2];
    if (!reason) throw new Error(`docs/privacy.md gives no reason for the permission ${permission}. Add a row for it.`);
    return `${permission}: ${reason.trim().replace(/\[(.+?)\]\(.+?\)/g, '$1')}.\n`;
  });
}

await ensureBuilt();
const out = process.argv[2] ?? join(root, 'release');
mkdirSync(out, { recursive: true });
const licences = { LICENSE: readFileSync(join(root, 'LICENSE')), [LICENCES_FILE]: Buffer.from(thirdPartyLicences()) };

for (const [engine, folder] of Object.entries(BUILDS)) {
  const dir = join(root, folder);
  if (!existsSync(dir)) continue;
  // A store signs with a key of its own, and refuses a manifest that brings one.
  const { key: _, ...manifest } = JSON.parse(readFileSync(join(dir, 'manifest.json'), 'utf8'));
  const files = readdirSync(dir, { recursive: true })
    .filter((file) => statSync(join(dir, file)).isFile())
    .sort()
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(join(dir, file))]);
  const entries = {
    ...Object.fromEntries(files),
    ...licences,
    'manifest.json': Buffer.from(JSON.stringify(manifest, null, 2)),
  };
  const name = join(out, `sitelore-${engine}-${manifest.version}`);
  writeFileSync(`${name}-permissions.txt`, justify(manifest).join(''));
  writeFileSync(`${name}.zip`, zipSync(entries, { mtime: FILE_TIME }));
  console.log(`${name}.zip`);
}
