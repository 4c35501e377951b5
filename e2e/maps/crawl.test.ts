import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { giteaApi, installApp, LOGIN, startApp } from '../support/apps.mjs';
import { ALLOW_ALL, createInstallation, SITELORE } from '../support/installation.js';
import { serveSite } from '../support/site.js';

let sitelore;
let agent;
beforeAll(async () => {
  sitelore = createInstallation({ policy: ALLOW_ALL });
  agent = await sitelore.connect();
});
afterAll(() => sitelore.remove());

const json = async (...args) => {
  const { stdout, stderr } = await sitelore.run(...args, '--json');
  return stdout ? JSON.parse(stdout) : Promise.reject(new Error(stderr));
};
const map = (url, ...flags) => json('map', url, '--headless', '--screenshots', '1', ...flags);
const redirect =
  (location) =>
  ({ res }) =>
    res.writeHead(302, { location }).end();

const WRITER = `<title>Desk</title><nav id="top"><a href="/orders">Orders</a> <a href="/user/logout">Leave</a>
  <a href="/bye">Sign out</a> <a href="/tidy" data-method="post">Tidy</a> <a href="/moved">Moved</a> <a href="/away">Away</a>
  <a href="/loop">Loop</a> <a href="/report">Report</a></nav>
  <iframe name="sink"></iframe><form id="f" method="post" action="/form" target="sink"></form>
  <script src="{other}/library.js"></script>
  <script>
    const post = (path) => fetch(path, { method: 'POST', keepalive: true });
    post('/fetch'); navigator.sendBeacon('/beacon'); $('f').submit();
    addEventListener('pagehide', () => post('/leaving'));
    fetch('/put', { method: 'PUT' }); new WebSocket('ws://' + location.host + '/socket');
    for (const Kind of [Worker, SharedWorker]) try { new Kind('/posts-name.js', { name: Kind.name }); } catch {}
    navigator.serviceWorker.register('/worker.js').catch(() => {});
    navigator.serviceWorker.ready.then(({ active }) => active.postMessage('write'));
  </script>`;

test('a crawl sends no write, opens no action and no other origin, and still loads a CDN', async () => {
  const reached = [];
  let tips = 0;
  const noting = ({ req, send }) => reached.push(req.url) && send('<p>Done</p>');
  const script =
    (code) =>
    ({ res }) =>
      res.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
  const site = await serveSite({
    '/': WRITER,
    '/worker.js': script(`onmessage = () => fetch('/from-worker', { method: 'POST' })`),
    '/posts-name.js': script(`fetch('/' + name, { method: 'POST' })`),
    '/library.js': script(`$('top').insertAdjacentHTML('beforeend', '<a href="/help">Help</a>')`),
    '/orders': `<title>Orders</title><form role="search"><input name="q"></form><table>
      ${[1, 2, 3].map((n) => `<tr><td><a href="/orders/${n}">Sofa for Ana Lopez</a><td><a href="/orders/${n}/delete">x</a>`).join('')}</table>`,
    '/orders/1':
      '<title>Sofa for Ana Lopez</title><form method="post"><label>Note <input name="n"></label><button>Save</button></form>',
    // Many short redirects are no loop.
    '/help': `<title>Help</title>${[...'abcdefghij'].map((tip) => `<iframe src="/tip?${tip}"></iframe>`).join('')}`,
    '/tip': redirect('/tips'),
    '/tips': ({ send }) => ++tips && send('<p>Tip</p>'),
    '/moved': redirect('/user/logout'),
    '/away': (exchange) => redirect(`${site.other}/elsewhere`)(exchange),
    '/loop': redirect('/loop'),
    '/report': ({ res }) => res.writeHead(200, { 'content-disposition': 'attachment' }).end('a,b'),
    ...Object.fromEntries(
      ['/user/logout', '/bye', '/tidy', '/elsewhere', '/orders/1/delete', '/put', '/socket'].map((path) => [
        path,
        noting,
      ]),
    ),
  });
  // In an ordinary tab, every one of these gets through.
  await agent.ok('browser_navigate', { url: site.origin });
  const written = () => site.posts.map(({ path }) => path);
  await expect
    .poll(written)
    .toEqual(expect.arrayContaining(['/fetch', '/beacon', '/form', '/from-worker', '/Worker', '/SharedWorker']));
  await expect.poll(() => reached.toSorted()).toEqual(['/put', '/socket']);
  reached.length = 0;
  await agent.ok('browser_navigate', { url: `${site.origin}/moved` });
  await expect.poll(written).toContain('/leaving');
  expect(reached.splice(0)).toEqual(['/user/logout']);
  site.posts.length = 0;

  await map(site.origin, '--pages', '1');
  const { id, pages, warnings } = await map(site.origin);
  expect(tips).toBe(10);
  expect({ written: written(), reached }).toEqual({ written: [], reached: [] });
  expect(pages.map(({ path }) => path).sort()).toEqual(['/', '/help', '/orders', '/orders/1']);
  for (const words of ['send POST', 'may change something', 'another origin', 'without end', 'is a file'])
    expect(warnings.join('\n')).toContain(words);
  const { content } = await json('review', 'show', id);
  expect(content).toMatch(/Work:[\s\S]*\/orders\/:id One order[\s\S]*\/orders\?q=:query[\s\S]*POST form: Note/);
  expect(content).not.toMatch(/Ana|Sofa/);
  // A sync publishes this file, so its picture is kept apart.
  const JPEG = '/9j/';
  expect(readFileSync(join(sitelore.home, 'maps', `${id}.json`), 'utf8')).toContain(JPEG);
  for (const local of [JPEG, sitelore.home, `${id}.json`]) expect(content).not.toContain(local);

  await agent.ok('browser_navigate', { url: site.origin });
  await expect.poll(written).toContain('/from-worker');
});

