// Applies the changesets. The root package is outside the workspace, so it, server.json and the docs follow the CLI.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './workspace.mjs';

pnpm(['exec', 'changeset', 'version'], 'inherit');
const { version } = JSON.parse(readFileSync(join(root, 'apps/cli/package.json'), 'utf8'));
const rewrite = (name, old, now) =>
  writeFileSync(join(root, name), readFileSync(join(root, name), 'utf8').replace(old, now));
for (const name of ['package.json', 'server.json']) rewrite(name, /"version": "[^"]+"/g, `"version": "${version}"`);
for (const name of ['README.md', 'docs/install.md']) rewrite(name, /sitelore-\d\S*\.tgz/g, `sitelore-${version}.tgz`);
pnpm(['format'], 'inherit');
