// Kills a process at random points of its write loop, and checks the folder after every kill.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openSiteMemory } from '@sitelore/site-memory';
import { checkAgainst, runWriter } from '../../packages/site-memory/test/processes/run.mjs';

const KILLS = 200;
const library = import.meta.resolve('@sitelore/site-memory');
const dir = mkdtempSync(join(tmpdir(), 'sitelore-bench-'));
const expected = {};
let locked = 0;
let midCommit = 0;
try {
  for (let kill = 0; kill < KILLS; kill++) {
    const said = await runWriter({ library, dir, name: `k${kill}`, killAfterMs: Math.random() * 120 });
    if (existsSync(join(dir, '.store/lock'))) locked++;
    if (existsSync(join(dir, '.store/tmp/pending.json'))) midCommit++;
    await checkAgainst(openSiteMemory, dir, expected, said);
  }
  const entries = readFileSync(join(dir, 'audit.jsonl'), 'utf8').trim().split('\n').length;
  console.log('| Kills, each followed by a full check | Holding the lock | In the middle of a commit | Writes kept |');
  console.log('|---|---|---|---|');
  console.log(`| ${KILLS} | ${locked} | ${midCommit} | ${entries} |`);
} finally {
  rmSync(dir, { recursive: true });
}
