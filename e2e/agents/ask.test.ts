import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Channel, clientToDaemon, greetDaemon, Peer, parseRunPass } from '@sitelore/protocol';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { installAgent, TESTED_AGENTS } from '../support/agent-clis.js';
import { SITELORE } from '../support/installation.js';
import { isAlive } from '../support/samples.js';
import { serveSite } from '../support/site.js';
import { holding, installationWith } from './support.js';

const PAGES = {
  '/': '<title>PAGE-TITLE</title><h1>Open bugs: 7</h1><form method="post" action="/new"><input name="t" aria-label="Title" value="x"><button>Create</button></form>',
  '/new': '<p>Created</p>',
};
const SUBMIT = { call: 'browser_click', args: { target: 'button' } };

for (const agent of TESTED_AGENTS) {
  test.skipIf(!installAgent(agent))(`sitelore ask --agent ${agent} reads a page and prints the answer`, async () => {
    const sitelore = await installationWith(agent, {
      script: [{ call: 'browser_snapshot' }, { text: 'There are seven.' }],
    });
    onTestFinished(sitelore.remove);
    const { origin } = await serveSite(PAGES);
    const asked = await sitelore.run(
      'ask',
      '--agent',
      agent,
      '--headless',
      '--url',
      `${origin}/?q=PAGE-QUERY`,
      'How many bugs?',
    );
    expect(asked).toMatchObject({
      status: 0,
      stdout: 'There are seven.\n',
      stderr: expect.stringContaining('browser_snapshot'),
    });
    const [prompt, afterTool] = sitelore.model.turns;
    expect(prompt.raw).toContain('How many bugs?');
    expect(prompt.raw).not.toMatch(/PAGE-|Open bugs/);
    expect(afterTool.raw).toMatch(/PAGE-TITLE.*Open bugs: 7/);
    expect(prompt.tools.filter((name) => !/sitelore|_mcp_resource/.test(name))).toEqual([]);
  });
}

