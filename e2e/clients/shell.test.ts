import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { giteaApi, installApp, LOGIN, startApp } from '../support/apps.mjs';
import { createInstallation, refIn } from '../support/installation.js';
import { serveSite } from '../support/site.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const sitelore = createInstallation({ command: here('../../bin/sitelore') });
afterAll(() => sitelore.remove());
const browser = (...words) => sitelore.run('browser', ...words);
const FORM =
  '<title>Form</title><form method="post" action="/saved"><input name="n" aria-label="Name"><button>Save</button></form>';

test.skipIf(installApp('gitea'))('a shell script files a Gitea issue', async () => {
  const app = await startApp('gitea');
  onTestFinished(app.stop);
  sitelore.write('policy.json', { allow: ['form_submit', 'password', 'message'] });
  const issue = { title: '"Quotes" & $HOME, né?', body: '- one\n- two' };
  const env = { ...sitelore.env, PATH: [here('../../bin'), sitelore.env.PATH].join(delimiter) };
  const words = [app.origin, LOGIN.user, issue.title, `Steps:\n${issue.body}`];
  const script = promisify(execFile)('sh', [here('file-an-issue.sh'), ...words], { env });
  script.child.stdin.end(`${LOGIN.password}\n`);
  const { stdout } = await script;
  const filed = (await giteaApi(app, 'repos/tester/demo/issues')).filter(({ title }) => title === issue.title);
  expect(filed.map(({ body }) => body.replaceAll('\r', ''))).toEqual([words[3]]);
  expect(stdout).toContain(LOGIN.user);
  expect(stdout).not.toContain(LOGIN.password);
});

test('sessions that start together keep their own tabs, and a write meets the gate', async () => {
  sitelore.write('policy.json', {});
  const site = await serveSite({ '/': FORM, '/other': '<title>Other</title>', '/saved': '<p>Saved</p>' });
  const [{ stdout }] = await Promise.all([
    browser('--session', 'a', 'navigate', site.origin, '--headless'),
    browser('--session', 'b', 'navigate', `${site.origin}/other`, '--headless'),
  ]);
  expect((await browser('type', refIn(stdout, 'Name'), 'Ada', '--session', 'A')).status).toBe(0);
  expect((await browser('snapshot', '--session=b')).stdout).toContain('Title: Other');

  const save = () => browser('click', 'button "Save"', '--session', 'a', '--json');
  const refused = await save();
  expect([refused.status, JSON.parse(refused.stdout), site.posts]).toMatchObject([
    1,
    { ok: false, code: 'approval_required' },
    [],
  ]);
  sitelore.write('policy.json', { allow: ['form_submit'] });
  expect([JSON.parse((await save()).stdout).ok, site.posts]).toEqual([true, [{ path: '/saved', body: 'n=Ada' }]]);

  const { images } = JSON.parse((await browser('screenshot', '--type', 'png', '--session', 'a', '--json')).stdout);
  expect(readFileSync(images[0], 'latin1')).toMatch(/^.PNG/);
  expect(await browser('snapshot', '--session', 'a', '--browser', 'firefox')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not started with this --browser'),
  });
  await browser('close', '--session', 'a');
  // The tab in front is now b's, and it could as well be the person's.
  expect((await browser('press', 'Enter', '--session', 'a', '--headless')).stderr).toContain(
    'has opened and read no page',
  );
  await browser('close', '--session', 'a');
  expect((await browser('list')).stdout).toBe('b  running  --headless\n');
});

test('a killed session starts again with its flags, and whoever took its port hears nothing that is typed', async () => {
  const site = await serveSite({ '/': FORM });
  await browser('navigate', site.origin, '--headless', '--session', 'b');
  const file = join(sitelore.home, 'shell', 'session-b.address');
  const address = JSON.parse(readFileSync(file, 'utf8'));
  process.kill(address.pid, 'SIGKILL');
  let heard = '';
  const stranger = createServer((socket) =>
    socket
      .on('error', () => undefined)
      .on('data', (data) => {
        heard += data;
        socket.write('go on');
      }),
  );
  await once(stranger.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void stranger.close());
  writeFileSync(file, JSON.stringify({ ...address, port: stranger.address().port }));

  expect(await browser('navigate', `${site.origin}/?private`, '--session', 'b')).toMatchObject({
    status: 0,
    stderr: 'Session b starts again with --headless.\n',
  });
  expect(heard).toContain(address.greeting);
  expect(heard).not.toContain('private');

  await sitelore.run('stop');
  await expect.poll(async () => (await browser('list')).stdout).toBe('b  idle  --headless\n');
});

test('a session keeps the variables that stand for flags, when it starts again from another shell', async () => {
  const site = await serveSite({ '/': FORM });
  const open = () => browser('navigate', site.origin, '--session', 'd');
  Object.assign(sitelore.env, { PLAYWRIGHT_MCP_EXTENSION: 'true' });
  await browser('status', '--session', 'd');
  delete sitelore.env.PLAYWRIGHT_MCP_EXTENSION;
  await sitelore.run('stop');
  expect(await open()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/again with PLAYWRIGHT_MCP_EXTENSION.*pair/s),
  });
  await browser('close', '--session', 'd');
  expect((await browser('list')).stdout).not.toContain('PLAYWRIGHT');
});

test('a session whose browser cannot start is closed without one', async () => {
  const words = ['--session', 'c', '--executable-path', join(sitelore.dir, 'no-browser')];
  writeFileSync(words[3], '#!/bin/sh\nexit 1', { mode: 0o755 });
  expect(await browser('status', ...words)).toMatchObject({ status: 0 });
  expect(await browser('close', ...words)).toMatchObject({ status: 0, stdout: 'You have no tabs open.\n' });
});
