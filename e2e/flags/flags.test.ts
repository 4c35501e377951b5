// Someone has put `sitelore mcp` in the place of `npx @playwright/mcp`, and kept their flags.
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '@sitelore/protocol/node';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connectJudging } from '../guardrails/support.ts';
import { ALLOW_ALL, createInstallation } from '../support/installation.ts';
import { coloursOf } from '../support/pictures.ts';
import { serveSite } from '../support/site.ts';
import {
  expectOnlyReaches,
  serveCounter,
  serveProxy,
  serveReacher,
  serveSelfSigned,
  stateFor,
  writeIn,
} from './support.ts';

let sitelore;
beforeAll(() => {
  sitelore = createInstallation({ policy: ALLOW_ALL });
});
afterAll(() => sitelore.remove());

/** The flags of each test below that starts a browser. Values that depend on a port come from the test. */
const LAUNCHES = {
  isolated: ({ allowed = '', blocked = '' } = {}) => [
    ...['--headless', '--isolated', '--storage-state', 'state.json', '--viewport-size', '900x500'],
    ...['--user-agent', 'Tester/1 (Macintosh)', '--grant-permissions', 'geolocation', 'clipboard-write,notifications'],
    ...[
      '--init-script',
      'init.js',
      '--block-service-workers',
      '--ignore-https-errors',
      '--caps',
      'vision,pdf,devtools',
    ],
    ...['--allowed-origins', allowed, '--blocked-origins', blocked, '--output-dir', 'out'],
  ],
  phone: ({ proxy = '' } = {}) => [
    ...['--headless', '--device', 'iPhone 15', '--user-data-dir', 'profile', '--executable-path', 'my-browser'],
    ...['--no-sandbox', '--proxy-server', proxy, '--proxy-bypass', '.other.localhost,other.localhost'],
  ],
  idle: () => [
    '--headless',
    '--mobile',
    '--browser',
    'msedge',
    '--idle-timeout',
    '300',
    '--config',
    'settings/mcp.json',
  ],
  calls: () => [
    ...['--headless', '--secrets', 'secrets.env', '--redact-url-params', 'state', '--image-responses', 'omit'],
    ...['--timeout-action', '8000', '--timeout-navigation', '2500'],
  ],
  settling: () => ['--headless', '--timeout-settle', '4000'],
  sandboxed: () => ['--headless', '--sandbox', '--executable-path', 'tells-its-flags'],
  own: () => ['--extension'],
};
/** These have test files of their own. */
const SHOWN_ELSEWHERE = ['--cdp-endpoint', '--cdp-header', '--cdp-timeout', '--port', '--host'];
const STOP = ['--endpoint', '--init-page', '--profile-dir-name'];

const isolatedProfiles = () =>
  readdirSync(join(sitelore.home, 'browsers')).filter((name) => name.startsWith('isolated'));
const evaluate = async (agent, expression) =>
  JSON.parse(/^\[.*\]$/m.exec(await agent.ok('browser_evaluate', { function: `async () => [${expression}]` }))[0]);
/** A program that notes its flags, and is the browser. */
const writeBrowser = (name) =>
  writeIn(sitelore, name, `#!/bin/sh\necho "$@" > "$0.flags"\nexec '${findBrowser()}' "$@"\n`, 0o755);

test('each flag of its --help that no launch below shows at work gets one line', async () => {
  const shown = [...Object.values(LAUNCHES).flatMap((flags) => flags()), ...SHOWN_ELSEWHERE, '--help', '--version'];
  const rest = readFileSync(new URL('fixtures/playwright-mcp-0.0.86.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([flag]) => !shown.includes(flag));
  const harmless = rest.filter(([flag]) => !STOP.includes(flag));
  const { status, stderr } = await sitelore.run('mcp', ...harmless.flat());
  expect(status).toBe(0);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => /^(\S+) has no effect[.:] .{20}/.exec(line)?.[1])
      .sort(),
  ).toEqual(harmless.map(([flag]) => flag).sort());
  for (const flag of STOP)
    expect(await sitelore.run('mcp', flag, '1')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(new RegExp(`^${flag} is not supported\\. .{20,}\\n$`)),
    });
  expect((await sitelore.run('mcp', '--help')).stdout).toContain('--storage-state');
  expect((await sitelore.run('mcp', '--version')).stdout).toMatch(/^\d+\.\d+/);
});