test('a form around a list of people gives its own fields, and nothing of theirs', async () => {
  const { origin } = await serveSite({
    '/': `<title>Users</title><form method="post"><label>Reason <input name="why"></label>
      <input type="checkbox" name="notify[email]"> <input type="checkbox" name="remove[okafor]">
      <table><tr><td><input type="checkbox" name="delete[tester]"><td>tester
        <td><input name="quota_tester" aria-label="Quota of tester"><td><nav aria-label="tester">Actions</nav></table>
      <ul><li><input type="checkbox" name="invite_whitfield"> whitfield</ul></form>`,
  });
  const { content } = await json('review', 'show', (await map(origin)).id);
  expect(content).not.toMatch(/tester|okafor|whitfield/);
  expect(content).toContain('POST form: Reason, notify[email], remove[]');
});

test("a single-page app's routes are mapped, and a redesign withholds the map", async () => {
  const app = (nav) => `<nav id="${nav}"><a href="#/">Home</a> <a href="#/tasks">Tasks</a></nav><main></main><script>
    (onhashchange = () => { document.title = location.hash === '#/tasks' ? 'Tasks' : 'Planner';
      document.querySelector('main').innerHTML = location.hash === '#/tasks' ? '<a href="#/tasks/7">Garden shed</a>' : 'Hello'; })();
    fetch('/analytics/event', { method: 'POST' });</script>`;
  const pages = { '/': app('menu') };
  const { origin } = await serveSite(pages);
  const { id, sha256, pages: read, warnings } = await map(origin);
  expect(warnings).toEqual([]);
  expect(read.map(({ template }) => template)).toEqual(['/', '/#/tasks', '/#/tasks/:id']);
  const visit = () => agent.ok('browser_navigate', { url: origin });
  expect(await visit()).not.toContain('/#/tasks/:id');
  await sitelore.run('review', 'approve', id, '--sha256', sha256);
  expect(await visit()).toContain('/#/tasks/:id');
  expect(await map(origin)).toMatchObject({ id, isNew: false });

  // Signed out, the same site shows another page. The wait outlasts both looks.
  pages['/'] = '<h1>Welcome</h1><a href="/user/login?next=/">Sign in</a>';
  await visit();
  await agent.ok('browser_wait_for', { time: 2 });
  expect(await agent.ok('site_recall')).toContain('/#/tasks');

  pages['/'] = app('sidebar');
  await visit();
  const repair = await vi.waitUntil(
    async () => (await json('review', 'list')).find(({ replaces }) => replaces.includes(id)),
    { timeout: 30_000 },
  );
  expect(repair.diff).toContain('-- navigation: #menu');
  expect(await visit()).toContain('can make a new one');
  expect(await agent.ok('site_recall')).not.toContain('/#/tasks');
});

