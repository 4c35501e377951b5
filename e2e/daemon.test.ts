import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from '@sitelore/home';
import { findBrowser } from '@sitelore/protocol/node';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createInstallation, refIn } from './support/installation.ts';
import { serveSite } from './support/site.ts';

const PAGE = { '/': '<h1>Up</h1><button onclick="report(\'clicked\')">Go</button>' };

function install(options?) {
  const sitelore = createInstallation(options);
  onTestFinished(sitelore.remove);
  return sitelore;
}

/** An exited process that nobody has reaped still has its pid. */
const isAlive = (pid) => isRunning(pid) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

describe.skipIf(process.platform !== 'linux')('processes', () => {
  test('ten clients that start at once share one daemon and one browser', async () => {
    const sitelore = install();
    const clients = await Promise.all(Array.from({ length: 10 }, () => sitelore.connect()));
    const site = await serveSite(PAGE);
    const pages = await Promise.all(clients.map(({ ok }) => ok('browser_navigate', { url: site.origin })));
    expect(new Set(pages.map((page) => refIn(page, 'Go'))).size).toBe(10);
    expect(await sitelore.status()).toMatchObject({ clients: 10, browsers: [{ kind: 'headless' }] });
  });

  test('tabs whose processes are slow to start, as when many open in a cold browser, do not crash', async () => {
    const sitelore = install();
    const site = await serveSite(PAGE);
    // As in a person's browser, each page gets a new frame.
    const program = join(sitelore.dir, 'chromium');
    writeFileSync(program, `#!/bin/bash\nexec '${findBrowser()}' "\${@/RenderDocument,/}"\n`, { mode: 0o700 });
    const { ok } = await sitelore.connect({ env: { SITELORE_BROWSER: program } });
    await ok('browser_navigate', { url: site.origin });
    const clients = await Promise.all(Array.from({ length: 4 }, () => sitelore.connect()));
    const forks = sitelore
      .browserProcesses()
      .filter((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('--type=zygote'));
    expect(forks).not.toEqual([]);

    for (const pid of forks) process.kill(pid, 'SIGSTOP');
    const opening = Promise.all(clients.map(({ call }) => call('browser_navigate', { url: site.origin })));
    // Longer than the debugger is waited for.
    await sleep(5_000);
    for (const pid of forks) process.kill(pid, 'SIGCONT');
    for (const { text } of await opening) expect(text).toContain('button "Go"');
  });

  test('stop leaves no browser, and the state is private', async () => {
    const sitelore = install();
    expect((await sitelore.run('--headless')).stdout).toContain('mcp');
    expect(sitelore.browserProcesses()).not.toEqual([]);
    expect([sitelore.home, join(sitelore.home, 'daemon.lock')].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600,
    ]);

    await sitelore.run('stop');
    expect(sitelore.browserProcesses()).toEqual([]);
    expect(await sitelore.status()).toMatchObject({ running: false });
  });

  test('a killed daemon takes its browser along; the next call starts both again, and old refs mean nothing', async () => {
    const sitelore = install();
    const site = await serveSite(PAGE);
    const { ok, fails } = await sitelore.connect();
    const old = refIn(await ok('browser_navigate', { url: site.origin }), 'Go');
    expect(sitelore.browserProcesses()).not.toEqual([]);

    process.kill((await sitelore.status()).pid, 'SIGKILL');
    await expect.poll(sitelore.browserProcesses).toEqual([]);
    const fresh = refIn(await ok('browser_navigate', { url: site.origin }), 'Go');
    expect(await fails('browser_click', { target: old })).toMatch(/^stale_ref/);
    await ok('browser_click', { target: fresh });
    await expect.poll(() => site.reports).toEqual([['clicked', true]]);
  });

  test('a browser that dies in the middle of a call gives an error, and the next call works', async () => {
    const sitelore = install();
    const { ok, fails } = await sitelore.connect();
    let arrived;
    const waiting = new Promise((resolve) => {
      arrived = resolve;
    });
    const site = await serveSite({ ...PAGE, '/hang': arrived });
    const call = fails('browser_navigate', { url: `${site.origin}/hang` });
    await waiting;
    process.kill((await sitelore.status()).browsers[0].pid, 'SIGKILL');
    expect(await call).toMatch(/^browser_disconnected/);
    expect(await ok('browser_navigate', { url: site.origin })).toContain('Up');
  });

  test("the extension's worker comes back after its process is killed, and keeps the client's tab", async () => {
    const sitelore = install();
    const site = await serveSite(PAGE);
    const { ok, call } = await sitelore.connect();
    await ok('browser_navigate', { url: site.origin });
    const { pid } = (await sitelore.status()).browsers[0];
    const workers = () =>
      sitelore.browserProcesses().filter((each) => {
        try {
          return readFileSync(`/proc/${each}/cmdline`, 'utf8').includes('--extension-process');
        } catch {
          return false;
        }
      });
    const killed = workers();
    expect(killed).not.toEqual([]);
    for (const worker of killed) process.kill(worker, 'SIGKILL');
    // Its own alarm may bring it back before anyone has seen it gone.
    const isBack = () => workers().some((worker) => !killed.includes(worker));
    await expect.poll(async () => (await sitelore.status()).browsers.length === 0 || isBack()).toBe(true);

    expect((await call('browser_navigate', { url: site.origin })).text).toContain('Up');
    expect((await sitelore.status()).browsers).toMatchObject([{ pid }]);
  });

  test('a stale lock and a taken port are passed over, and their holders left alone', async () => {
    const sitelore = install();
    const bystander = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
    const squatter = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const known = createServer()
      .on('error', () => {})
      .listen(47821, '127.0.0.1');
    onTestFinished(() => void [bystander.kill(), squatter.close(), known.close()]);
    sitelore.write('daemon.lock', { version: 1, pid: bystander.pid, port: squatter.address().port, token: 'old' });

    await (await sitelore.connect({ args: [] })).ok('browser_status');
    const { pid, port } = await sitelore.status();
    expect(pid).not.toBe(bystander.pid);
    expect([squatter.address().port, 47821]).not.toContain(port);
    expect(isAlive(bystander.pid)).toBe(true);
  });

  test('a daemon of an earlier version gets no call, and can be stopped', async () => {
    const sitelore = install();
    await (await sitelore.connect({ args: [] })).ok('browser_status');
    const { revision: _, ...earlier } = JSON.parse(readFileSync(join(sitelore.home, 'daemon.lock'), 'utf8'));
    sitelore.write('daemon.lock', earlier);
    const { ok, fails } = await sitelore.connect({ args: [] });
    expect(await fails('browser_status')).toContain('Run `sitelore stop`');
    await sitelore.run('stop');
    await ok('browser_status');
  });

  test('an idle daemon with a headless browser exits, but not while a client is connected', async () => {
    const sitelore = install();
    sitelore.write('config.json', { idleSeconds: 1 });
    const site = await serveSite(PAGE);
    const { client, ok } = await sitelore.connect();
    await ok('browser_navigate', { url: site.origin });
    await ok('browser_wait_for', { time: 3 });
    expect(await ok('browser_snapshot')).toContain('Up');

    await client.close();
    await expect.poll(() => existsSync(join(sitelore.home, 'daemon.lock'))).toBe(false);
    expect(sitelore.browserProcesses()).toEqual([]);
  });

  test('a reused profile keeps its cookies', async () => {
    const sitelore = install();
    const site = await serveSite({
      '/in': ({ res }) =>
        res.writeHead(200, { 'set-cookie': 'who=ada; max-age=600', 'content-type': 'text/html' }).end('Hello'),
      '/': ({ req, send }) => send(`<p>${req.headers.cookie ? 'Known' : 'Stranger'}`),
    });
    const { ok } = await sitelore.connect();
    expect(await ok('browser_navigate', { url: site.origin })).toContain('Stranger');
    await ok('browser_navigate', { url: `${site.origin}/in` });
    await sitelore.run('stop');
    expect(await ok('browser_navigate', { url: site.origin })).toContain('Known');
  });
});

