// Sitelore beside its peers. Within each measurement the contenders take turns, so that load falls on all alike.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOGIN, startApp } from '../../e2e/support/apps.mjs';
import { CONTENDERS, installPeers, startSitelore } from './contenders.mjs';
import { interleave, printTable, timed, tokens } from './measure.mjs';
import { FORM, refIn, timeSmallForm } from './small-form.mjs';

const table = (rows) =>
  `<title>Table</title><h1>Orders</h1><table onclick="document.title = event.target.closest('tr').cells[0].textContent">${Array.from(
    { length: rows },
    (_, i) =>
      `<tr><td>Order ${i + 1}<td>Customer ${i % 97}<td>${i % 50}.00<td><a href="#${i}">View</a><td><button>Open</button>`,
  ).join('')}</table>`;

const pages = { '/form': FORM, '/10000': table(1_250), '/100000': table(12_500) };
const site = createServer(({ url }, response) =>
  response.setHeader('content-type', 'text/html').end(`<!doctype html>${pages[url.split('?')[0]] ?? ''}`),
);
await once(site.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${site.address().port}`;

const only = process.argv.slice(2);
const wanted = (part) => only.length === 0 || only.includes(part);
const names = Object.keys(CONTENDERS);
const rows = [];

function addRow(title, values, target) {
  const [ours, playwright] = values;
  rows.push([
    title,
    ...names.map((_, i) => values[i]),
    `${(ours / playwright).toFixed(2)}×`,
    target === undefined ? '' : `${target}×`,
  ]);
}

async function signIn(contender, url, button) {
  await contender.navigate(url);
  await sleep(2_000);
  const snapshot = await contender.snapshot();
  await contender.fill(refIn(contender, snapshot, 'textbox', 'Username'), LOGIN.user);
  await contender.fill(refIn(contender, snapshot, 'textbox', 'Password'), LOGIN.password);
  await contender.click(refIn(contender, snapshot, 'button', button));
  await sleep(4_000);
}

/** The names of the controls that `@playwright/mcp` lists and we do not. */
function missingControls(ours, theirs) {
  const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const named = [
    ...theirs.matchAll(
      /- '?(?:button|link|textbox|searchbox|combobox|checkbox|radio|tab|menuitem) "([^"]+)"[^\n]*\[ref=/g,
    ),
  ];
  const withRefs = letters(
    ours
      .split('\n')
      .filter((line) => line.includes('[ref='))
      .join(''),
  );
  return named.map(([, name]) => name).filter((name) => !withRefs.includes(letters(name)));
}

async function measureSnapshots(contenders, title) {
  const texts = [];
  const of = await interleave(contenders, 5, async (contender) => {
    const { result, ms } = await timed(contender.snapshot);
    texts[contenders.indexOf(contender)] = result;
    return { ms, tokens: tokens(result) };
  });
  addRow(`Snapshot of ${title}, tokens`, of('tokens'), 0.5);
  addRow(`Snapshot of ${title}, ms`, of('ms'), 0.8);
  const missing = missingControls(texts[0], texts[1]);
  if (missing.length > 0) console.error(`Listed by @playwright/mcp only, on ${title}: ${missing.join(' | ')}`);
}

async function withApp(name, work) {
  const app = await startApp(name);
  await work(app.origin).finally(app.stop);
}

async function measureApps(contenders) {
  await withApp('gitea', async (gitea) => {
    for (const contender of contenders) await signIn(contender, `${gitea}/user/login`, 'Sign In');
    for (const [title, path] of [
      ["Gitea's repository page", ''],
      ["Gitea's new issue page", '/issues/new'],
    ]) {
      for (const contender of contenders) await contender.navigate(`${gitea}/tester/demo${path}`);
      await sleep(1_000);
      await measureSnapshots(contenders, title);
    }
  });
  await withApp('node-red', async (editor) => {
    for (const contender of contenders) {
      await signIn(contender, editor, 'Login');
      await contender.press('Escape');
    }
    await sleep(1_000);
    await measureSnapshots(contenders, "Node-RED's editor");
    for (const contender of contenders) await contender.navigate(`${origin}/form`);
  });
}

async function measureLatency(contenders) {
  const of = await timeSmallForm(contenders, `${origin}/form`);
  addRow('Click, ms', of('click'), 0.15);
  const [ours, , , agentBrowser] = of('click');
  rows.push([
    'Click, ratio to `agent-browser`',
    ...names.map(() => ''),
    `${(ours / agentBrowser).toFixed(2)}×`,
    '1.3×',
  ]);
  addRow('Fill, ms', of('fill'), 0.8);
  addRow('Navigate, ms', of('navigate'), 0.8);
}

const measureLongPage = (contenders) =>
  withApp('python-docs', async (docs) => {
    const of = await interleave(contenders, 3, async (contender, round) => {
      await contender.navigate(`${docs}/library/stdtypes.html?${round}`);
      const { result, ms } = await timed(contender.snapshot);
      await contender.navigate(`${origin}/form`);
      return { ms, tokens: tokens(result) };
    });
    addRow("First snapshot of Python's `stdtypes`, ms", of('ms'), 0.25);
    addRow("First snapshot of Python's `stdtypes`, tokens", of('tokens'));
  });

async function measureStart() {
  const running = await startSitelore();
  await running.navigate(`${origin}/form`);
  const of = await interleave([...Object.values(CONTENDERS), () => startSitelore(running.home)], 5, async (start) => {
    const { result: contender, ms } = await timed(async () => {
      const started = await start();
      await started.navigate(`${origin}/form`);
      return started;
    });
    await contender.stop();
    await sleep(500);
    return { ms };
  }).finally(running.stop);
  const [cold, playwright, devtools, agentBrowser, warm] = of('ms');
  addRow('Start to first page, cold, ms', [cold, playwright, devtools, agentBrowser], 0.9);
  addRow('Start to first page, daemon up, ms', [warm, playwright], 0.3);
}

async function measureScale(sitelore) {
  const of = await interleave(['/10000', '/100000'], 5, async (path, round) => {
    await sitelore.navigate(`${origin}${path}?${round}`);
    const { result, ms } = await timed(sitelore.snapshot);
    const last = `Order ${path === '/10000' ? 1_250 : 12_500}`;
    const query = await timed(() => sitelore.call('browser_snapshot', { query: last }));
    const click = await timed(() => sitelore.click(refIn(sitelore, query.result, 'button', 'Open')));
    assert.ok((await sitelore.snapshot()).includes(`Title: ${last}`));
    return { ms, tokens: tokens(result), query: query.ms, click: click.ms };
  });
  const row = (title, key) => [title, ...of(key), `${(of(key)[1] / of(key)[0]).toFixed(1)}×`];
  const measures = [
    row('Snapshot, ms', 'ms'),
    row('Snapshot, tokens', 'tokens'),
    row('`query` for the last row, ms', 'query'),
    row('Click in it, ms', 'click'),
  ];
  printTable('Very large pages', ['Sitelore', '10,000 elements', '100,000 elements', 'Ratio'], measures);
}

installPeers();
const contenders = [];
try {
  for (const start of Object.values(CONTENDERS)) contenders.push(await start());
  addRow(
    'Default tool list, tokens',
    await Promise.all(contenders.map(async ({ toolList }) => tokens(await toolList()))),
    0.8,
  );
  if (wanted('latency')) await measureLatency(contenders);
  if (wanted('apps')) await measureApps(contenders);
  if (wanted('long')) await measureLongPage(contenders);
  if (wanted('scale')) await measureScale(contenders[0]);
} finally {
  await Promise.allSettled(contenders.map(({ stop }) => stop()));
}
if (wanted('start')) await measureStart();
site.close();
site.closeAllConnections();
printTable('Beside the peers', ['', ...names, 'Ratio to `@playwright/mcp`', 'Target'], rows);
