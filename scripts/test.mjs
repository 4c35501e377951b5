// The one test command. It sets up whatever it needs, so that it works on a fresh machine.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, pnpm, root } from './workspace.mjs';

await ensureBuilt();
for (const script of ['lint', 'typecheck', 'imports', 'build', 'packages', 'test:unit']) pnpm([script], 'inherit');

// The product's own start finds or installs a browser, and shows that it runs.
const home = mkdtempSync(join(tmpdir(), 'sitelore-setup-'));
const sitelore = (argument) =>
  spawnSync(process.execPath, [join(root, 'bin/sitelore'), argument], {
    env: { ...process.env, SITELORE_HOME: home },
    stdio: ['inherit', 'ignore', 'inherit'],
  });
const { status } = sitelore('--headless');
sitelore('stop');
rmSync(home, { recursive: true, force: true });
if (status !== 0) process.exit(1);

pnpm(['test:e2e'], 'inherit');
pnpm(['test:agents'], 'inherit');
