import { existsSync } from 'node:fs';

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Sitelore needs Node 20 or later, and this is ${process.version}. Install a newer Node.`);
  process.exit(1);
}

// A checkout builds itself. An installed package is built already, and has no scripts folder.
const workspace = new URL('../scripts/workspace.mjs', import.meta.url);
if (existsSync(workspace)) await (await import(workspace)).ensureBuilt();

await import('../apps/cli/dist/main.js');
