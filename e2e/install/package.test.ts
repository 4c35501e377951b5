import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { giteaApi, installApp, LOGIN, startApp } from '../support/apps.mjs';
import { refIn } from '../support/installation.js';
import { CHECKOUT, installGlobally, pack, run } from './support.js';

const scratch = mkdtempSync(join(tmpdir(), 'sitelore-release-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

async function fileAnIssue({ ok }, gitea) {
  const login = await ok('browser_navigate', { url: `${gitea.origin}/user/login` });
  const fields = [
    { target: refIn(login, 'textbox "Username'), name: 'User', type: 'textbox', value: LOGIN.user },
    { target: refIn(login, 'textbox "Password"'), name: 'Password', type: 'textbox', value: LOGIN.password },
  ];
  await ok('browser_fill_form', { fields });
  expect(await ok('browser_press_key', { key: 'Enter' })).toContain('Dashboard');

  await ok('browser_navigate', { url: `${gitea.origin}/tester/demo/issues/new` });
  const form = await ok('browser_snapshot');
  await ok('browser_type', { target: refIn(form, 'textbox "Title"'), text: 'Crash on save' });
  await ok('browser_type', { target: refIn(form, 'textbox "Leave a comment"'), text: 'First line\nSecond line' });
  await ok('browser_select_option', { target: refIn(form, 'combobox "Labels"'), values: ['bug'] });
  expect(await ok('browser_click', { target: refIn(form, 'button "Create Issue"') })).toContain('/issues/4');
}

/** An install from git builds, so it needs the registry and whatever leads there. */
const online = async () => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /_proxy$|^NODE_EXTRA_CA_CERTS$/i.test(name))),
  npm_config_registry: (await run('npm', ['config', 'get', 'registry'])).stdout.trim(),
});

const INSTALLS = {
  'the tarball': async () => installGlobally(await pack(CHECKOUT, scratch)),
  // It takes minutes, so it is a step of releasing and no part of CI.
  ...(process.env.SITELORE_TEST_GIT && {
    'a git URL': async () => installGlobally(`git+file://${CHECKOUT}`, await online()),
  }),
};

test.for(Object.keys(INSTALLS))(
  'installed from %s, it signs in to Gitea, files an issue, and tells the next agent what was learnt',
  { timeout: 1_200_000 },
  async (source, { skip }) => {
    const obstacle = installApp('gitea');
    if (obstacle) skip(`Gitea cannot be installed here: ${obstacle}`);
    const sitelore = await INSTALLS[source]();
    onTestFinished(sitelore.remove);
    const gitea = await startApp('gitea');
    onTestFinished(gitea.stop);
    expect(await run(sitelore.command, ['--version'], { env: sitelore.env })).toEqual({
      stdout: `${readJson(CHECKOUT, 'package.json').version}\n`,
      stderr: '',
    });
    expect(readdirSync(sitelore.packageRoot).sort()).toEqual([
      'LICENSE',
      'README.md',
      'THIRD-PARTY-LICENSES.txt',
      'apps',
      'bin',
      'package.json',
    ]);

    sitelore.write('policy.json', { allow: ['form_submit', 'password'] });
    const agent = await sitelore.connect({ args: [] });
    await fileAnIssue(agent, gitea);
    const issue = await giteaApi(gitea, 'repos/tester/demo/issues/4');
    expect(issue).toMatchObject({ title: 'Crash on save', labels: [{ name: 'bug' }], user: { login: LOGIN.user } });
    expect(issue.body.split(/\r?\n/)).toEqual(['First line', 'Second line']);

    const note = 'Labels are chosen beside the form for a new issue.';
    const visit = async () => (await sitelore.connect({ args: [] })).ok('browser_navigate', { url: gitea.origin });
    await agent.ok('site_propose', { kind: 'note', text: note });
    expect(await visit()).not.toContain(note);
    const draft = (await sitelore.json('review', 'list')).find(({ kind }) => kind === 'note');
    await sitelore.run('review', 'approve', draft.id, '--sha256', draft.sha256);
    expect(await visit()).toContain(note);
  },
);

test('server.json names this package, and every package has its version', () => {
  const [{ name, version, mcpName }, server] = [readJson(CHECKOUT, 'package.json'), readJson(CHECKOUT, 'server.json')];
  expect(server).toMatchObject({ name: mcpName, version, packages: [{ identifier: name, version }] });
  for (const group of ['apps', 'packages'])
    for (const each of readdirSync(join(CHECKOUT, group)))
      expect(readJson(CHECKOUT, group, each, 'package.json').version, each).toBe(version);
});

test("a store's archive has its worker, the licences and no key, and each permission has its reason", async () => {
  const { stdout } = await run(process.execPath, [join(CHECKOUT, 'scripts/archives.mjs'), scratch]);
  expect(stdout).toContain('chromium');
  for (const archive of stdout.trim().split('\n')) {
    const files = unzipSync(readFileSync(archive));
    const text = (name) => Buffer.from(files[name]).toString();
    const { key, background, permissions, host_permissions } = JSON.parse(text('manifest.json'));
    expect(key).toBeUndefined();
    expect(Object.keys(files)).toContain(background.service_worker ?? background.scripts[0]);
    expect(text('THIRD-PARTY-LICENSES.txt')).toMatch(/^react \d.*\(MIT\)\n\nMIT License/m);
    const reasons = readFileSync(archive.replace('.zip', '-permissions.txt'), 'utf8');
    for (const permission of [...permissions, ...host_permissions])
      expect(reasons).toMatch(new RegExp(`^${permission}: \\w`, 'm'));
  }
});
