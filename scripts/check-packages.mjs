// Checks each built library as npm would publish it: its manifest with publint, and its types with attw.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { pnpm } from './workspace.mjs';

/** The libraries are ES modules only. */
const RESOLUTIONS = ['node16-esm', 'bundler'];

async function problemsOf(bytes) {
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(bytes).buffer }, level: 'warning' });
  const analysis = await checkPackage(createPackageFromTarballData(new Uint8Array(bytes)));
  const typeProblems = analysis.types
    ? RESOLUTIONS.flatMap((resolutionKind) => filterProblems(analysis, { resolutionKind }))
    : ['it has no types'];
  return [
    ...messages.map((message) => `publint: ${formatMessage(message, pkg)}`),
    ...typeProblems.map(
      (problem) => `attw: ${JSON.stringify(problem, (key, value) => (key === 'trace' ? undefined : value))}`,
    ),
  ];
}

const dir = mkdtempSync(join(tmpdir(), 'sitelore-packages-'));
try {
  pnpm(
    ['--filter', './packages/*', '--config.ignore-scripts=true', 'pack', '--pack-destination', dir],
    ['ignore', 'ignore', 2],
  );
  const tarballs = readdirSync(dir);
  if (tarballs.length === 0) throw new Error('No library was packed.');
  for (const tarball of tarballs) {
    const problems = await problemsOf(readFileSync(join(dir, tarball)));
    console.log([`${problems.length === 0 ? 'ok  ' : 'FAIL'}  ${tarball}`, ...problems].join('\n      '));
    if (problems.length > 0) process.exitCode = 1;
  }
} finally {
  rmSync(dir, { recursive: true });
}