test('an isolated browser has its state, screen, permissions and origins, and leaves nothing behind', async () => {
  const headers = [];
  const site = await serveReacher({
    '/': ({ req, send }) => {
      headers.push(req.headers);
      send(`<script>report('first', [localStorage.theme ?? null, window.prepared ?? null, innerWidth, innerHeight])</script>
        <input aria-label="Town" value="Leeds"> <a href="/notes.csv">Export</a>`);
    },
    '/notes.csv': ({ res }) =>
      res.writeHead(200, { 'content-disposition': 'attachment; filename=notes.csv' }).end('a,b'),
  });
  const [open, unlisted, blocked] = await Promise.all([serveCounter(), serveCounter(), serveCounter()]);
  const secure = await serveSelfSigned(sitelore);
  writeIn(sitelore, 'state.json', stateFor(site));
  writeIn(sitelore, 'init.js', 'var prepared = true');
  const allowed = `${site.origin}/; ${open.host};http://${blocked.host};https://127.0.0.1:*`;
  const agent = await sitelore.connect({
    args: [...LAUNCHES.isolated({ allowed, blocked: blocked.host })],
  });

  await agent.ok('browser_navigate', { url: site.origin });
  expect(headers).toMatchObject([{ cookie: 'sid=ada', 'user-agent': 'Tester/1 (Macintosh)' }]);
  await expect.poll(() => site.reports).toEqual([['first', ['dark "blue"', true, 900, 500]]]);
  const states = ['geolocation', 'notifications', 'camera'].map(
    (name) => `(await navigator.permissions.query({ name: '${name}' })).state`,
  );
  expect(
    await evaluate(
      agent,
      `${states}, await navigator.serviceWorker.register('/worker.js').catch((error) => error.name)`,
    ),
  ).toEqual(['granted', 'granted', 'prompt', 'SecurityError']);
  const { tools } = await agent.client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['browser_mouse_click_xy', 'browser_pdf_save', 'browser_console_messages']),
  );

  await agent.ok('browser_take_screenshot', { fullPage: true });
  await agent.ok('browser_pdf_save');
  await agent.ok('browser_click', { target: 'a' });
  expect(
    readdirSync(join(sitelore.dir, 'out'))
      .map((name) => name.split('.').at(-1))
      .sort(),
  ).toEqual(['csv', 'jpeg', 'pdf']);
  expect(await evaluate(agent, 'innerWidth, innerHeight')).toEqual([900, 500]);
  expect(await agent.ok('browser_navigate', { url: secure })).toContain('Trusted anyway');
  await expectOnlyReaches(agent, site, open, [unlisted, blocked]);

  // A client with no flags has none of that.
  const other = await sitelore.connect();
  await other.ok('browser_navigate', { url: site.origin });
  expect(headers[1].cookie).toBeUndefined();
  expect(await other.fails('browser_navigate', { url: secure })).toContain('CERT');
  await other.fails('browser_snapshot');
  expect(await other.fails('browser_navigate', { url: site.origin })).toContain('browser_tabs');
  expect(await other.ok('browser_tabs', { action: 'new', url: `http://${blocked.host}` })).toContain('Counted');

  expect(isolatedProfiles()).toHaveLength(1);
  await agent.client.close();
  await expect.poll(isolatedProfiles).toEqual([]);
  expect(await other.ok('browser_snapshot')).toContain('Counted');
});

