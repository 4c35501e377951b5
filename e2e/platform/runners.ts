import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning } from '@sitelore/home';
import { runTurn } from '@sitelore/runners';
import { isWindows, newUser, read, write } from './support.ts';

const server = { command: 'server', args: [], env: {}, tools: ['browser_click'], hasConnected: () => true };

/** The line that matters in npm's batch file for a command. */
const NPM_SHIM = 'endLocal & title %COMSPEC% & "%_prog%" --no-warnings "%dp0%\\cli.js" %*\r\n';

/** A program under an agent's name where npm would put it, off the PATH. `code` has `args`, `stdin` and `say`. */
function install(context, agent: string, code: string, batch = NPM_SHIM) {
  const { home, env } = newUser(context);
  const source = `const fs = require('fs'), { env } = process, args = process.argv.slice(2);
    const say = (event) => console.log(JSON.stringify(event));
    if (args[0] === 'debug') say({ models: [] });
    else { const stdin = fs.readFileSync(0, 'utf8'); ${code} }`;
  const folder = join(home, isWindows ? 'AppData/Roaming/npm' : '.npm-global/bin');
  write(join(folder, isWindows ? 'cli.js' : agent), `#!/usr/bin/env node\n${source}`);
  if (isWindows) write(join(folder, `${agent}.cmd`), batch);
  const dir = join(home, 'run');
  const options = { agent, dir, env, server, system: 'System.', prompt: 'Héllo & "you"', allowUncontained: true };
  async function turn(more = {}, onEvent = (_) => {}) {
    const events = [];
    for await (const event of runTurn({ ...options, ...more })) onEvent(events[events.push(event) - 1]);
    return { end: events.at(-1), text: events.map(({ text = '' }) => text).join('') };
  }
  return { home, dir, turn };
}

test('runners: a CLI is found off the PATH, and gets its arguments and its message unchanged', async (context) => {
  const code = `fs.writeFileSync('seen', JSON.stringify({ args, stdin })); say({ type: 'result', is_error: false });`;
  const { dir, turn } = install(context, 'claude', code);
  assert.deepEqual((await turn()).end, { type: 'end', state: 'done' });
  const { args, stdin } = JSON.parse(read(join(dir, 'cwd', 'seen')));
  const after = (flag: string): string => args[args.indexOf(flag) + 1];
  assert.equal(after('--tools'), '');
  assert.equal(JSON.parse(after('--settings')).disableAllHooks, true);
  assert.equal(after('--system-prompt-file'), join(dir, 'system.md'));
  assert.match(stdin, /Héllo & .?"you/);
});

const REFRESHES = {
  'in place': [`fs.writeFileSync(file, '"new"');`, '"new"'],
  'by replacing the file': [`fs.rmSync(file); fs.writeFileSync(file, '"new"');`, '"new"'],
  'only half way': [`fs.rmSync(file); fs.writeFileSync(file, '"ne');`, '"old"'],
  'while the person signs in again': [
    `fs.rmSync(file); fs.writeFileSync(file, '"new"'); fs.writeFileSync('../../.codex/auth.json', '"theirs"');`,
    '"theirs"',
  ],
};
for (const [how, [refresh, kept]] of Object.entries(REFRESHES))
  test(`runners: Codex has the person's sign-in, which is right after a refresh ${how}`, async (context) => {
    const code = `const file = env.CODEX_HOME + '/auth.json';
      say({ type: 'item.completed', item: { type: 'agent_message', text: fs.readFileSync(file, 'utf8') } });
      ${refresh} say({ type: 'turn.completed' });`;
    const { home, dir, turn } = install(context, 'codex', code);
    const own = write(join(home, '.codex', 'auth.json'), '"old"');
    const { end, text } = await turn();
    assert.deepEqual([end, text.trim(), read(own)], [{ type: 'end', state: 'done' }, '"old"', kept]);
    assert.equal(existsSync(join(dir, 'codex', 'auth.json')), false);
  });

test("runners: Gemini CLI has the person's sign-in", async (context) => {
  const code = `const content = fs.readFileSync(env.GEMINI_CLI_HOME + '/.gemini/oauth_creds.json', 'utf8');
    say({ type: 'message', role: 'assistant', content }); say({ type: 'result', status: 'success' });`;
  const { home, turn } = install(context, 'gemini', code);
  write(join(home, '.gemini', 'oauth_creds.json'), '"mine"');
  assert.deepEqual(await turn(), { end: { type: 'end', state: 'done' }, text: '"mine"' });
});

test('runners: cancelling ends the CLI', { timeout: 60_000 }, async (context) => {
  const { turn } = install(
    context,
    'claude',
    'say({ session_id: String(process.pid) }); setTimeout(() => {}, 90_000);',
  );
  const stop = new AbortController();
  let pid = 0;
  const { end } = await turn({ signal: stop.signal }, ({ type, id }) => {
    if (type === 'session') pid = Number(id);
    if (type === 'session') assert.equal(isRunning(pid), true);
    stop.abort();
  });
  assert.equal(end.state, 'cancelled');
  while (isRunning(pid)) await sleep(50, undefined, { signal: context.signal });
});

if (isWindows)
  test('runners: a message is never passed through a batch file', async (context) => {
    assert.equal((await install(context, 'vibe', '', '@python -m vibe %*').turn()).end.error.code, 'launch_refused');
  });
