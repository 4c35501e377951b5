import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { sharedAgent } from '../support/shared-agent.js';
import { serveSite } from '../support/site.js';

const { ok, fails, open, workspace } = sharedAgent();
const run = (code) => ok('evaluate', { function: `async () => ${code}` });
const saved = (text) => readFileSync(/Saved as (.+)/.exec(text)[1], 'latin1');
const json =
  (body) =>
  ({ res }) =>
    res.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
afterEach(() => ok('close'));

test('the console is read from before the first call, by level and page, once each and sealed', async () => {
  const key = ['ghp', 'aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dF3hJ5'].join('_');
  const site = await open(
    `<h1>Shop</h1><input type="password" value="plain words"><script>console.info('sent', document.querySelector('input').value);
      console.debug('quiet'); console.log('%s items %cred', 3, 'color: red');
      console.warn('key ${key}'); throw new Error('broken cart')</script>`,
    { '/next': `<iframe src="{other}/frame"></iframe>`, '/frame': `<script>console.error('from the frame')</script>` },
  );
  const first = await ok('console_messages');
  expect(first).toContain('[info] 3 items red @');
  expect(first).toMatch(/\[warning\] key \[secret:[\s\S]*\[error\] Uncaught Error: broken cart/);
  expect(first).not.toMatch(new RegExp(`quiet|plain words|${key}`));
  expect(first).toContain('[info] sent [secret:');
  expect(await ok('console_messages', { level: 'error' })).not.toContain('items');

  await ok('evaluate', {
    target: 'h1',
    function: '(h1) => console.log("heading", h1.textContent, { a: 1 }, [1, "b"])',
  });
  expect(await ok('console_messages')).toContain('Shop {a: 1} [1, "b"]');
  expect((await ok('console_messages', { level: 'debug' })).match(/quiet|heading Shop/g)).toEqual([
    'quiet',
    'heading Shop',
  ]);
  await ok('navigate', { url: `${site.origin}/next` });
  await expect.poll(() => ok('console_messages')).toContain('from the frame');
  expect(await ok('console_messages')).not.toContain('broken cart');
  const file = saved(await ok('console_messages', { all: true, filename: 'console.txt' }));
  expect(file).toContain('broken cart');
  expect(file).not.toContain(key);
});

test('requests are listed, read with sealed headers, and exported as HAR', async () => {
  const site = await serveSite({
    '/': `<script src="/app.js"></script><img src="/missing.png">`,
    '/app.js': ({ res }) =>
      res.end(`fetch('/old', { headers: { 'x-api-key': 'plainwords' } }).then((r) => r.text())
      .then(() => fetch('/api', { method: 'POST', body: 'note=hello' })).then((r) => r.text())`),
    '/old': ({ res }) => res.writeHead(302, { location: '/api?page=2' }).end(),
    '/api': json({ total: 7 }),
  });
  await ok('diagnostics', { action: 'start' });
  await ok('navigate', { url: site.origin });
  await expect.poll(() => ok('network_requests')).toMatch(/\[POST\] .*api => \[200\] \d+ ms/);
  const list = await ok('network_requests');
  expect(list).toMatch(/old => \[302\][\s\S]*api\?page=2 => \[200\]/);
  expect(list).toContain('missing.png => [404]');
  expect(list).not.toMatch(/app\.js|x-api-key/);
  expect(await ok('network_requests', { static: true, filter: '\\.js$' })).toMatch(/^1 shown[\s\S]*app\.js/);

  const indexOf = (part) =>
    Number.parseInt(
      list.split('\n').find((line) => line.includes(part)),
      10,
    );
  const har = saved(await ok('network_requests', { filename: 'run.har' }));
  expect(JSON.parse(har).log.entries.find(({ request }) => request.url.endsWith('/old'))).toMatchObject({
    request: { headers: expect.arrayContaining([{ name: 'x-api-key', value: '[redacted]' }]) },
    response: { status: 302, redirectURL: '/api?page=2' },
  });
  const details = await ok('network_request', { index: indexOf('/old') });
  expect(details).toMatch(/x-api-key: \[secret:[\s\S]*location: \/api/);
  expect(details + har).not.toMatch(/plainwords|total/);
  expect(await ok('network_request', { index: indexOf('POST'), part: 'response-body' })).toContain('{"total":7}');
  expect(await ok('network_request', { index: indexOf('POST'), part: 'request-body' })).toContain('note=hello');
  expect(await fails('network_request', { index: indexOf('/old'), part: 'response-body' })).toMatch(/^not_found/);
  expect(await fails('network_request', { index: 99 })).toMatch(/^not_found/);
});

test('a flood keeps the newest, counts the rest, and reads stay bounded', async () => {
  await open('<p>Flood</p>', { '/ping': ({ res }) => res.end() });
  await ok('diagnostics', { action: 'start' });
  await run(
    `{ for (let i = 1; i <= 2000; i++) console.log('this is the page at its line ' + i); console.log('x '.repeat(50000)) }`,
  );
  await expect.poll(() => ok('console_messages')).toMatch(/\d{4} recorded, 150\d evicted/);
  const text = await ok('console_messages');
  expect(text).toMatch(/^The newest \d+ of 500[\s\S]*line 2000\n\[info\] (x ){990,1000}…/);
  expect(text.length).toBeLessThan(12_000);
});

test('diagnostics run in two tabs at most, and end by stop, time or the tab closing', async () => {
  const site = await open('<p>One</p>');
  await ok('diagnostics', { action: 'start' });
  await run(`console.log('before')`);
  await ok('tabs', { action: 'new', url: site.origin });
  await ok('diagnostics', { action: 'start' });
  await ok('tabs', { action: 'new', url: site.origin });
  expect(await fails('diagnostics', { action: 'start' })).toMatch(/^busy/);
  await ok('tabs', { action: 'close' });
  expect(await ok('diagnostics', { action: 'start', seconds: 1 })).toContain('Recording for 1 s');
  await expect.poll(() => ok('console_messages')).toContain('Ended: its time ran out');
  await ok('tabs', { action: 'close' });
  expect(await ok('diagnostics', { action: 'stop' })).toContain('This tab: Ended: it was stopped');
  await run(`console.log('after')`);
  expect((await ok('console_messages')).match(/before|after/g)).toEqual(['before']);
  await ok('diagnostics', { action: 'start' });
  await ok('close');
  await expect
    .poll(async () => (await ok('diagnostics', { action: 'status' })).split('\n').at(-1))
    .toContain('the tab closed');
});

test('a mock answers on its own site only, under a sign, until it is removed', async () => {
  const site = await open('<p>Shop</p>', { '/api/user': json('real') });
  const ask = (url = '/api/user?x=1') =>
    run(`fetch('${url}').then(async (r) => r.status + (await r.text()), () => 'no network')`);
  const sign = () => run(`getComputedStyle(document.documentElement, '::after').content`);
  expect(await sign()).not.toContain('mocking');
  await ok('route', { pattern: '**/api/*', status: 201, body: '{"name":"Zoë"}' });
  expect(await ask()).toMatch(/201.*Zoë/);
  expect(await ask(`${site.other}/api/user`)).toContain('Zoë');
  await ok('navigate', { url: site.other });
  expect(await ask()).toMatch(/200.*real/);
  await ok('navigate', { url: site.origin });
  expect(await sign()).toContain('mocking');
  expect(await ok('snapshot')).not.toContain('mocking');
  await ok('route', { pattern: '/api/user', abort: true });
  expect(await ask()).toContain('no network');
  expect(await ok('route', { remove: true, offline: true })).toContain('offline, with no mocks');
  expect((await ask()) + (await run('navigator.onLine'))).toMatch(/no network[\s\S]*false/);
  await ok('route', { offline: false });
  expect(await ask()).toMatch(/200.*real/);
  expect(await sign()).not.toContain('mocking');
  expect(await fails('route', { pattern: '**', headers: ['a: b\r\nc: d'] })).toMatch(/^invalid_arguments/);
});

test('the viewport and media are set before a page opens and restored, and a PDF is saved', async () => {
  await ok('resize', { width: 390, height: 700 });
  await ok('emulate_media', { colorScheme: 'dark', media: 'print' });
  const site = await open(
    `<button style="position: fixed; right: 0; bottom: 0" onclick="report('hit')">Corner</button>`,
  );
  const state = () => run(`[innerWidth, innerHeight, matchMedia('print and (prefers-color-scheme: dark)').matches]`);
  expect(await state()).toContain('[390,700,true]');
  await ok('click', { target: 'button' });
  expect(site.reports).toEqual([['hit', true]]);
  await ok('resize', { width: 0, height: 0 });
  await ok('emulate_media');
  await expect.poll(state).toMatch(/\[12\d\d,\d+,false\]/);
  expect(saved(await ok('pdf_save', { filename: 'shop' }))).toMatch(/^%PDF-/);
});

test('results are saved in the workspace, sealed and in a form that no program takes for its own', async () => {
  const key = ['ghp', 'aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dF3hJ5'].join('_');
  const lines = Array.from({ length: 600 }, (_, index) => `<p>Line ${index} of a page that is long</p>`);
  await open(`${lines.join('')}<p>Key ${key}</p>`);
  const file = (name) => readFileSync(join(workspace, name), 'utf8');
  expect(await ok('snapshot', { filename: 'out/long-page.md' })).not.toContain('Line 1');
  expect(file('out/long-page.md')).toMatch(/^@ .*\n<untrusted-[\s\S]*Line 0[\s\S]*Line 599[\s\S]*Key \[secret:/);
  await ok('find', { text: 'Line 599', filename: 'run.sh' });
  expect(file('run.sh.txt')).toContain('Line 599');

  await ok('evaluate', { function: '() => [document.body.lastChild.textContent]', filename: 'list.json' });
  expect(JSON.parse(file('list.json'))).toEqual([expect.stringContaining('Key [secret:')]);
  await ok('evaluate', { function: '() => ({ scripts: {} })', filename: 'package.json' });
  expect(JSON.parse(file('package.json'))).toEqual({ pageData: { scripts: {} } });
  expect(await fails('evaluate', { function: '() => 6 * 7', filename: '../a.json' })).toMatch(
    /^file_refused[\s\S]*did run[\s\S]*42/,
  );
});
