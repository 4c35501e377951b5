import { applyReport, crawl, inferTemplates, matchesTemplate, validateMap } from '@sitelore/site-map';
import { expect, test } from 'vitest';

const origin = 'https://app.example';
const link =
  (place) =>
  (path, label = '') => ({ url: origin + path, label, place });
const [menu, row] = [link('menu'), link('row')];

/** `pageAt` gives the parts of a page's survey, or nothing for a 404. */
function siteOf(pageAt, files = {}) {
  const opened = [];
  const driver = {
    fetch: async (url) => {
      const file = files[url.slice(origin.length)];
      return { status: typeof file === 'string' ? 200 : (file ?? 404), bytes: Buffer.from(String(file)) };
    },
    async visit(url) {
      opened.push(url.slice(origin.length));
      const page = pageAt(opened.at(-1));
      const blank = {
        url,
        title: '',
        heading: '',
        asksToSignIn: false,
        links: [],
        landmarks: [],
        controls: [],
        forms: [],
      };
      return { survey: { ...blank, ...page }, status: page ? 200 : 404, blockedWrites: 0 };
    },
  };
  return { opened, map: (options) => crawl(driver, { url: `${origin}/`, ...options }) };
}

test.each([
  [[row('/ana/notes-app', 'ana/notes-app'), menu('/explore')], '/ana/notes-app/issues/12', '/:owner/:name/issues/:id'],
  [[], '/doku.php?do=revisions&id=a:b&sort=up', '/doku.php?id=:id&do=revisions'],
  [[row('/users/ana-lopez')], '/users/ana-lopez/settings', '/users/:user/settings'],
  [[menu('/prefs/colours'), menu('/prefs/fonts'), menu('/prefs/sounds')], '/prefs/fonts', '/prefs/fonts'],
  [[row('/library/os.html')], '/library/os.html#os.stat', '/library/:name.html'],
  [
    ['Ana_Lopez', 'Ben', 'Chen'].map((name) => row(`/index.php?page=${name}`)),
    '/index.php?page=Ben',
    '/index.php?page=:page',
  ],
  [['x7Kq', 'p2Lm', 'z9Tt'].map((id) => row(`/play?clip=${id}`)), '/play?clip=x7Kq', '/play?clip=:clip'],
  [[1, 2, 3].map((n) => row(`/list?page=${n}`)), '/list?page=2', '/list'],
  [[], '/#/orders/7?open=1', '/#/orders/:id'],
  [[], '/app.html#!/orders', '/app.html#!/orders'],
  [[], '/d/0b7e3c1a-52f1-4c0e-9d57-1f2a3b4c5d6e/', '/d/:id/'],
])('template %#', (links, path, template) => {
  expect(inferTemplates([...links, row(path)]).of(origin + path)).toBe(template);
  expect(matchesTemplate(template, origin + path)).toBe(true);
  expect(matchesTemplate(template, `${origin}/something/else/again`)).toBe(false);
});

test('each kind is sampled once, actions never, and what the rows say stays out', async () => {
  const people = ['Ana Lopez', 'Ben Okafor', 'Chen Wei'];
  const nav = [
    menu('/people', 'People (3)'),
    menu('/me', 'Dana Whitfield'),
    menu('/x7', 'Log out'),
    menu('/doc?id=1&do=edit', 'Edit'),
  ];
  const site = siteOf((path) => ({
    title: path.startsWith('/people/') ? 'Ana Lopez' : 'Dana Whitfield - Directory',
    controls: ['Call Ana', 'Export'],
    links: [
      ...nav,
      ...people.flatMap((name, n) => [row(`/people/${name.replace(' ', '-')}`, name), row(`/op/${n}`, 'Delete')]),
    ],
  }));
  const crawled = await site.map();
  const { map, text } = validateMap(crawled.map);
  expect(site.opened.toSorted()).toEqual(['/', '/me', '/people', '/people/Ana-Lopez']);
  expect(text).toMatch(/\/people People[\s\S]*\/doc\?id=:id&do=edit[\s\S]*Export/);
  expect(JSON.stringify(map)).not.toMatch(/Ana|Lopez|Okafor|Dana|Whitfield/);

  const quirks = ['Lists load late.', 'Ben Okafor has no page.', 'Write to dana@app.example.'];
  const reported = applyReport(map, { summary: "Dana Whitfield's contacts", quirks }, crawled);
  expect(reported.map).toMatchObject({ summary: undefined, quirks: ['Lists load late.'] });
  expect(reported.warnings).toEqual([expect.stringContaining('Dropped 3')]);
});

