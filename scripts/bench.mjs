// Runs the benchmarks named, or all. Each prints Markdown, which also goes into the docs.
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
  gates: ['effects/score.mjs', 'effects/speed.mjs'],
  scrubber: ['scrubber/accuracy.mjs', 'scrubber/speed.mjs'],
};
const PAGE = join(root, 'docs/benchmarks.md');

/** A suite's tables go between the comments that bear its name. */
const placeOf = (suite) => new RegExp(`(<!-- ${suite} -->\\n)[\\s\\S]*(<!-- /${suite} -->)`);

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

await ensureBuilt();
pnpm(['bundle']);
const failed = names.filter((name) => {
  let tables = '';
  for (const script of SUITES[name]) {
    const { status, stdout } = spawnSync(process.execPath, [join(root, 'bench', script)], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    console.log(stdout);
    if (status !== 0) return true;
    tables += `\n${stdout.trim()}\n`;
  }
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(placeOf(name), (_, open, close) => `${open}${tables}\n${close}`),
  );
  return false;
});
pnpm(['exec', 'biome', 'format', '--write', PAGE]);
if (failed.length > 0) {
  console.error(`These failed, and keep their old tables: ${failed.join(', ')}.`);
  process.exit(1);
}
