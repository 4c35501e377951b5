import { readFileSync } from 'node:fs';
import { addPlace, crawl, placeToLearn, renderMap, siteMapSchema, strikeLines, validateMap } from '@sitelore/site-map';
import { expect, test } from 'vitest';

const origin = 'https://app.example';
const link =
  (place) =>
  (path, label = 'Wort', cue = undefined) => ({ url: origin + path, label, place, cue });
const [menu, row, body] = ['menu', 'row', 'body'].map(link);
const rows = (path) => ['Ana Lopez', 'Ben Okafor', 'Chen Wei'].map((name, n) => row(path.replace('N', n + 1), name));

const HOME = '/teams/north';
const ADMIN = ['/users', '/groups', '/plans', '/policies', '/integrations'];
const MENU = ['/admin', '/help', HOME, `${HOME}/activity`, `${HOME}/orders`, `${HOME}/work_logs`].map((path) =>
  menu(path),
);
const LINKS = {
  '/admin': ADMIN.flatMap((path) => [menu(path), body(`${path}/new`), ...rows(`${path}/N`)]),
  [HOME]: [menu(`${HOME}/work_logs/new`, 'Log work', 'aside')],
  [`${HOME}/orders`]: [...rows('/orders/N'), body(`${HOME}/orders/new`), menu(`${HOME}/orders?author_id=3`)],
  [`${HOME}/work_logs`]: rows(`${HOME}/work_logs/N/change`),
};

async function crawlOf({ robots = '', links = [], ...options } = {}) {
  const opened = [];
  const page = { title: '', heading: '', asksToSignIn: false, landmarks: [], controls: [], forms: [] };
  const driver = {
    fetch: async (url) => ({ status: url.endsWith('/robots.txt') ? 200 : 404, bytes: Buffer.from(robots) }),
    async visit(url) {
      opened.push(url.slice(origin.length));
      const survey = { ...page, url, links: [...MENU, ...links, ...(LINKS[opened.at(-1)] ?? [])] };
      return { survey, status: 200, blockedWrites: 0 };
    },
  };
  const crawled = await crawl(driver, { url: origin + HOME, ...options });
  return { ...crawled, ...validateMap(crawled.map), opened };
}

test('lists, a record and the forms that add one are read before administration, and given first', async () => {
  const few = await crawlOf({ pages: 6 });
  const work = [`${HOME}/orders`, `${HOME}/orders/new`, `${HOME}/work_logs`, `${HOME}/work_logs/new`];
  expect(few.opened.toSorted()).toEqual(['/orders/1', HOME, ...work]);

  const { text, map, opened } = await crawlOf({ pages: 40 });
  const [first, rest] = text.split('Pages:');
  expect(map.work.toSorted()).toEqual(['/orders/:id', ...work, `${HOME}/work_logs/:id/change`].sort());
  for (const path of map.work) expect(first).toContain(`- ${path}`);
  expect(rest).toContain('- /groups/new');
  expect(opened.filter((path) => /change|author_id/.test(path))).toEqual([]);
  expect(text).not.toContain('author_id');
});

test('main pages that robots.txt hides are named, unless it is overridden or the site offers to sign in', async () => {
  const robots = `User-agent: *\nDisallow: ${HOME}/orders\nDisallow: /logout\nDisallow: /old`;
  const links = [menu('/logout', 'Sign out'), body('/old')];
  expect((await crawlOf({ robots, links })).hiddenByRobots).toEqual([`${HOME}/orders`]);
  expect((await crawlOf({ robots, links, ignoreRobots: true })).hiddenByRobots).toEqual([]);
  expect((await crawlOf({ robots, links: [menu('/login')] })).hiddenByRobots).toEqual([]);
});

const MAP = siteMapSchema.parse({
  format: 1,
  origin,
  pages: ['/', '/orders', '/orders/:id', '/projects/ops/time_entries'].map((path) => ({ path, title: 'Page' })),
  routes: ['/projects/:project', '/projects/:project/:path', '/orders/:id/edit', '/help'].map((path) => ({ path })),
});

test.each([
  ['/invoices/77?note=kettle#total', '/invoices/:id'],
  ['/orders/5/time_entries/new?back=/orders/5', '/orders/:id/time_entries/new'],
  ['/projects/kettle/time_entries', '/projects/:project/time_entries'],
  ['/users/ana-lopez/settings', '/users/:user/settings'],
  ['/search/invoice', '/search/:name'],
  ['/orders/5/edit', '/orders/:id/edit'],
  ['/admin/post.php?post=11&action=edit', '/admin/post.php?post=:post&action=edit'],
  ['/#/tickets/4', '/#/tickets/:id'],
  ['/orders/6', undefined],
  ['/orders?author_id=3&q=kettle', undefined],
  ['/help', undefined],
  ['/kettle', undefined],
  ['/orders/5/blue-kettle', undefined],
  ['/index.php?view=kettle', undefined],
  ['/password/hunter-two', undefined],
  ['/invoices?token=9f8e7d6c5b4a', undefined],
  ['/orders/5/delete', undefined],
  ['/login', undefined],
])('from a visit to %s, a map learns %s', (path, template) => {
  expect(placeToLearn(MAP, { url: origin + path })).toBe(template);
});

test("an unknown word is learned if the page's menu links to it, and nothing from another origin", () => {
  expect(placeToLearn(MAP, { url: `${origin}/lager/7` })).toBeUndefined();
  expect(placeToLearn(MAP, { url: `${origin}/lager/7`, inMenu: ['/lager'] })).toBe('/lager/:id');
  expect(placeToLearn(MAP, { url: 'https://app.example:8443/invoices/7' })).toBeUndefined();
});

test('a stored map with no places of work gains one and loses it again, with its text as it was', () => {
  const map = siteMapSchema.parse(JSON.parse(readFileSync(new URL('fixtures/map-v1.json', import.meta.url), 'utf8')));
  const added = addPlace(map, renderMap(map), '/refunds/:id');
  expect(added.text).toContain('Work:\n- /refunds/:id (agents went here)\n');
  expect(renderMap(added.map)).toBe(added.text);
  expect(strikeLines(added.map, added.text, [added.line]).text).toBe(renderMap(map));
});
