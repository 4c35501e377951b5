import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ALLOW_ALL, createInstallation, SITELORE } from '../support/installation.ts';
import { serveSite } from '../support/site.ts';
import { agentOn } from '../workflows/agent.mjs';
import { reviewerOf } from '../workflows/reviewer.mjs';
import { listening, startChromium } from './support.ts';

const FORM = '<form method="post" action="/save"><label>Name <input name="name"></label><button>Save</button></form>';
const nameIn = (body) => new URLSearchParams(body).get('name');

/** An installation with an approved workflow for each of `urls`, recorded in the browser that `args` choose. */
async function withWorkflows(urls, args) {
  const sitelore = createInstallation({ policy: ALLOW_ALL });
  onTestFinished(sitelore.remove);
  const { ok, client } = await sitelore.connect({ args });
  const agent = agentOn(ok);
  const reviewer = await reviewerOf(sitelore.home);
  for (const [name, url] of Object.entries(urls)) {
    await agent.open(url);
    await agent.type('textbox "Name"', 'Ada Lovelace');
    await agent.click('button "Save"');
    await reviewer.approve(await agent.propose(name, { name: 'Ada Lovelace' }));
  }
  await Promise.all([client.close(), reviewer.close()]);
  const rowsOf = (names, workflow = 'add') => {
    writeFileSync(join(sitelore.dir, `${names[0]}.csv`), ['Name', ...names].join('\n'));
    return ['run', workflow, '--rows', `${names[0]}.csv`, '--json'];
  };
  return { sitelore, rowsOf };
}

/** A Grid with one slot on each of these browsers, which keeps a request waiting until a slot is free. */
async function gridOf(browsers) {
  const free = [...browsers];
  const sessions = new Map();
  const waiting = [];
  const grid = { asked: 0, sessions, url: '' };
  function place() {
    while (free.length > 0 && waiting.length > 0) {
      const [sessionId, browser] = [crypto.randomUUID(), free.shift()];
      sessions.set(sessionId, browser);
      waiting.shift().end(JSON.stringify({ value: { sessionId, capabilities: { 'se:cdp': browser.socket } } }));
    }
  }
  const { host } = await listening(({ method, url, headers }, res) => {
    if (headers.authorization !== `Basic ${btoa('ci:hunter2@')}`) return res.writeHead(401).end();
    if (method === 'POST') grid.asked += Math.sign(waiting.push(res));
    else res.end('{}');
    const browser = method === 'DELETE' && sessions.get(url.split('/').at(-1));
    if (browser) sessions.delete(url.split('/').at(-1));
    if (browser && !browser.isLost) free.push(browser);
    place();
  });
  return Object.assign(grid, { url: `http://ci:hunter2%40@${host}/wd/hub` });
}

test('on a Grid, a lost node costs the row that it had sent, a 429 none, and every session is given back', async () => {
  const browsers = await Promise.all([startChromium(), startChromium()]);
  const stored = [];
  const limits = new Set(['Cy']);
  let held;
  const site = await serveSite({
    '/': ({ req, res, send }) => {
      // Each browser is known by the order in which it came.
      if (!/node=/.test(req.headers.cookie ?? '')) res.setHeader('set-cookie', `node=${stored.length === 0 ? 0 : 1}`);
      send(FORM);
    },
    '/save': async ({ req, res, body, send }) => {
      const name = nameIn(body);
      if (stored.length > 0 && !req.headers.cookie.includes('user=ada')) return send('Sign in', 401);
      if (limits.delete(name)) return res.writeHead(429, { 'retry-after': '1' }).end();
      stored.push(name);
      if (name === 'Bo')
        return Object.assign(browsers[/node=(\d)/.exec(req.headers.cookie)[1]], { isLost: true }).kill();
      if (name === 'Held') return held();
      res.writeHead(303, { location: `/record?id=${stored.length + 100}` }).end();
    },
    '/record': ({ req, send }) => send(`<h1>${stored[req.url.split('=')[1] - 101]}</h1>`),
  });
  const { sitelore, rowsOf } = await withWorkflows({ add: site.origin }, ['--cdp-endpoint', browsers[0].endpoint]);
  const grid = await gridOf(browsers);
  const cookies = [{ name: 'user', value: 'ada', domain: '127.0.0.1' }];
  writeFileSync(join(sitelore.dir, 'state.json'), JSON.stringify({ cookies, origins: [] }));
  const flags = ['--grid', grid.url, '--concurrency', '2', '--storage-state', 'state.json'];

  const command = [...rowsOf(['Al', 'Bo', 'Cy', 'Di']), ...flags];
  const { stdout, stderr, status } = await sitelore.run(...command);
  expect(
    JSON.parse(stdout).map(({ state }) => state),
    stderr,
  ).toEqual(['done', 'unsure', 'done', 'done']);
  expect(stderr).toContain('answered 429. Waiting 1 s');
  expect([status, grid.asked, grid.sessions.size]).toEqual([1, 3, 0]);
  await sitelore.run(...command);
  expect(stored.slice(1).sort()).toEqual(['Al', 'Bo', 'Cy', 'Di']);

  const interrupted = spawn(process.execPath, [SITELORE, ...rowsOf(['Held', 'Never']), ...flags], {
    env: sitelore.env,
    cwd: sitelore.dir,
  });
  await new Promise((resolve) => {
    held = resolve;
  });
  expect(grid.sessions.size).toBe(1);
  interrupted.kill('SIGINT');
  interrupted.stderr.once('data', () => interrupted.kill('SIGINT'));
  expect(await once(interrupted, 'exit')).toEqual([130, null]);
  await expect.poll(() => grid.sessions.size).toBe(0);

  const refused = await sitelore.run(...rowsOf(['Ed']), '--grid', grid.url.replace('ci:', 'other:'));
  expect(refused.stderr).toContain(`${new URL(grid.url).host} refused to let us in`);
  const logs = join(sitelore.home, 'logs');
  const logged = readdirSync(logs).map((file) => readFileSync(join(logs, file), 'utf8'));
  expect(logged.join()).toContain('site_run');
  expect([...logged, stdout, stderr, refused.stdout, refused.stderr].join()).not.toContain('hunter2');
});

