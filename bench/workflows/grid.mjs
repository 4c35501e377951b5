// Rows on a real Selenium Grid of two nodes, of which one is killed midway. It needs Java and chromedriver. Linux only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { printTable, timed } from '../pages/measure.mjs';
import { contactsOf, serveContacts, withContacts } from './contacts.mjs';

const ROWS = Number(process.env.ROWS ?? 1_000);
/** The Grid takes this port and the next four. */
const PORT = Number(process.env.GRID_PORT ?? 24_440);
const START_MS = 240_000;
const SLOTS = 4;

async function startGrid() {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-grid-'));
  const url = `http://127.0.0.1:${PORT}`;
  const script = fileURLToPath(new URL('selenium-grid.sh', import.meta.url));
  const child = spawn('bash', [script, String(PORT), dir], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  const nodes = async () =>
    (await (await fetch(`${url}/status`)).json()).value.nodes.filter(({ availability }) => availability === 'UP');
  const stop = async () => {
    child.kill();
    await exited;
    rmSync(dir, { recursive: true, force: true });
  };
  for (const deadline = Date.now() + START_MS; (await nodes().catch(() => [])).length < 2; await sleep(500)) {
    if (Date.now() < deadline && child.exitCode === null) continue;
    await stop();
    throw new Error('The Grid did not start.');
  }
  const [first, second] = [1, 2].map((node) => ({
    kill: () => process.kill(-readFileSync(join(dir, `node-${node}.pid`), 'utf8'), 'SIGKILL'),
    sessions: async () =>
      (await nodes()).find(({ uri }) => uri.endsWith(`:${PORT + 2 + node}`)).slots.filter(({ session }) => session)
        .length,
  }));
  return { url, stop, first, second };
}

const site = await serveContacts();
const rows = contactsOf('g', ROWS);
const grid = await startGrid();
await withContacts(site, async ({ runRows, state }) => {
  let lostSessions = 0;
  site.onStored = async () => {
    if (site.stored.length !== Math.ceil(ROWS / 2)) return;
    lostSessions = await grid.first.sessions();
    grid.first.kill();
  };
  const run = () => runRows(rows, ['--grid', grid.url, '--concurrency', String(SLOTS), '--storage-state', state]);
  const { result: results, ms } = await timed(run);
  const writes = site.stored.length;
  await run();
  // The lost node's workers are still in the Grid's queue, and their sessions are deleted as they come.
  let left = 0;
  for (let looks = 0, calm = 0; looks < 60 && calm < 10; looks++, await sleep(1_000)) {
    left = await grid.second.sessions();
    calm = left === 0 ? calm + 1 : 0;
  }

  const judged = rows.map(({ name, city }, at) => {
    const copies = site.stored.filter((each) => each.name === name);
    const isRight = copies.every((each) => each.city === city && each.group === 'Work');
    return { state: results[at].state, copies: copies.length, isRight };
  });
  const count = (wanted) => judged.filter(wanted).length;
  const faults = [
    ['At the server twice', count(({ copies }) => copies > 1)],
    ['At the server with other values', count(({ isRight }) => !isRight)],
    ['Reported done, and not at the server', count(({ state, copies }) => state === 'done' && copies === 0)],
    ['Neither done nor unsure', count(({ state }) => state !== 'done' && state !== 'unsure')],
    ['Sent by running the same command again', site.stored.length - writes],
    ['Sessions left on the Grid', left],
  ];
  const unsure = count(({ state }) => state === 'unsure');
  printTable(
    `${ROWS.toLocaleString('en-US')} rows on a Grid that loses one of its two nodes`,
    ['', 'Count'],
    [
      ['Sessions on the node that was killed', lostSessions],
      ['Reported done, and at the server once', count(({ state, copies }) => state === 'done' && copies === 1)],
      ['Reported unsure', unsure],
      ['Of those, at the server', count(({ state, copies }) => state === 'unsure' && copies > 0)],
      ...faults,
      ['Seconds', ms / 1000],
    ],
  );
  if (lostSessions === 0 || unsure > lostSessions || faults.some(([, found]) => found > 0)) process.exitCode = 1;
}).finally(grid.stop);
