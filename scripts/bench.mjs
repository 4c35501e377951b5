// Runs the benchmarks named, or all. Each prints Markdown; the page benchmarks' tables also go into the docs.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, root } from './workspace.mjs';

const SUITES = {
  pages: ['pages/peers.mjs', 'pages/jobs.mjs'],
  memory: ['memory/speed.mjs', 'memory/kills.mjs'],
  gates: ['effects/score.mjs', 'effects/speed.mjs', 'scrubber/accuracy.mjs', 'scrubber/speed.mjs'],
};
const FIGURES = /(<!-- figures -->\n)[\s\S]*(<!-- \/figures -->)/;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

await ensureBuilt();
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
  if (name !== 'pages') continue;
  const page = join(root, 'docs/benchmarks.md');
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(FIGURES, (_, open, close) => open + tables + close),
  );
}
