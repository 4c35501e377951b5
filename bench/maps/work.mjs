// Maps four signed-in apps, and counts the places where work is done at the start of each map. Arguments choose apps.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startApp } from '../../e2e/support/apps.mjs';
import { startSitelore } from '../pages/contenders.mjs';
import { printTable } from '../pages/measure.mjs';
import { differences, readAll } from '../writes/stores.mjs';
import { PLACES } from './places.mjs';
import { holds } from './score.mjs';

const SITELORE = fileURLToPath(new URL('../../bin/sitelore', import.meta.url));
/** What is left of an arrival's budget beside its headings and a few workflows. */
const START_CHARS = 1_500;

async function measure(app, server) {
  const env = { ...process.env, SITELORE_HOME: server.home };
  const sitelore = async (...args) =>
    JSON.parse((await promisify(execFile)(process.execPath, [SITELORE, ...args, '--json'], { env })).stdout);
  const { name, start, given, pages, storesDefaultsIn } = PLACES[app];
  const { site } = await import(`../writes/apps/${app}.mjs`);
  const running = await startApp(app);
  try {
    for (const [tool, input] of site.prepare)
      await server.call(tool, input.url ? { url: running.origin + input.url } : input);
    await server.navigate('about:blank');
    const stores = site.stores(running);
    const rows = [];
    for (const flag of ['--obey-robots', '--ignore-robots']) {
      const before = await readAll(stores);
      const map = await sitelore('map', running.origin + start, '--headless', '--screenshots', '0', flag);
      const { text, data } = await sitelore('review', 'show', map.id);
      if (process.env.VERBOSE) console.error(text, map.warnings);
      const held = (part) => `${pages.filter((url) => holds(part, url, given)).length} of ${pages.length}`;
      const changed = differences(before, await readAll(stores));
      if (changed.some((table) => table !== storesDefaultsIn)) process.exitCode = 1;
      rows.push([
        flag === '--obey-robots' ? name : `${name}, \`${flag}\``,
        map.pages.length,
        held(map.pages.map(({ template }) => `- ${template}`).join('\n')),
        held(text.slice(0, text.lastIndexOf('\n', START_CHARS))),
        held(text),
        text.length,
        changed.join(', ') || 'None',
      ]);
      if (!data.gaps.includes('robots')) break;
    }
    return rows;
  } finally {
    await running.stop();
  }
}

const server = await startSitelore();
const rows = [];
try {
  for (const app of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PLACES))
    rows.push(...(await measure(app, server)));
} finally {
  await server.stop();
}
printTable(
  'Places of work',
  [
    'App',
    'Pages read',
    'Places read',
    'In the first 1,500 characters',
    'In the whole map',
    'Characters',
    'Tables changed',
  ],
  rows,
);
