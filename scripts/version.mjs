// Applies the changesets. The root package is outside the workspace, so it and server.json then follow the CLI.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './workspace.mjs';

pnpm(['exec', 'changeset', 'version'], 'inherit');
const { version } = JSON.parse(readFileSync(join(root, 'apps/cli/package.json'), 'utf8'));
for (const file of ['package.json', 'server.json'].map((name) => join(root, name)))
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"version": "[^"]+"/g, `"version": "${version}"`));
pnpm(['format'], 'inherit');
