// One installed package and one browser of the person's own, from setup to uninstall. Each test builds on the last.

import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { lastingNode } from '@sitelore/protocol/node';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { launchOwnBrowser } from '../guardrails/support.js';
import { CHECKOUT, installGlobally, onTerminal, pack, run } from './support.js';

const scratch = fs.mkdtempSync(join(tmpdir(), 'sitelore-lifetime-'));
const CODEX_SETTINGS = '# Mine\nmodel = "small"\n';
const CODE = /[A-Z\d]{4}-[A-Z\d]{4}-\d+/;
let sitelore;
let browser;

const mine = (...path) => join(sitelore.user, ...path);
const read = (file) => fs.readFileSync(file, 'utf8');
const hostManifest = () => mine('.config/chromium/NativeMessagingHosts/sitelore.helper.json');
const connected = async () => (await sitelore.status()).browsers.map(({ kind, name }) => `${kind} ${name}`).sort();
const doctor = async (...flags) =>
  Object.fromEntries((await sitelore.json('doctor', ...flags)).checks.map((check) => [check.name, check]));

function save(file, text) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

function terminal(words) {
  const opened = onTerminal(sitelore, words);
  onTestFinished(() => void opened.close());
  return opened;
}

beforeAll(async () => {
  sitelore = await installGlobally(await pack(CHECKOUT, scratch));
  save(mine('.codex/config.toml'), CODEX_SETTINGS);
  await sitelore.run('note', 'add', 'shop.example', '--text', 'Export is under More.');
});
afterAll(async () => {
  await browser?.close();
  await sitelore?.remove();
  fs.rmSync(scratch, { recursive: true });
});

test("setup refuses an unknown name and a folder that is someone else's, and Ctrl+C ends it", async () => {
  expect(await sitelore.run('setup', '--browser', 'mosaic')).toMatchObject({ status: 2 });
  expect(await sitelore.run('setup', '--client', 'emacs')).toMatchObject({ status: 2 });
  save(mine('sitelore-extension/chromium/thesis.txt'), 'Mine');
  expect(await sitelore.run('setup')).toMatchObject({ status: 1, stderr: expect.stringContaining('did not make it') });
  expect(read(mine('sitelore-extension/chromium/thesis.txt'))).toBe('Mine');
  fs.rmSync(mine('sitelore-extension'), { recursive: true });

  const setup = terminal('setup');
  await setup.answer(/Choose 1 to/, '\x03');
  expect(await setup.ended).toMatchObject({ status: 1, screen: expect.stringContaining('interrupted') });
  expect(fs.existsSync(hostManifest())).toBe(false);
});

test("with no terminal, setup waits for nothing, edits no client's settings, and tries a managed browser", async () => {
  expect(await sitelore.json('setup', '--browser', 'Chromium')).toMatchObject({
    ok: true,
    extension: mine('sitelore-extension/chromium'),
    code: expect.stringMatching(CODE),
    roundTrip: { outcome: 'ok', detail: expect.stringContaining('managed') },
  });
  expect(read(mine('.codex/config.toml'))).toBe(CODEX_SETTINGS);
  expect(fs.existsSync(join(sitelore.home, 'policy.json'))).toBe(false);
  expect(read(mine('sitelore-extension/firefox/manifest.json'))).toContain('gecko');
});

test("on a terminal, it adds a client, writes a policy, pairs, and clicks in the person's browser", async () => {
  const setup = terminal('setup');
  const [, chromium] = await setup.shows(/(\d) {2}Chromium\s/);
  await setup.answer(/Choose 1 to/, `${chromium}\n`);
  await setup.answer(/Add Sitelore to Codex/, '\n');
  await setup.answer(/without asking\?[\s\S]*Choose/, '9\n');
  await setup.answer(/without asking\?[\s\S]*Choose[\s\S]*Choose/, '2\n');
  const [code] = await setup.shows(CODE);

  const stranger = {
    manifest_version: 3,
    name: 'Stranger',
    version: '1',
    permissions: ['nativeMessaging'],
    background: { service_worker: 'stranger.js' },
  };
  save(join(scratch, 'stranger/manifest.json'), JSON.stringify(stranger));
  save(join(scratch, 'stranger/stranger.js'), '');
  browser = await launchOwnBrowser([], {
    extension: `${mine('sitelore-extension/chromium')},${join(scratch, 'stranger')}`,
    profile: mine('.config/chromium'),
    env: { PATH: '/usr/bin:/bin', HOME: sitelore.user, LANG: 'C.UTF-8' },
  });
  await browser.enterCode(code);
  expect(await setup.ended).toMatchObject({
    status: 0,
    screen: expect.stringMatching(/Paired\.[\s\S]*It works.*your own browser/),
  });
  expect(read(mine('.codex/config.toml'))).toContain('[mcp_servers.sitelore]');
  expect((await sitelore.json('policy', 'show')).policy.allow).toEqual(['form_submit']);
  expect(browser.context.pages().filter((page) => page.url().startsWith('http'))).toEqual([]);
});

const askHelper = (where, pairing) =>
  where.evaluate((pairing) => chrome.runtime.sendNativeMessage('sitelore.helper', { pairing }).catch(String), pairing);

test('no other extension may run the helper', async () => {
  const stranger = await vi.waitUntil(() =>
    browser.context.serviceWorkers().find((worker) => worker.url().endsWith('stranger.js')),
  );
  expect(await askHelper(stranger, 'unknown')).toMatch(/forbidden/);
  expect(await askHelper(browser.options, 'unknown')).toEqual({ daemon: 'unpaired' });
  const launcher = JSON.parse(read(hostManifest())).path;
  await expect(run(launcher, [`${new URL('/', stranger.url())}`])).rejects.toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/^denied/),
  });
});