test('a phone in a named profile and program goes through a proxy, and is tapped where it is aimed', async () => {
  const proxy = await serveProxy('p@ss word');
  const site = await serveSite({
    '/': `<body style="margin: 0"><button style="margin: 1500px 0 0 800px" onclick="report('pressed')">Far</button>
      <p style="height: 40px; background: red">`,
  });
  writeBrowser('my-browser');
  const args = LAUNCHES.phone({ proxy: `http://ada:p%40ss%20word@${proxy.host}` });
  const agent = await sitelore.connect({ args });
  expect(await agent.ok('browser_navigate', { url: `${site.origin}/proxied` })).toContain('From the proxy');
  await agent.ok('browser_navigate', { url: site.other });
  expect(proxy.urls.filter((url) => url.includes(new URL(site.origin).port) && !url.includes('favicon'))).toEqual([
    `${site.origin}/proxied`,
  ]);

  // The page is made for desktops, so the phone shows it zoomed out.
  await agent.ok('browser_click', { target: 'button' });
  await expect.poll(() => site.reports).toEqual([['pressed', true]]);
  expect(coloursOf((await agent.call('browser_take_screenshot', { type: 'png' })).images[0]).red).toBeGreaterThan(1000);
  expect(
    await evaluate(
      agent,
      'screen.width, devicePixelRatio, navigator.maxTouchPoints > 0, /iPhone/.test(navigator.userAgent)',
    ),
  ).toEqual([393, 3, true, true]);
  expect(readFileSync(join(sitelore.dir, 'my-browser.flags'), 'utf8')).toMatch(/--no-sandbox/);

  const rival = await sitelore.connect({ args: ['--headless', '--user-data-dir', 'profile'] });
  expect(await rival.fails('browser_navigate', { url: site.origin })).toMatch(
    /^busy: Another client has .*profile open/,
  );
  await agent.ok('browser_evaluate', { function: "() => localStorage.setItem('kept', 'yes')" });
  await agent.client.close();
  await expect.poll(async () => (await rival.call('browser_navigate', { url: site.other })).isError).toBe(false);
  expect(await evaluate(rival, 'localStorage.kept, devicePixelRatio')).toEqual(['yes', 1]);
  await rival.client.close();
  const preferences = () => readFileSync(join(sitelore.dir, 'profile/Default/Preferences'), 'utf8');
  expect(preferences()).toContain(join(sitelore.home, 'downloads'));
  await expect.poll(preferences).not.toContain(join(sitelore.home, 'downloads'));
});

test('a config file and a variable count as flags, a session keeps to them, and an idle browser is closed', async () => {
  const [open, blocked] = await Promise.all([serveCounter(), serveCounter()]);
  for (const folder of ['settings', 'programs']) mkdirSync(join(sitelore.dir, folder));
  writeBrowser('programs/microsoft-edge');
  writeIn(sitelore, 'settings/init.js', 'var prepared = true');
  const contextOptions = { locale: 'de-DE', colorScheme: 'dark', viewport: { width: 1000, height: 1000 } };
  writeIn(sitelore, 'settings/mcp.json', { browser: { isolated: true, initScript: ['init.js'], contextOptions } });
  const env = {
    PATH: `${join(sitelore.dir, 'programs')}:${process.env.PATH}`,
    PLAYWRIGHT_MCP_BLOCKED_ORIGINS: blocked.host,
  };
  const site = await serveReacher({
    '/': `<script>report('page', [screen.width, navigator.language, matchMedia('(prefers-color-scheme: dark)').matches, window.prepared])</script>`,
  });
  const agent = await sitelore.connect({ args: [...LAUNCHES.idle(), '--tools', 'sessions'], env });
  await agent.ok('browser_navigate', { url: site.origin });
  await expect.poll(() => site.reports).toEqual([['page', [360, 'de-DE', true, true]]]);
  expect(existsSync(join(sitelore.dir, 'programs/microsoft-edge.flags'))).toBe(true);
  await expect.poll(isolatedProfiles).toEqual([]);

  await agent.ok('browser_session', { action: 'create', name: 'fenced', purpose: 'A test' });
  expect(await agent.ok('browser_navigate', { url: `http://${open.host}` })).toContain('Counted');
  await agent.fails('browser_navigate', { url: `${site.origin}/hop?http://${blocked.host}` });
  expect(blocked.paths).toEqual([]);
  await agent.client.close();
});

