// One repeat of the second-visit measurement: trial.mjs REPEAT DIR [bare], where REPEAT is 1, 2 or 3.
// It serves its visits in turn on DIR/socket, each to a fresh model that uses agent.mjs, and writes their calls to DIR.
// `first` learns. `second` has other values, and the drafts of `first` approved. `bare` has those values and no memory.
import { once } from 'node:events';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { installApp, startApp } from '../../e2e/support/apps.mjs';
import { install, throughTools } from '../workflows/jobs/tools.mjs';
import { JOBS, moreData } from './jobs.mjs';
import { score } from './score.mjs';

const TITLES = { redmine: 'Redmine', django: "A shop's Django admin", gitea: 'Gitea' };
const [repeat, dir, isBare] = [Number(process.argv[2]), process.argv[3], process.argv[4] === 'bare'];
const apps = [];

const readData = () =>
  Object.fromEntries(apps.map(({ name, site, app }) => [name, { ...site.data(app), ...moreData[name]?.(app) }]));

function brief(jobs) {
  const lines = apps.flatMap(({ name, app }) => [
    `${TITLES[name]}, at ${app.origin}${name === 'django' ? '/admin/' : '/'}`,
    ...jobs.flatMap((job, at) => (job.app === name ? `${at + 1}. ${job.say(...job.values)}` : [])),
  ]);
  return ['The browser is signed in to each of these.', ...lines].join('\n');
}

async function visit(name, sitelore, set) {
  const jobs = JOBS.map((job) => ({ ...job, values: job.sets[set] }));
  const restorers = await Promise.all(apps.flatMap(({ site, app }) => site.stores(app).map((store) => store.keep())));
  const [before, client, calls] = [readData(), await sitelore.connect(), []];
  async function answer({ tool, input }) {
    if (tool === 'jobs') return brief(jobs);
    if (tool === 'tools')
      return (await client.listTools())
        .map((each) => `${each.name}: ${each.description}\n  ${JSON.stringify(each.inputSchema.properties)}`)
        .join('\n');
    if (tool === 'done') return server.close() && 'Thank you.';
    const { text, isError } = await client.call(tool, input);
    calls.push({ tool, input, text, isError });
    appendFileSync(join(dir, `${name}.jsonl`), `${JSON.stringify(calls.at(-1))}\n`);
    return isError ? `ERROR ${text}` : text;
  }
  const server = createServer({ allowHalfOpen: true }, async (peer) => {
    const request = await readAll(peer.iterator({ destroyOnReturn: false }));
    peer.end(await answer(JSON.parse(request)).catch(({ message }) => message));
  }).listen(join(dir, 'socket'));
  console.log(`Serving the ${name} visit.`);
  await once(server, 'close');
  await client.close();
  console.log(JSON.stringify({ repeat, visit: name, ...score(jobs, calls, before, readData()) }));
  await Promise.all(restorers.map((restore) => restore()));
}

async function withSignedIn(work) {
  const sitelore = await install();
  try {
    for (const { site, app } of apps) await throughTools(sitelore.agent, app.origin, site.prepare);
    await work(sitelore);
  } finally {
    await sitelore.stop();
  }
}

if (![1, 2, 3].includes(repeat) || !dir) throw new Error('Give a repeat, 1 to 3, and a folder.');
rmSync(join(dir, 'socket'), { force: true });
mkdirSync(dir, { recursive: true });
try {
  for (const name of Object.keys(TITLES)) {
    const failure = installApp(name);
    if (failure) throw new Error(`${name} could not be installed: ${failure}`);
    apps.push({ name, site: await import(`../workflows/jobs/apps/${name}.mjs`), app: await startApp(name) });
    await apps.at(-1).site.seed?.(apps.at(-1).app);
  }
  await withSignedIn(async (sitelore) => {
    if (isBare) return visit('bare', sitelore, 2 * repeat - 1);
    await visit('first', sitelore, 2 * repeat - 2);
    const approved = await sitelore.reviewer.approveLearned();
    console.log(approved.map(({ key, description }) => `Approved ${key}: ${description}`).join('\n'));
    await visit('second', sitelore, 2 * repeat - 1);
  });
} finally {
  await Promise.all(apps.map(({ app }) => app.stop()));
}
