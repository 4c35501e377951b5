// Runs the benchmarks named, or all. Each prints Markdown; some tables also go into the docs.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, pnpm, root } from './workspace.mjs';

const SUITES = {
  pages: ['pages/peers.mjs', 'pages/jobs.mjs'],
  maps: ['maps/maps.mjs'],
  workflows: ['workflows/upgrades.mjs', 'workflows/traps.mjs', 'workflows/steady.mjs', 'workflows/redesigns.mjs'],
  firefox: ['firefox/hard-pages.mjs'],
  watching: ['watching/flood.mjs'],
  memory: ['memory/speed.mjs', 'memory/kills.mjs'],
  soak: ['soak/run.mjs'],
  gates: ['effects/score.mjs', 'effects/speed.mjs', 'scrubber/accuracy.mjs', 'scrubber/speed.mjs'],
};
/** A suite's tables go between the comments that bear its name, if the page has them. */
function placeOf(suite) {
  const mark = suite === 'pages' ? 'figures' : suite;
  return new RegExp(`(<!-- ${mark} -->\\n)[\\s\\S]*(<!-- /${mark} -->)`);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

await ensureBuilt();
pnpm(['bundle']);
for (const name of names) {
  let tables = '';
  for (const script of SUITES[name]) {
    const { status, stdout } = spawnSync(process.execPath, [join(root, 'bench', script)], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    process.stdout.write(stdout);
    if (status !== 0) process.exit(1);
    tables += stdout;
  }
  const page = join(root, 'docs/benchmarks.md');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(placeOf(name), (_, open, close) => open + tables + close),
  );
}