test('a closed robots.txt, a sign-in wall and a wrong address each get a clear message', async () => {
  const closed = ({ res }) => res.end('User-agent: *\nDisallow: /');
  const { origin } = await serveSite({
    '/robots.txt': closed,
    '/': redirect('/login'),
    '/login': '<form method="post"><input name="user"><input type="password"></form>',
  });
  await expect(map(origin)).rejects.toThrow(/disallows everything.*--ignore-robots/);
  await expect(map(origin, '--ignore-robots')).rejects.toThrow(/only its sign-in page/);
  // The override holds for that site until it is undone.
  await expect(map(origin)).rejects.toThrow(/only its sign-in page/);
  await expect(map((await serveSite({ '/robots.txt': closed })).origin)).rejects.toThrow(/disallows everything/);
  await expect(map(origin, '--obey-robots')).rejects.toThrow(/disallows everything/);
  expect(await sitelore.run('map', 'file:///tmp')).toMatchObject({ status: 2 });
  expect(await sitelore.run('map', origin, '--pages', '41')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 to 40'),
  });
});

test('main pages that robots.txt hides are offered, and where an agent then goes is staged', async () => {
  const menu = '<title>Desk</title><nav><a href="/orders">Orders</a> <a href="/help">Help</a></nav>';
  const { origin } = await serveSite({
    '/robots.txt': ({ res }) => res.end('User-agent: *\nDisallow: /orders'),
    '/': menu,
    '/help': menu,
    '/orders': menu,
    '/lager/4711': '<nav><a href="/lager">Lager</a></nav>',
  });
  const { stderr } = await sitelore.run('map', origin, '--headless', '--screenshots', '0');
  expect(stderr).toMatch(/main menu out of the map: \/orders\. .*--ignore-robots/);
  const { id, sha256, robotsHide } = await map(origin, '--ignore-robots');
  expect(robotsHide).toBeUndefined();
  await sitelore.run('review', 'approve', id, '--sha256', sha256);

  await agent.ok('browser_navigate', { url: `${origin}/lager/4711?q=kettle` });
  const drafts = async () => (await json('review', 'list')).filter(({ replaces }) => replaces.includes(id));
  await expect.poll(drafts).toMatchObject([{ diff: expect.stringContaining('+- /lager/:id (agents went here)') }]);
  expect((await drafts())[0].diff).not.toMatch(/4711|kettle/);
});

test('an abandoned run leaves no tab, draft or picture', async () => {
  let isWaiting = false;
  const { origin } = await serveSite({
    '/': '<title>ABANDONED</title><a href="/slow">Slow</a>',
    '/slow': () => {
      isWaiting = true;
    },
  });
  const dir = join(sitelore.home, 'maps');
  const stored = async () => [(await json('review', 'list')).length, existsSync(dir) ? readdirSync(dir) : []];
  const tabs = () => agent.ok('browser_tabs', { action: 'list' });
  const before = await stored();
  const command = spawn(process.execPath, [SITELORE, 'map', origin, '--headless'], {
    env: sitelore.env,
    stdio: 'ignore',
  });
  await vi.waitUntil(() => isWaiting, { timeout: 60_000 });
  expect(await tabs()).toContain(origin);
  command.kill('SIGKILL');
  await expect.poll(tabs).not.toContain(origin);
  const [drafts, files] = await stored();
  // What earlier tests left may have been swept meanwhile.
  expect([drafts, files.filter((file) => !before[1].includes(file))]).toEqual([before[0], []]);
});

test.skipIf(installApp('gitea'))(
  'Gitea is mapped signed in, and stays so',
  { timeout: 240_000 },
  async ({ onTestFinished }) => {
    const gitea = await startApp('gitea');
    onTestFinished(gitea.stop);
    await agent.ok('browser_navigate', { url: `${gitea.origin}/user/login` });
    await agent.ok('browser_type', { target: '#user_name', text: LOGIN.user });
    await agent.ok('browser_type', { target: '#password', text: LOGIN.password, submit: true });
    const state = () =>
      Promise.all(['repos/tester/demo', 'repos/tester/demo/issues'].map((path) => giteaApi(gitea, path)));
    const before = await state();
    const { content } = await json('review', 'show', (await map(gitea.origin, '--pages', '6')).id);
    expect(content).toContain('/:owner/:name/issues/:id');
    expect(content).not.toMatch(/tester|dark theme/);
    expect(await state()).toEqual(before);
    expect(await agent.ok('browser_navigate', { url: `${gitea.origin}/user/settings` })).toContain('Full Name');
  },
);