test("a secret's name types its value once the person agrees, and no result shows it; waits are as long as asked", async () => {
  const value = 'correct horse#1';
  const site = await serveSite({
    '/': `<form method="post" action="/saved"><input aria-label="Word" name="word"><input aria-label="Note" name="note"><button>Save</button></form>`,
    '/saved': ({ body, send }) =>
      send(`<h1>Got ${new URLSearchParams(body).get('word')}</h1><a href="/next?page=2&state=abc#x">Next</a>`),
    '/slow': `<button disabled id="go" onclick="report('went')">Go</button><script>setTimeout(() => { $('go').disabled = false }, 2500)</script>`,
    '/never': () => {},
  });
  writeIn(sitelore, 'secrets.env', `# The shop\r\nexport SHOP_WORD="${value}"\r\n`);
  sitelore.write('policy.json', { allow: ['form_submit', 'file_upload'], upload: { directories: [sitelore.dir] } });
  const agent = await connectJudging(sitelore, LAUNCHES.calls());
  await agent.ok('browser_navigate', { url: site.origin });
  agent.answering(false);
  expect(await agent.fails('browser_type', { target: '[name=word]', text: 'SHOP_WORD' })).toContain('declined');

  const questions = agent.answering(true);
  const fields = [
    { target: '[name=word]', value: 'SHOP_WORD' },
    { target: '[name=note]', value: 'Not SHOP_WORD' },
  ];
  const steps = [
    { tool: 'browser_fill_form', arguments: { fields } },
    { tool: 'browser_click', arguments: { target: 'button' } },
  ];
  const results = [await agent.ok('browser_batch', { steps }), await agent.ok('browser_snapshot')];
  expect(site.posts).toEqual([{ path: '/saved', body: 'word=correct+horse%231&note=Not+SHOP_WORD' }]);
  expect(questions.join()).toContain('is SHOP_WORD of --secrets, and would be given to 127.0.0.1');
  expect(results[1]).toMatch(/Got \[secret:.*shop_word\]/);
  results.push(await agent.ok('site_propose', { kind: 'workflow', name: 'save-word', goal: 'Save a word' }));
  const stored = readdirSync(sitelore.home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /memory|logs/.test(entry.parentPath) && !entry.parentPath.includes('browsers'))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'));
  expect(stored.join()).toContain('Not SHOP_WORD');
  expect([...results, ...questions, ...stored].join()).not.toContain('horse');
  expect(await agent.ok('browser_click', { target: 'a' })).toContain('/next?page=2&state=<redacted>');
  expect(await agent.call('browser_take_screenshot')).toMatchObject({ isError: false, images: [] });

  await agent.ok('browser_navigate', { url: `${site.origin}/slow` });
  await agent.ok('browser_click', { target: 'button' });
  await expect.poll(() => site.reports).toEqual([['went', true]]);
  expect(await agent.fails('browser_navigate', { url: `${site.origin}/never` })).toContain('within 2.5 s');
});

test("--timeout-settle puts a late change into an action's result", async () => {
  const site = await serveSite({
    '/': `<button onclick="setTimeout(() => document.body.append('Arrived late'), 2000)">Go</button>`,
  });
  const { ok } = await sitelore.connect({ args: LAUNCHES.settling() });
  await ok('browser_navigate', { url: site.origin });
  expect(await ok('browser_click', { target: 'button' })).toContain('Arrived late');
});

test('a browser that cannot be had is an error, and no other takes its place', async () => {
  writeIn(sitelore, 'tells-its-flags', '#!/bin/sh\necho "$@" > "$0.flags"\n', 0o755);
  const failure = async (args, env?) =>
    (await sitelore.connect({ args, env })).fails('browser_navigate', { url: 'about:blank' });
  const [own, channel, sandboxed] = await Promise.all([
    failure(LAUNCHES.own()),
    failure(['--headless', '--browser', 'chrome-canary']),
    failure(LAUNCHES.sandboxed()),
  ]);
  expect(own).toMatch(/^no_browser: --extension .*sitelore setup/);
  expect(channel).toMatch(/^no_browser: .*Google Chrome Canary/);
  expect(sandboxed).toMatch(/^browser_failed: .*tells-its-flags/);
  const flags = readFileSync(join(sitelore.dir, 'tells-its-flags.flags'), 'utf8');
  expect(flags).toContain('--headless');
  expect(flags).not.toContain('--no-sandbox');
});

test('the isolated profile that a killed daemon leaves is removed by the next', async () => {
  await sitelore.run('stop');
  mkdirSync(join(sitelore.home, 'browsers/isolated-0123/profile'), { recursive: true });
  await sitelore.run('mcp');
  await expect.poll(isolatedProfiles).toEqual([]);
  expect(existsSync(join(sitelore.home, 'browsers/chromium-headless/profile'))).toBe(true);
});