test('the browser starts a daemon that has died, but not one that was stopped', async () => {
  const { pid } = await sitelore.status();
  process.kill(pid, 'SIGTERM');
  await expect
    .poll(() => sitelore.status().then((now) => now.pid !== pid && now.browsers.length), {
      timeout: 40_000,
      interval: 500,
    })
    .toBe(1);

  await sitelore.run('stop');
  const [{ id }] = await sitelore.json('pair', '--list');
  expect(await askHelper(browser.options, id)).toEqual({ daemon: 'stopped' });
  expect((await doctor()).daemon.summary).toMatch(/^stopped/);
  expect(await sitelore.status()).toMatchObject({ running: false });

  const live = await doctor('--live');
  expect(live.page.summary).toContain('your own browser');
  expect(Object.values(live).flatMap(({ problems, warnings }) => [...problems, ...warnings])).toEqual([]);
  expect(await askHelper(browser.options, id)).toEqual({ daemon: 'running' });
});

test('doctor names each link that is broken, with the fix', async () => {
  // As if setup had been run with a Node that has since been removed.
  for (const file of [
    mine('.codex/config.toml'),
    join(sitelore.home, 'clients.json'),
    JSON.parse(read(hostManifest())).path,
  ])
    fs.writeFileSync(file, read(file).replace(lastingNode(), '/gone/node').replace('node=node', 'node=gone'));
  fs.rmSync(mine('sitelore-extension/chromium/content.js'));
  const { status, stdout } = await sitelore.run('doctor');
  expect(status).toBe(1);
  expect(stdout.match(/^FAIL.*\n.*/gm)).toEqual([
    expect.stringMatching(/clients\s+Codex runs \/gone\/node.*sitelore client add codex/),
    expect.stringMatching(/helper\s.*sitelore update/),
    expect.stringMatching(/extension\s.*sitelore update/),
  ]);
});

/** The installed package with other code in its worker, which gives the browser another name. */
function nextVersion() {
  const dir = join(scratch, 'next');
  fs.cpSync(sitelore.packageRoot, dir, { recursive: true });
  save(join(dir, 'package.json'), JSON.stringify({ ...JSON.parse(read(join(dir, 'package.json'))), scripts: {} }));
  const inBuild = (file) => join(dir, 'apps/extension/dist', file);
  const manifest = JSON.parse(read(inBuild('manifest.json')));
  const worker = inBuild(manifest.background.service_worker);
  save(inBuild('worker-next.js'), read(worker).replaceAll('`Chromium ', '`Next '));
  fs.rmSync(worker);
  save(
    inBuild('manifest.json'),
    JSON.stringify({ ...manifest, version_name: 'next', background: { service_worker: 'worker-next.js' } }),
  );
  return dir;
}

test('an update from a wrong source changes nothing', async () => {
  const { pid } = await sitelore.status();
  save(join(scratch, 'other/package.json'), '{ "name": "other", "version": "1.0.0" }');
  expect(await sitelore.run('update', join(scratch, 'other'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not Sitelore'),
  });
  expect(await sitelore.status()).toMatchObject({ pid });
});

test('an update mends those links, keeps the pairing, and has both browsers run the new worker', async () => {
  // Loading an unpacked extension by hand needs this switch, and so does reloading one.
  const settings = await browser.context.newPage();
  await settings.goto('chrome://extensions');
  await settings.evaluate(() => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }));
  expect(await connected()).toEqual([expect.stringMatching(/^own Chromium/)]);

  expect(await sitelore.run('update', nextVersion())).toMatchObject({ status: 0 });
  await sitelore.run('--headless');
  await expect
    .poll(connected, { timeout: 40_000, interval: 500 })
    .toEqual([expect.stringMatching(/^headless Next/), expect.stringMatching(/^own Next/)]);
  expect((await sitelore.run('doctor')).stdout).toMatch(/^(ok .*\n)+$/);
});

test('uninstall asks first, has a dry run, keeps memory unless told otherwise, and names what it left', async () => {
  save(join(sitelore.home, 'letter.txt'), 'Mine');
  const paths = (items) => items.map(({ path }) => path);
  expect(await sitelore.run('uninstall')).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
  const planned = await sitelore.json('uninstall', '--dry-run', '--yes');
  expect(paths(planned.removed).filter((path) => !fs.existsSync(path))).toEqual([]);
  expect(await sitelore.status()).toMatchObject({ running: true });

  const { removed, left } = await sitelore.json('uninstall', '--yes');
  expect(paths(removed)).toEqual(expect.arrayContaining([hostManifest(), mine('.codex/config.toml')]));
  expect(paths(left)).toEqual(expect.arrayContaining([join(sitelore.home, 'memory'), sitelore.packageRoot]));
  expect(left).toEqual(planned.left);
  expect(read(mine('.codex/config.toml'))).toBe(CODEX_SETTINGS);
  expect([hostManifest(), mine('sitelore-extension')].filter(fs.existsSync)).toEqual([]);
  expect(fs.readdirSync(sitelore.home).sort()).toEqual(['letter.txt', 'memory']);
  expect(await sitelore.json('memory', 'list')).toHaveLength(1);

  const again = terminal('uninstall --delete-memory');
  await again.answer(/your memory, for good[\s\S]*Uninstall\?/, 'y\n');
  expect(await again.ended).toMatchObject({ status: 0 });
  expect(fs.readdirSync(sitelore.home)).toEqual(['letter.txt']);
});
