// Four jobs, as an agent that has never seen the sites does them: it starts at each site's front page, guesses no
// address or selector, runs no code, and acts only on refs that an earlier result gave it. It does each job twice: with a
// call for each step, and with the steps whose refs it already has in one browser_batch.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { giteaApi, LOGIN, startApp } from '../../e2e/support/apps.mjs';
import { startSitelore } from './contenders.mjs';
import { printTable, tokens } from './measure.mjs';

function createAgent(server, batches) {
  const agent = { calls: 0, tokens: 0, seen: '', last: '' };
  agent.call = async (tool, input = {}) => {
    const text = await server.call(`browser_${tool}`, input);
    if (process.env.VERBOSE) console.error(`> ${tool} ${JSON.stringify(input)} (${tokens(text)} tokens)\n${text}\n`);
    agent.calls++;
    agent.tokens += tokens(text);
    agent.seen = /^URL: /m.test(text) ? text : `${text}\n${agent.seen}`;
    agent.last = text;
    return text;
  };
  /** A ref from what the agent has been told of this page; failing that it has to look, which costs a call. */
  agent.ref = async (role, name, after = '') => {
    const find = () => {
      const lines = agent.seen.slice(Math.max(0, agent.seen.indexOf(after))).split('\n');
      return /ref=(e\d+)/.exec(lines.find((line) => line.trim().startsWith(`- ${role} ${name}`)) ?? '')?.[1];
    };
    if (!find()) await agent.call('snapshot', { query: name.replaceAll('"', '') });
    return find() ?? assert.fail(`No ${role} ${name} in:\n${agent.seen}`);
  };
  /** Steps of `[tool, input]`, none of which needs the result of another. */
  agent.inTurn = async (...steps) => {
    if (batches)
      return agent.call('batch', {
        steps: steps.map(([tool, input]) => ({ tool: `browser_${tool}`, arguments: input })),
      });
    for (const step of steps) await agent.call(...step);
  };
  agent.clickStep = async (...what) => ['click', { target: await agent.ref(...what) }];
  agent.click = async (...what) => agent.call(...(await agent.clickStep(...what)));
  agent.signIn = async (user, password, button) => {
    const fields = [
      { target: await agent.ref('textbox', user), value: LOGIN.user },
      { target: await agent.ref('textbox', password), value: LOGIN.password },
    ];
    await agent.inTurn(['fill_form', { fields }], await agent.clickStep('button', button));
  };
  return agent;
}

const JOBS = {
  gitea: {
    title: 'Gitea: sign in, file an issue with a label, comment',
    async run(agent, app) {
      await agent.click('link', '"Sign In"');
      await agent.signIn('"Username', '"Password"', '"Sign In"');
      await agent.click('link', '"tester/demo"');
      await agent.click('link', '"Issues 3"');
      await agent.click('link', '"New Issue"');
      await agent.inTurn(
        ['select_option', { target: await agent.ref('combobox', '"Labels"'), values: ['bug'] }],
        ['type', { target: await agent.ref('textbox', '"Title"'), text: 'Crash on save' }],
        await agent.clickStep('button', '"Create Issue"'),
      );
      await agent.inTurn(
        ['type', { target: await agent.ref('textbox', '"Leave a comment"'), text: 'Seen twice.' }],
        await agent.clickStep('button', '"Comment"'),
      );
      const issue = await giteaApi(app, 'repos/tester/demo/issues/4');
      assert.deepEqual(
        [issue.title, issue.labels.map(({ name }) => name), issue.comments],
        ['Crash on save', ['bug'], 1],
      );
    },
  },
  dokuwiki: {
    title: 'DokuWiki: sign in, add a table row, save',
    async run(agent, app) {
      const file = join(app.dir, 'data/pages/team/handbook.txt');
      const before = readFileSync(file, 'utf8');
      await agent.click('link', '"Log In"');
      await agent.signIn('"Username"', '"Password"', '"Log In"');
      await agent.click('link', '"Team handbook"');
      await agent.click('link', '"Edit this page');
      const row = '| 2    | Ben    |';
      assert.ok(agent.seen.includes(row));
      await agent.inTurn(
        [
          'type',
          { target: await agent.ref('textbox', '"wiki text"'), replace: row, text: `${row}\n| 3    | Cleo   |` },
        ],
        await agent.clickStep('button', '"Save"'),
      );
      assert.equal(readFileSync(file, 'utf8').trim(), before.replace(row, `${row}\n| 3    | Cleo   |`).trim());
    },
  },
  'node-red': {
    title: 'Node-RED: sign in, wire inject to debug, deploy',
    async run(agent, app) {
      await agent.signIn('"Username', '"Password', '"Login"');
      // The first-run tour appears when it likes. The agent learns of it from a result, or from being refused.
      await agent.inTurn(['wait_for', { text: 'Welcome to Node-RED' }], ['press_key', { key: 'Escape' }]);
      const canvas = await agent.ref('generic', '[scrollable]');
      const place = async (name, x) =>
        agent.call('drag', {
          startTarget: await agent.ref('generic', name),
          endTarget: canvas,
          endOffset: { x, y: 200 },
        });
      await place('"inject"', 150);
      const output = await agent.ref('generic', '"flow port output"');
      await place('"debug"', 450);
      await agent.inTurn(
        ['drag', { startTarget: output, endTarget: await agent.ref('generic', '"flow port input"') }],
        await agent.clickStep('link', '"Deploy"'),
      );
      assert.match(agent.last, /Successfully deployed/);
      const flows = JSON.parse(readFileSync(join(app.dir, 'flows.json'), 'utf8'));
      const byType = (type) => flows.find((node) => node.type === type);
      assert.deepEqual(byType('inject').wires, [[byType('debug').id]]);
    },
  },
  'python-docs': {
    title: 'Python docs: the default `timeout` of `sqlite3.connect`',
    async run(agent) {
      await agent.call('type', {
        target: await agent.ref('textbox', '"Quick search"'),
        text: 'sqlite3.connect',
        submit: true,
      });
      await agent.click('link', '"sqlite3.connect"');
      assert.match(agent.last, /timeout=5\.0/);
    },
  },
};

async function measure(name, batches) {
  const [app, server] = await Promise.all([startApp(name), startSitelore()]);
  const agent = createAgent(server, batches);
  await agent
    .call('navigate', { url: app.origin })
    .then(() => JOBS[name].run(agent, app))
    .finally(() => Promise.all([app.stop(), server.stop()]));
  return [agent.calls, agent.tokens];
}

const rows = [];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(JOBS))
  rows.push([JOBS[name].title, ...(await measure(name, false)), ...(await measure(name, true))]);
const total = (column) => rows.reduce((sum, row) => sum + row[column], 0);
printTable(
  'Four scripted jobs, with no memory',
  ['Job', 'Calls', 'Result tokens', 'Calls, in batches', 'Result tokens, in batches'],
  [...rows, ['All', ...[1, 2, 3, 4].map(total)]],
);
