// The CPU that one row of a rows run takes, beside a Playwright script that fills the same form. Linux only.
import assert from 'node:assert/strict';
import { findBrowser } from '@sitelore/protocol/node';
import { chromium } from 'playwright-core';
import { median, printTable, timed } from '../pages/measure.mjs';
import { cpuMs, descendants, liveProcesses } from '../soak/processes.mjs';
import { contactsOf, serveContacts, withContacts } from './contacts.mjs';

const ROUNDS = 3;
const ROWS = 15;

const site = await serveContacts();
const url = `${site.origin}/new`;

const spent = () => cpuMs([{ pid: process.pid }, ...descendants(liveProcesses(), process.pid)]);

async function measure(round, run) {
  const rows = contactsOf(round, ROWS);
  const before = spent();
  const { ms } = await timed(() => run(rows));
  const cpu = spent() - before;
  assert.deepEqual(
    site.stored.slice(-ROWS),
    rows.map((row) => ({ ...row, group: 'Work' })),
  );
  return { cpu: cpu / ROWS, ms: ms / ROWS };
}

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
await page.goto(`${site.origin}/sign-in`);
async function byScript(rows) {
  for (const { name, city } of rows) {
    await page.goto(url);
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('City').fill(city);
    await page.getByLabel('Group').selectOption('Work');
    await page.getByRole('button', { name: 'Save' }).click();
    await page.getByRole('heading', { name }).waitFor();
  }
}

const [ours, theirs] = [[], []];
await withContacts(site, async ({ agent }) => {
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(`a${round}`, (rows) => agent.call('site_run', { name: 'add-contact', rows })));
    theirs.push(await measure(`b${round}`, byScript));
  }
}).finally(() => browser.close());

const row = (title, key) => {
  const [a, b] = [ours, theirs].map((samples) => median(samples.map((sample) => sample[key])));
  return [title, a, b, `${(a / b).toFixed(2)}×`];
};
printTable(
  'One row of a rows run',
  ['', 'Sitelore', 'A Playwright script', 'Ratio'],
  [row('CPU, ms', 'cpu'), row('Time, ms', 'ms')],
);
