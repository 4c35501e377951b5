// The CPU that one row of a rows run takes, beside a Playwright script that fills the same form. Linux only.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { findBrowser } from '@sitelore/protocol/node';
import { chromium } from 'playwright-core';
import { median, printTable, timed } from '../pages/measure.mjs';
import { cpuMs, descendants, liveProcesses } from '../soak/processes.mjs';
import { withSitelore } from './session.mjs';

const ROUNDS = 3;
const ROWS = 15;
const FORM = `<title>New contact</title><h1>New contact</h1><form method="post" action="/contacts">
  <p><label>Name <input name="name"></label><p><label>City <input name="city"></label>
  <p><label>Group <select name="group"><option>Friends<option>Work</select></label><p><button>Save</button></form>`;

const stored = [];
const site = createServer(async (request, response) => {
  if (request.method === 'POST') {
    stored.push(Object.fromEntries(new URLSearchParams(await text(request))));
    return response.writeHead(303, { location: `/contacts/${stored.length}` }).end();
  }
  const saved = stored[/^\/contacts\/(\d+)/.exec(request.url)?.[1] - 1];
  response
    .setHeader('content-type', 'text/html')
    .end(`<!doctype html>${saved ? `<title>Contact</title><h1>${saved.name}</h1><p>${saved.city}` : FORM}`);
});
await once(site.listen(0, '127.0.0.1'), 'listening');
const url = `http://127.0.0.1:${site.address().port}/new`;

const spent = () => cpuMs([{ pid: process.pid }, ...descendants(liveProcesses(), process.pid)]);

async function measure(round, run) {
  const rows = Array.from({ length: ROWS }, (_, at) => ({ name: `Person ${round}-${at}`, city: `Town ${at}` }));
  const before = spent();
  const { ms } = await timed(() => run(rows));
  const cpu = spent() - before;
  assert.deepEqual(
    stored.slice(-ROWS),
    rows.map((row) => ({ ...row, group: 'Work' })),
  );
  return { cpu: cpu / ROWS, ms: ms / ROWS };
}

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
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
await withSitelore(async (agent, reviewer) => {
  const first = { name: 'Ada Lovelace', city: 'London' };
  await agent.open(url);
  await agent.type('textbox "Name"', first.name);
  await agent.type('textbox "City"', first.city);
  await agent.select('combobox "Group"', 'Work');
  await agent.click('button "Save"');
  await reviewer.approve(await agent.propose('add-contact', first));
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(`a${round}`, (rows) => agent.call('site_run', { name: 'add-contact', rows })));
    theirs.push(await measure(`b${round}`, byScript));
  }
}).finally(() => browser.close());
site.close().closeAllConnections();

const row = (title, key) => {
  const [a, b] = [ours, theirs].map((samples) => median(samples.map((sample) => sample[key])));
  return [title, a, b, `${(a / b).toFixed(2)}×`];
};
printTable(
  'One row of a rows run',
  ['', 'Sitelore', 'A Playwright script', 'Ratio'],
  [row('CPU, ms', 'cpu'), row('Time, ms', 'ms')],
);
