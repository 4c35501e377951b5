// Rows a second as more run side by side, against a site that takes 500 ms a page. Linux only.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { printTable } from '../pages/measure.mjs';
import { cpuMs, descendants, liveProcesses } from '../soak/processes.mjs';
import { contactsOf, serveContacts, withContacts } from './contacts.mjs';

/** For each worker, so that each level runs for about as long. */
const ROWS = Number(process.env.ROWS ?? 20);
const LEVELS = (process.env.LEVELS ?? '1,2,4,8').split(',').map(Number);
const WANTED_AT_4 = 3;
const SATURATED = 0.85;

/** Of the whole machine, in hundredths of a second. */
function machineTicks() {
  const ticks = readFileSync('/proc/stat', 'utf8').split('\n', 1)[0].split(/ +/).slice(1, 9).map(Number);
  return { all: ticks.reduce((sum, each) => sum + each), idle: ticks[3] + ticks[4] };
}
const sample = () => ({
  at: performance.now(),
  cpu: cpuMs([{ pid: process.pid }, ...descendants(liveProcesses(), process.pid)]),
  ...machineTicks(),
});

const site = await serveContacts();

/** From when every worker has begun to when the first has nothing left, so browsers starting and closing are left out. */
async function measure(runRows, label, workers, flags) {
  const rows = contactsOf(`${label}${workers}`, (ROWS + 3) * workers);
  const marks = [2 * workers, (ROWS + 2) * workers];
  const samples = [];
  site.stored.length = 0;
  site.onStored = () => marks.includes(site.stored.length) && samples.push(sample());
  const began = performance.now();
  const results = await runRows(rows, ['--headless', '--concurrency', String(workers), ...flags]);
  const whole = rows.length / ((performance.now() - began) / 1000);
  assert.deepEqual(new Set(results.map(({ state }) => state)), new Set(['done']));
  assert.deepEqual(site.stored.map(({ name }) => name).sort(), rows.map(({ name }) => name).sort());
  const spent = (key) => samples[1][key] - samples[0][key];
  const count = ROWS * workers;
  return {
    workers,
    whole,
    rate: count / (spent('at') / 1000),
    cpu: spent('cpu') / count,
    busy: 1 - spent('idle') / spent('all'),
  };
}

await withContacts(site, async ({ runRows, state }) => {
  site.ms = 500;
  const ways = [
    ['In tabs of one browser', 't', []],
    ['In a browser each', 'b', ['--storage-state', state]],
  ];
  for (const [title, label, flags] of ways) {
    const levels = [];
    for (const workers of LEVELS) levels.push(await measure(runRows, label, workers, flags));
    const gainOf = ({ rate }) => rate / levels[0].rate;
    printTable(
      title,
      [
        'Concurrency',
        'Rows a second',
        'Gain',
        'With the start',
        'CPU a row, ms',
        `Load of ${availableParallelism()} cores`,
      ],
      levels.map((level) => [
        level.workers,
        level.rate.toFixed(2),
        `${gainOf(level).toFixed(1)}×`,
        level.whole.toFixed(2),
        level.cpu,
        `${Math.round(level.busy * 100)}%`,
      ]),
    );
    const four = levels.find(({ workers }) => workers === 4);
    if (four && gainOf(four) < WANTED_AT_4 && four.busy < SATURATED) process.exitCode = 1;
  }
});