describe.skipIf(!installAgent('claude'))('sitelore ask', () => {
  let sitelore;
  beforeAll(async () => {
    sitelore = await installationWith('claude');
  });
  afterAll(() => sitelore.remove());
  const ask = (url, text = 'Do it') => sitelore.run('ask', '--headless', '--url', url, text);
  const lastRequest = () => sitelore.model.turns.at(-1).raw;

  test('wrong usage, a missing agent and a page that does not load each say so, and no model is asked', async () => {
    expect((await sitelore.run('ask', '--agent', 'eliza', 'Hi')).status).toBe(2);
    expect((await sitelore.run('ask', ' ')).status).toBe(2);
    for (const option of ['--model', '--url']) {
      expect(await sitelore.run('ask', option, 'x'.repeat(100_000), 'Hi')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`${option} was refused`),
      });
    }
    expect((await sitelore.run('ask', 'x'.repeat(20_001))).status).toBe(2);
    expect(await sitelore.run('ask', '--headless', '--agent', 'vibe', 'Hi')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('agent_not_installed'),
    });
    for (const url of ['not a url', 'http://', 'file:///nothing'])
      expect(await ask(url)).toMatchObject({ status: 2, stderr: expect.stringContaining('--url was refused') });
    const { origin } = await serveSite(PAGES);
    expect(await ask(origin.replace('http:', 'https:'))).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('ERR_SSL'),
    });
    expect(sitelore.model.turns).toEqual([]);
  });

  test("a site's note is in the prompt and is not delivered again; another site's arrives on the way", async () => {
    const { origin, other } = await serveSite(PAGES);
    for (const [site, text] of [
      [origin, 'Bugs are under Triage.'],
      [other, 'Docs are under Help.'],
    ]) {
      writeFileSync(join(sitelore.dir, 'note.md'), text);
      await sitelore.run('note', 'add', new URL(site).host, '--file', 'note.md');
    }
    sitelore.model.push(
      { call: 'browser_navigate', args: { url: origin } },
      { call: 'browser_navigate', args: { url: other } },
      { text: 'Done.' },
    );
    await ask(origin, `Look here, then at ${other}.`);
    expect(sitelore.model.turns.at(-3).raw.match(/are under \w+/g)).toEqual(['are under Triage']);
    expect(lastRequest().match(/are under \w+/g)).toEqual(['are under Triage', 'are under Help']);
  });

  test('with nobody at the terminal, a submit and a site that was not named are refused', async () => {
    const { origin, other, posts } = await serveSite(PAGES);
    sitelore.model.push(SUBMIT, { call: 'browser_navigate', args: { url: other } }, { text: 'I could not.\x1b[2J' });
    const { status, stdout } = await ask(origin);
    expect([status, stdout]).toEqual([0, 'I could not.<U+001B>[2J\n']);
    expect(lastRequest()).toMatch(/approval_required.*form_submit.*approval_required.*external_navigation/);
    expect(posts).toEqual([]);
  });

  test.runIf(process.platform === 'linux')(
    'on a terminal, the question is asked there, and typing ahead is no answer',
    async () => {
      const { origin, posts } = await serveSite(PAGES);
      sitelore.model.push(SUBMIT, { text: 'Created.' });
      const command = '"$NODE" "$SITELORE" ask --headless --url "$URL" Create it';
      const terminal = spawn('script', ['-qec', command, '/dev/null'], {
        env: { ...sitelore.env, NODE: process.execPath, SITELORE, URL: origin },
      });
      onTestFinished(() => void terminal.kill());
      terminal.stdin.write('n\nno');
      let screen = '';
      terminal.stdout.on('data', (chunk) => {
        screen += chunk;
      });
      await expect.poll(() => screen, { timeout: 90_000 }).toMatch(/Create.*Allow\?/s);
      expect(posts).toEqual([]);
      terminal.stdin.write('y\n');
      await expect.poll(() => screen, { timeout: 60_000 }).toContain('Created.');
      expect(posts).toHaveLength(1);
    },
  );

  test("a run's token opens its page tools, nothing else, and nothing once the CLI has been killed", async () => {
    const { origin } = await serveSite(PAGES);
    const { step, reached } = holding();
    sitelore.model.push({ call: 'browser_snapshot', text: 'Looking.' }, step);
    const asked = ask(origin);
    await reached;
    const config = readFileSync(
      join(sitelore.home, 'conversations', sitelore.latest().id, 'agent', 'mcp.json'),
      'utf8',
    );
    const { port, id, token } = parseRunPass(JSON.parse(config).mcpServers.sitelore.env.SITELORE_RUN);
    async function connectAs(as) {
      const channel = new Channel(new WebSocket(`ws://127.0.0.1:${port}/`));
      const { proven } = await greetDaemon(channel, port, { role: 'client', id: as }, token);
      return (
        proven && new Peer(channel, { serves: {}, handlers: {}, calls: clientToDaemon, lost: () => new Error('lost') })
      );
    }
    expect(await connectAs('another-client')).toBe(false);
    const peer = await connectAs(id);
    const caller = {
      name: '',
      cwd: '/',
      canAsk: true,
      groups: [],
      browser: { managed: false, headless: false, env: {} },
    };
    expect((await peer.request('call', { caller, tool: 'browser_snapshot', arguments: {} })).text).toContain(
      'Open bugs',
    );
    for (const method of ['stop', 'pair', 'runTurn', 'answerApproval'])
      await expect(peer.request(method, {})).rejects.toThrow('Unknown request');

    process.kill(sitelore.agentProcesses()[0], 'SIGKILL');
    expect(await asked).toMatchObject({
      status: 1,
      stdout: 'Looking.\n',
      stderr: expect.stringContaining('was ended by SIGKILL'),
    });
    expect(sitelore.latest().entries.at(-1)).toMatchObject({ kind: 'end', state: 'failed' });
    await peer.channel.closed;
    expect(await connectAs(id)).toBe(false);
  });

  test('interrupting the command cancels the turn, and `sitelore stop` interrupts it', async () => {
    for (const state of ['cancelled', 'interrupted']) {
      const { step, reached } = holding();
      sitelore.model.push(step);
      const command = spawn(process.execPath, [SITELORE, 'ask', '--headless', 'Wait'], { env: sitelore.env });
      await reached;
      const [pid] = sitelore.agentProcesses();
      expect(isAlive(pid)).toBe(true);
      if (state === 'cancelled') command.kill('SIGINT');
      else await sitelore.run('stop');
      await expect.poll(() => sitelore.latest().entries.at(-1).state).toBe(state);
      expect(isAlive(pid)).toBe(false);
    }
  });
});
