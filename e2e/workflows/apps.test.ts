// A sample of the workflow benchmarks on real apps.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installApp, startApp } from '../support/apps.mjs';
import { ALLOW_ALL, createInstallation } from '../support/installation.js';
import { agentOn } from './agent.mjs';
import { reviewerOf } from './reviewer.mjs';
import { gitea, learn } from './steady.mjs';
import { acrossUpgrade, judgeRun, UPGRADES } from './upgrades.mjs';

const noGitea = installApp('gitea');
const noSwagger = UPGRADES['swagger-ui'].versions.map((version) => installApp('swagger-ui', version)).find(Boolean);

let sitelore;
let agent;
let reviewer;
beforeAll(async () => {
  sitelore = createInstallation({ policy: ALLOW_ALL });
  agent = agentOn((await sitelore.connect()).ok);
  reviewer = await reviewerOf(sitelore.home);
});
afterAll(async () => {
  await reviewer?.close();
  await sitelore.remove();
});

test.skipIf(noSwagger)('a job recorded on Swagger UI 3 runs on Swagger UI 5', async () => {
  expect(await acrossUpgrade(agent, reviewer, 'swagger-ui', ['filter-orders'])).toMatchObject([{ verdict: 'right' }]);
});

test.skipIf(noGitea)('a Gitea issue is filed, labelled and commented on in one call with a short result', async () => {
  const app = await startApp('gitea');
  onTestFinished(app.stop);
  const name = 'issue-with-comment';
  await gitea.prepare(agent, app);
  await learn(agent, reviewer, gitea, app, name);
  const { verdict, text } = await judgeRun(agent, gitea, app, name, gitea.jobs[name], gitea.jobs[name].valuesFor(1));
  expect(verdict, text).toBe('right');
  expect(text.length).toBeLessThan(700);
});
