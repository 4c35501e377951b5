import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const WRITER = fileURLToPath(new URL('writer.mjs', import.meta.url));

/** Runs a writer, to its end or until it is killed `killAfterMs` into its loop, and gives what it said. */
export async function runWriter({ library, dir, name, rounds = Number.POSITIVE_INFINITY, killAfterMs }) {
  const child = spawn(process.execPath, [WRITER, library, dir, name, rounds], { stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  let toKill = killAfterMs !== undefined;
  child.stdout.on('data', (chunk) => {
    output += chunk;
    // The first write is mostly warming up, and would draw most of the kills.
    if (!toKill || !output.includes('"done"')) return;
    toKill = false;
    setTimeout(() => child.kill('SIGKILL'), killAfterMs);
  });
  const [code, signal] = await once(child, 'close');
  assert.equal(signal ?? code, killAfterMs === undefined ? 0 : 'SIGKILL');
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Checks a folder against `expected` after adding what a writer said. A change cut short must be whole or absent. */
export async function checkAgainst(openSiteMemory, dir, expected, said) {
  const { review, close } = await openSiteMemory({ dir });
  const items = await review.list(['staged', 'active', 'retired']);
  const actual = Object.fromEntries(items.map(({ id, state, text }) => [id, `${state} ${text}`]));
  Object.assign(expected, ...said.map(({ done }) => done));
  const unfinished = said.at(-1).begun ?? {};
  if (Object.entries(unfinished).some(([id, outcome]) => actual[id] === outcome)) Object.assign(expected, unfinished);

  for (const [id, outcome] of Object.entries(expected)) assert.equal(actual[id], outcome);
  assert.deepEqual((await review.verify()).problems, []);
  assert.deepEqual(await review.problems(), []);
  await close();
}
