import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowser } from '@sitelore/protocol/node';
import { launcherText } from '../../apps/cli/src/install/helper-launcher.ts';
import { completeEnvironment } from '../../apps/daemon/src/environment.ts';
import { isWindows, newFolder, newUser, write } from './support.ts';

const url = 'http://localhost:8080/orders';

test('daemon: clients that start together share one, which is replaced when killed, and stops', async (context) => {
  const user = newUser(context);
  const [first, second] = await Promise.all([user.connect(), user.connect()]);
  await Promise.all([first, second].map((call) => call('site_recall', { url })));
  const daemon = await user.json('status');
  assert.equal(daemon.clients, 2);

  assert.doesNotMatch(await second('site_recall', { url }), /under More/);
  await user.ok(['note', 'add', 'localhost:8080', '--text', 'Export is under More.']);
  assert.match(await first('site_recall', { url }), /under More/);

  process.kill(daemon.pid, 'SIGKILL');
  while ((await user.json('status')).running) await sleep(50);
  assert.match(await second('site_recall', { url }), /under More/);
  assert.notEqual((await user.json('status')).pid, daemon.pid);

  assert.match(await user.ok(['stop']), /Stopped/);
  assert.equal(existsSync(join(user.home, '.sitelore', 'daemon.lock')), false);
});

/** Changes this process's variables for one test. */
function setVariables(context, changes: Record<string, string | undefined>): void {
  const before = { ...process.env };
  const apply = (all) => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    for (const [name, value] of Object.entries(all)) if (value !== undefined) process.env[name] = value;
  };
  const unchanged = Object.entries(before).filter(([name]) => !(name.toUpperCase() in changes));
  apply({ ...Object.fromEntries(unchanged), ...changes });
  context.after(() => apply(before));
}

test('daemon: it gains the variables that a new terminal has, and keeps its own', async (context) => {
  const home = newFolder();
  write(join(home, '.profile'), 'echo Welcome\nexport PATHEXT=.EXE TMP=theirs PATH="$PATH:/opt/system32"\n');
  setVariables(context, { HOME: home, SHELL: '/bin/sh', PATHEXT: undefined, TMP: 'ours' });
  process.env.PATH = `${home}${delimiter}${process.env.PATH}`;
  await completeEnvironment();
  // On Windows, the system's own are read from the registry.
  assert.match(process.env.PATHEXT, /\.EXE/i);
  assert.match(process.env.PATH, /system32/i);
  assert.deepEqual([process.env.TMP, process.env.PATH.split(delimiter)[0]], ['ours', home]);
});

if (isWindows)
  test('daemon: Edge is found with no PROGRAMFILES(X86)', (context) => {
    const drive = newFolder();
    const edge = write(join(drive, 'Program Files (x86)/Microsoft/Edge/Application/msedge.exe'), '');
    setVariables(context, {
      PROGRAMFILES: join(drive, 'Program Files'),
      'PROGRAMFILES(X86)': undefined,
      LOCALAPPDATA: drive,
    });
    assert.equal(findBrowser({}), edge);
  });

test("daemon: the helper's launcher runs its Node, or the one on PATH once that is gone", () => {
  // Wine's cmd.exe does not read a batch file as UTF-8 when told to.
  const dir = newFolder("O'Neil ");
  const script = write(join(dir, 'say.js'), 'console.log(JSON.stringify([process.env.WHERE, process.argv[2]]))');
  for (const [node, PATH] of [
    [process.execPath, dir],
    [join(dir, 'gone', 'node'), dirname(process.execPath)],
  ]) {
    const text = launcherText(process.platform, [node, script], { WHERE: 'R&D 100%', PATH });
    const { stdout, stderr } = spawnSync(`"${write(join(dir, 'helper.bat'), text)}" caller`, { shell: true });
    assert.equal(String(stdout).trim(), '["R&D 100%","caller"]', String(stderr));
  }
});
