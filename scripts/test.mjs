// The one test command. It sets up whatever it needs, so that it works on a fresh machine.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, PNPM, pnpm, pnpmOptions, root } from './workspace.mjs';

await ensureBuilt();
for (const script of ['lint', 'imports', 'build', 'packages']) pnpm([script], 'inherit');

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

/** Runs scripts in turn. Each one's output is printed whole, so that two lanes do not mix. */
async function lane(scripts) {
  for (const script of scripts) {
    const child = spawn('npx', [...PNPM, script], pnpmOptions(['ignore', 'pipe', 'pipe']));
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    process.stdout.write(Buffer.concat(output));
    if (status === 0) continue;
    console.error(`\`${script}\` failed; the cause is above.`);
    process.exitCode = 1;
  }
}

// Browser tests mostly wait, so the other checks run beside them.
await Promise.all([lane(['test:e2e']), lane(['typecheck', 'test:unit', 'test:platform', 'test:agents'])]);
