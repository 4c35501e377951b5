// Fifty runs on apps that have not changed, and the cost of one beside @playwright/mcp. Argument: runs of each app.
import assert from 'node:assert/strict';
import { LOGIN, startApp } from '../../e2e/support/apps.mjs';
import { dokuwiki, gitea, learn } from '../../e2e/workflows/steady.mjs';
import { judgeRun } from '../../e2e/workflows/upgrades.mjs';
import { CONTENDERS, installPeers } from '../pages/contenders.mjs';
import { median, printTable, timed, tokens } from '../pages/measure.mjs';
import { count, withSitelore } from './session.mjs';

const RUNS = Number(process.argv[2] ?? 25);
const ROUNDS = 5;

/** With the form's address known: open it, look once, fill both fields in one call, and click. */
async function stepByStep(peer, { origin }, { title, body }) {
  const results = [await peer.navigate(`${origin}/tester/demo/issues/new`), await peer.snapshot()];
  const refOf = (name) => peer.refOf(results[1].split('\n').find((line) => line.includes(name)));
  const fields = [
    { name: 'Title', type: 'textbox', target: refOf('textbox "Title"'), value: title },
    { name: 'Body', type: 'textbox', target: refOf('textbox "Leave a comment"'), value: body },
  ];
  results.push(await peer.call('browser_fill_form', { fields }), await peer.click(refOf('button "Create Issue"')));
  return results;
}

async function costs(agent, app) {
  installPeers();
  const peer = await CONTENDERS['@playwright/mcp']();
  const job = gitea.jobs['new-issue'];
  const ways = {
    'Sitelore, `site_run`': async (values) => [await agent.call('site_run', { name: 'new-issue', values })],
    '@playwright/mcp, step by step': (values) => stepByStep(peer, app, values),
  };
  const samples = Object.keys(ways).map(() => []);
  try {
    await peer.navigate(`${app.origin}/user/login`);
    await peer.fill('#user_name', LOGIN.user);
    await peer.call('browser_type', { target: '#password', text: LOGIN.password, submit: true });
    // The first round only warms both browsers' caches.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, way] of Object.values(ways).entries()) {
        const values = job.valuesFor(100 + round * 2 + index);
        const wanted = job.after(await gitea.state(app), values);
        const { result, ms } = await timed(() => way(values));
        assert.deepEqual(await gitea.state(app), wanted);
        if (round > 0) samples[index].push({ calls: result.length, tokens: tokens(result.join('\n')), ms });
      }
    }
  } finally {
    await peer.stop();
  }
  const [ours, theirs] = samples.map((all) =>
    ['calls', 'tokens', 'ms'].map((part) => median(all.map((sample) => sample[part]))),
  );
  const [us, them] = Object.keys(ways);
  return [
    [us, ...ours],
    [them, ...theirs],
    ['Ratio', ...ours.map((value, index) => (value / theirs[index]).toFixed(2))],
  ];
}

const rows = [];
let costRows;
await withSitelore(async (agent, reviewer) => {
  for (const [appName, site] of Object.entries({ gitea, dokuwiki })) {
    const app = await startApp(appName);
    try {
      await site.prepare(agent, app);
      const names = Object.keys(site.jobs);
      for (const name of names) await learn(agent, reviewer, site, app, name);
      const results = [];
      for (let run = 1; run <= RUNS; run++) {
        const name = names[run % names.length];
        results.push(await judgeRun(agent, site, app, name, site.jobs[name], site.jobs[name].valuesFor(run)));
        if (results.at(-1).verdict !== 'right') console.error(results.at(-1).text);
      }
      rows.push([
        appName,
        names.join(', '),
        RUNS,
        ...['right', 'stopped', 'wrong'].map((verdict) => count(results, verdict)),
      ]);
      if (site === gitea) costRows = await costs(agent, app);
    } finally {
      await app.stop();
    }
  }
});
printTable('Replayed on an unchanged app', ['App', 'Jobs', 'Runs', 'Right', 'Stopped', 'Wrong'], rows);
printTable('Creating a Gitea issue', ['Way', 'Calls', 'Result tokens', 'ms'], costRows);
