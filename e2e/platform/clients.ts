import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { BIN, isWindows, newUser, read, write } from './support.ts';

const serversIn = (file: string) => JSON.parse(read(file)).mcpServers;

test('clients: an entry starts the server, and removing it restores the file', async (context) => {
  const user = newUser(context);
  const before = '{\r\n  "mcpServers": { "other": { "command": "other" } }\r\n}\r\n';
  const file = write(join(user.home, '.claude.json'), before);
  await user.ok(['client', 'add', 'claude']);
  const call = await user.connect(serversIn(file).sitelore);
  assert.match(await call('site_recall', { url: 'https://shop.example/' }), /Nothing is remembered/);
  await user.ok(['client', 'remove', 'claude']);
  assert.equal(read(file), before);
});

test("clients: a project's entry has no paths, even after an update where the command is not on PATH", async (context) => {
  const user = newUser(context);
  await user.ok(['client', 'add', 'claude', '--project'], { PATH: BIN + delimiter + user.env.PATH });
  const file = join(user.home, '.mcp.json');
  const entry = { type: 'stdio', command: 'sitelore', args: ['mcp'] };
  assert.deepEqual(serversIn(file).sitelore, entry);
  await user.ok(['update'], { SITELORE_HOME: join(user.home, '.sitelore') });
  assert.deepEqual(serversIn(file).sitelore, entry);
});

test("clients: an update gives Codex's entry what it lacks, and keeps the person's choices", async (context) => {
  const user = newUser(context);
  const { file } = await user.json('client', 'add', 'codex');
  write(
    file,
    read(file)
      .replace(/^default_tools.*\n/m, '')
      .replace('required = true', 'required = false'),
  );
  await user.ok(['update']);
  assert.match(read(file), /^default_tools_approval_mode = "approve"$/m);
  assert.match(read(file), /^required = false$/m);
});

if (isWindows)
  test('clients: Claude Desktop gets its entry in the file that its package reads', async (context) => {
    const user = newUser(context);
    const name = 'Claude/claude_desktop_config.json';
    const usual = join(user.env.APPDATA, name);
    const packaged = join(user.env.LOCALAPPDATA, 'Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming', name);
    assert.equal((await user.json('client', 'add', 'claude-desktop', '--headless')).file, usual);

    write(packaged, '{ "mcpServers": { "other": { "command": "other" } } }');
    assert.match((await user.run(['doctor'])).stdout, /Claude Desktop does not read/);
    await user.ok(['update']);
    assert.deepEqual(Object.keys(serversIn(packaged)).sort(), ['other', 'sitelore']);
    assert.equal(serversIn(packaged).sitelore.args.at(-1), '--headless');
    assert.equal(existsSync(usual), false);
    assert.equal((await user.json('client', 'remove', 'claude-desktop')).file, packaged);
  });
