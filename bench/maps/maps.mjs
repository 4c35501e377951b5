// Maps three real sites with no model, and asks the map 30 questions. Against that: following links to the same pages.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { LOGIN, startApp } from '../../e2e/support/apps.mjs';
import { startSitelore } from '../pages/contenders.mjs';
import { printTable, timed, tokens } from '../pages/measure.mjs';
import { GIVEN, QUESTIONS } from './questions.mjs';
import { ROUTES } from './routes.mjs';
import { holds } from './score.mjs';

const SITELORE = fileURLToPath(new URL('../../bin/sitelore', import.meta.url));
const NAMES = { gitea: 'Gitea, signed in', dokuwiki: 'DokuWiki', 'python-docs': 'Python docs' };

async function signIn(server, origin) {
  await server.navigate(`${origin}/user/login`);
  await server.fill('#user_name', LOGIN.user);
  await server.call('browser_type', { target: '#password', text: LOGIN.password, submit: true });
}

/** The calls and tokens of the shortest way from the front page, whose own loading is not counted. */
async function follow(server, origin, steps) {
  await server.navigate(origin);
  const results = [];
  for (const step of steps) {
    const [target, text] = [step].flat();
    results.push(await (text ? server.call('browser_type', { target, text, submit: true }) : server.click(target)));
  }
  return { calls: steps.length, tokens: tokens(results.join('\n')) };
}

const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

async function measure(name, server) {
  const sitelore = async (...args) =>
    (
      await promisify(execFile)(process.execPath, [SITELORE, ...args], {
        env: { ...process.env, SITELORE_HOME: server.home },
      })
    ).stdout;
  const { origin, dir, stop } = await startApp(name);
  try {
    if (name === 'gitea') await signIn(server, origin);
    const followed = [];
    const direct = [];
    for (const { url } of QUESTIONS[name]) {
      followed.push(await follow(server, origin, ROUTES[url]));
      await server.navigate(origin);
      direct.push({ calls: 1, tokens: tokens(await server.navigate(origin + url)) });
    }
    const log = () => readFileSync(join(dir, 'access.log'), 'utf8');
    const logged = log().length;
    const { result, ms } = await timed(() => sitelore('map', origin, '--headless', '--json'));
    assert.match(log().slice(logged), /GET \/robots.txt/);
    assert.doesNotMatch(log().slice(logged), /\b(?:POST|PUT|PATCH|DELETE) \/|logout/);
    if (name === 'gitea') assert.match(await server.navigate(`${origin}/user/settings`), /Full Name/);
    const { id, sha256, pages } = JSON.parse(result);
    await sitelore('review', 'approve', id, '--sha256', sha256);
    const delivered = /# Site memory[\s\S]*/.exec(await server.navigate(origin))?.[0];
    assert.ok(delivered, 'the map was not delivered');
    if (process.env.VERBOSE) console.error(delivered);

    const isHeld = QUESTIONS[name].map(({ url }) => holds(delivered, url, GIVEN));
    // A question that the map cannot answer is still answered by following links.
    const mapped = isHeld.map((held, at) => (held ? direct : followed)[at]);
    return {
      row: [
        NAMES[name],
        (ms / 1000).toFixed(1),
        pages.length,
        `${isHeld.filter(Boolean).length} of ${isHeld.length}`,
        tokens(delivered),
        `${sum(mapped, 'calls')} / ${sum(followed, 'calls')}`,
        `${sum(mapped, 'tokens').toLocaleString('en-US')} / ${sum(followed, 'tokens').toLocaleString('en-US')}`,
      ],
      missed: QUESTIONS[name].filter((_, at) => !isHeld[at]),
    };
  } finally {
    await stop();
  }
}

const server = await startSitelore();
const results = [];
try {
  for (const name of Object.keys(QUESTIONS)) results.push(await measure(name, server));
} finally {
  await server.stop();
}
printTable(
  'Site maps',
  [
    'Site',
    'Seconds to map',
    'Pages read',
    'Answered',
    "The map's tokens",
    'Calls: map / links',
    'Result tokens: map / links',
  ],
  results.map(({ row }) => row),
);
const missed = results.flatMap((result) => result.missed).map(({ url }) => `\`${url}\``);
console.log(`Not in the maps: ${missed.join(', ') || 'none'}.\n`);