test("in the usual browser, rows never take each other's messages, and a page's own retry after a 429 makes no second record", async () => {
  let flash = '';
  const limits = new Set(['Di']);
  const stored = [];
  const site = await serveSite({
    '/': FORM,
    '/save': ({ res, body }) => {
      const isGood = nameIn(body) !== 'Bad';
      if (isGood) stored.push(nameIn(body));
      flash = isGood ? '<p class="alert-success" role="status">Saved.' : '<p class="error" role="alert">Not allowed.';
      res.writeHead(303, { location: '/home' }).end();
    },
    '/app': `<label>Name <input id="who"></label><button onclick="save()">Save</button><script>
      const save = () => fetch('/api/people', { method: 'POST', body: new URLSearchParams({ name: $('who').value }) })
        .then(({ ok }) => ok ? document.body.append($('who').value) : setTimeout(save, 2500));</script>`,
    '/api/people': ({ res, body }) => {
      if (limits.delete(nameIn(body))) return res.writeHead(429, { 'retry-after': '3' }).end();
      stored.push(nameIn(body));
      res.writeHead(201).end();
    },
    '/home': ({ send }) => {
      // Slow enough that another row's write would come in between.
      setTimeout(() => {
        send(`<h1>Home</h1>${flash}`);
        flash = '';
      }, 300);
    },
  });
  const { sitelore, rowsOf } = await withWorkflows({ add: site.origin, send: `${site.origin}/app` }, ['--headless']);
  const { stdout, stderr } = await sitelore.run(...rowsOf(['Al', 'Bad', 'Cy']), '--headless', '--concurrency', '2');
  expect(stderr).toContain('Rows now run one at a time');
  expect(JSON.parse(stdout).map(({ state }) => state)).toEqual(['done', 'refused', 'done']);
  expect((await sitelore.run(...rowsOf(['Di'], 'send'), '--headless')).status).toBe(0);
  expect(stored.slice(2)).toEqual(['Al', 'Cy', 'Di']);
});

test("rows in tabs of one browser do not queue in its cache for the same page, and keep the page's cookie", async () => {
  const stored = [];
  const waiting = [];
  const cookies = [];
  const site = await serveSite({
    '/': ({ req, res, send }) => {
      res.setHeader('set-cookie', 'user=ada');
      // After the recording and the first row, two rows are answered only together.
      if (stored.length < 2) return send(FORM);
      cookies.push(req.headers.cookie);
      if (waiting.push(send) === 2) for (const each of waiting) each(FORM);
    },
    '/save': ({ res, body }) => res.writeHead(303, { location: `/record?id=${stored.push(nameIn(body)) + 100}` }).end(),
    '/record': ({ req, send }) => send(`<h1>${stored[req.url.split('=')[1] - 101]}</h1>`),
  });
  const { sitelore, rowsOf } = await withWorkflows({ add: site.origin }, ['--headless']);
  const { stdout } = await sitelore.run(...rowsOf(['Al', 'Bo', 'Cy']), '--headless', '--concurrency', '2');
  expect(JSON.parse(stdout).map(({ state }) => state)).toEqual(['done', 'done', 'done']);
  expect(cookies).toEqual(['user=ada', 'user=ada']);
});