test('bad input gets a coded error with a next step, and the next call works', async () => {
  const { ok, fails } = await install().connect();
  const site = await serveSite({
    ...PAGE,
    '/hang': () => {},
    '/reset': ({ res }) => res.destroy(),
    '/stuck': '<button onclick="for (;;);">Spin</button>',
  });
  const cases = [
    ['browser_snapshot', {}, /^no_tab: .* browser_navigate/],
    ['browser_navigate', {}, /^invalid_arguments: url: .* takes url/],
    ['browser_click', { ref: 'e1' }, /^invalid_arguments: .*"ref".* takes target/],
    ['browser_fly', {}, /^unknown_tool/],
    ['browser_find', { text: 'x' }, /^unknown_tool: .*--tools read/],
    ['browser_navigate', { url: 'chrome://settings' }, /^forbidden_url: .*http/],
    ['browser_navigate', { url: 'file:///etc/passwd' }, /^forbidden_url/],
    ['browser_navigate', { url: 'not a url' }, /^invalid_arguments/],
    ['browser_navigate', { url: `${site.origin}/reset` }, /^navigation_failed: .*ERR_/],
    ['browser_navigate', { url: `${site.origin}/hang` }, /^timeout: .*20 s/],
    ['browser_click', { target: 'e999999' }, /^unknown_ref: .*snapshot/],
    ['browser_click', { target: '<<' }, /^invalid_arguments/],
    ['browser_press_key', { key: 'Hello' }, /^invalid_arguments/],
    ['browser_handle_dialog', { accept: true }, /^no_dialog/],
    ['browser_tabs', { action: 'select', index: 40 }, /^not_found/],
    ['site_propose', { kind: 'note', text: 'x', source: 'person' }, /^invalid_arguments/],
  ];
  for (const [tool, input, error] of cases) {
    expect(await fails(tool, input)).toMatch(error);
    expect(await ok('browser_navigate', { url: site.origin })).toContain('Up');
  }
  expect(
    await fails('browser_click', {
      target: refIn(await ok('browser_navigate', { url: `${site.origin}/stuck` }), 'Spin'),
    }),
  ).toMatch(/^timeout/);
  expect(await ok('browser_navigate', { url: site.origin })).toContain('Up');
});

test('with no browser, the command and the tools say what to do', async () => {
  const sitelore = install({ env: { SITELORE_BROWSER: '/nowhere/chromium' } });
  expect(await sitelore.run()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^no_browser: .*SITELORE_BROWSER/),
  });
  const { ok, fails } = await sitelore.connect();
  expect(await fails('browser_navigate', { url: 'http://127.0.0.1/' })).toMatch(/^no_browser/);
  expect(await ok('browser_status')).toContain('no_browser');

  const site = await serveSite(PAGE);
  const repaired = await sitelore.connect({ env: { SITELORE_BROWSER: '' } });
  expect(await repaired.ok('browser_navigate', { url: site.origin })).toContain('Up');
});

test('wrong usage exits with 2, and help with 0', async () => {
  const { run } = install();
  for (const args of [['frobnicate'], ['mcp', '--tools', 'nope'], ['status', 'extra'], ['--nope']])
    expect((await run(...args)).status).toBe(2);
  expect(await run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('mcp') });
});