test('an endless calendar is one kind of page, and endless kinds stop at the limit or the time', async () => {
  let n = 0;
  const calendar = siteOf(() => ({ links: [menu(`/calendar/2031/${++n}`), menu(`/agenda?month=${n}`)] }));
  await calendar.map();
  expect(calendar.opened).toHaveLength(3);
  const maze = siteOf((path) => ({ links: ['docs', 'help'].map((next) => menu(`${path}${next}/`)) }));
  expect((await maze.map({ pages: 1000 })).map.pages).toHaveLength(40);
  expect((await maze.map({ now: () => ++n * 100_000 })).map.gaps).toEqual(['time']);
});

test('robots.txt is obeyed unless overridden, and its sitemaps and llms.txt are read', async () => {
  const files = {
    '/robots.txt': `User-agent: *\nDisallow: /private\nSitemap: ${origin}/index.xml`,
    '/index.xml': `<sitemapindex>${['index', 'a'].map((name) => `<sitemap><loc>${origin}/${name}.xml</loc></sitemap>`).join('')}</sitemapindex>`,
    '/a.xml': `<urlset><url><loc>${origin}/orphan</loc></url><url><loc>https://other.example/x</loc></url></urlset>`,
    '/llms.txt': '# App\n- [Guide](/guide)',
  };
  const site = siteOf(() => ({ links: [menu('/private')] }), files);
  expect((await site.map()).map.gaps).toEqual(['robots']);
  expect(site.opened.toSorted()).toEqual(['/', '/guide', '/orphan']);
  files['/robots.txt'] = 'User-agent: *\nDisallow: /';
  await expect(site.map()).rejects.toThrow(/disallows everything/);
  await site.map({ ignoreRobots: true });
  expect(site.opened).toContain('/private');
});

test('a sign-in wall is a clear refusal at the start, and a gap later', async () => {
  const wall = { url: `${origin}/login`, asksToSignIn: true };
  await expect(siteOf(() => wall).map()).rejects.toMatchObject({ code: 'sign_in' });
  const { map } = await siteOf((path) => (path === '/' ? { links: [menu('/admin')] } : wall)).map();
  expect(map).toMatchObject({ gaps: ['sign_in'], pages: [{ path: '/' }], routes: [{ path: '/admin' }] });
});

test.each(['/login?next=/', '/users/sign_in', '/#/signin'])('a wall at %s needs no password field', async (path) => {
  const wall = { url: origin + path };
  await expect(siteOf(() => wall).map()).rejects.toMatchObject({ code: 'sign_in' });
  const movedTo = (page) => siteOf((at) => (at === '/' ? { links: [menu('/admin')] } : page)).map();
  expect((await movedTo(wall)).map).toMatchObject({ gaps: ['sign_in'], pages: [{ path: '/' }] });
  expect((await movedTo({ url: `${origin}/admin/login-history` })).map.gaps).toEqual([]);
});

test('a first page that redirects to a disallowed one names robots.txt', async () => {
  const site = siteOf(() => ({ url: `${origin}/app` }), { '/robots.txt': 'User-agent: *\nDisallow: /app' });
  await expect(site.map()).rejects.toMatchObject({ code: 'robots' });
  expect((await site.map({ ignoreRobots: true })).map.pages).toMatchObject([{ path: '/app' }]);
});

test('a huge robots.txt against a huge sitemap ends in a partial map', async () => {
  const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');
  const site = siteOf(() => ({}), {
    '/robots.txt': `User-agent: *\nDisallow: /old\n${lines(20_000, (n) => `Disallow: /*a*${n}x`)}`,
    '/sitemap.xml': `${origin}/help\n${lines(4_000, (n) => `${origin}/old/${'a'.repeat(150)}/${n}`)}`,
  });
  const { map, warnings } = await site.map();
  expect(site.opened).toEqual(['/', '/help']);
  expect(map.gaps).toEqual(['robots']);
  expect(warnings).toEqual([expect.stringContaining('too long to apply')]);
});

test('a password field on the first page is a wall only if the page is for signing in', async () => {
  const startingAt = (first) => siteOf((path) => (path === '/' ? { asksToSignIn: true, ...first } : {})).map();
  const links = [menu('/topics'), menu('/register')];
  expect((await startingAt({ title: 'Garden forum', links })).map.gaps).toEqual([]);
  expect((await startingAt({ title: 'Sign in', links })).map.gaps).toEqual(['sign_in']);
  await expect(startingAt({ controls: ['Log in'], links: links.slice(1) })).rejects.toMatchObject({ code: 'sign_in' });
});
