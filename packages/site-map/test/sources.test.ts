import { gzipSync } from 'node:zlib';
import { readLlmsTxt, readRobots, readSitemap } from '@sitelore/site-map';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const origin = 'https://shop.example';
const urlset = (...locs) =>
  `<?xml version="1.0"?>\n<urlset>${locs.map((loc) => `<url><loc>${loc}</loc></url>`).join('\n')}</urlset>`;
const SAVED = {
  plain: (text) => Buffer.from(text),
  'BOM and CRLF': (text) => Buffer.from(`\ufeff\r\n${text.replaceAll('\n', '\r\n')}`),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
};

test.each(Object.entries(SAVED))('robots.txt and sitemaps read the same as %s', async (_, save) => {
  const rules =
    'user-agent: *\nDisallow: /\n\nUSER-AGENT: sitelore # us\nDisallow: /help\nAllow: /help/faq\nDisallow: /*.cgi$';
  const { allows } = readRobots(origin, { status: 200, bytes: save(rules) });
  expect(['/', '/help', '/help/faq/1', '/a.cgi'].map((path) => allows(origin + path))).toEqual([
    true,
    false,
    true,
    false,
  ]);
  const xml = save(urlset(` ${origin}/a?b=1&c=2&amp;d=3 `, `<![CDATA[${origin}/b]]>`));
  for (const bytes of [xml, gzipSync(xml), save(`${origin}/a?b=1&c=2&d=3\n\n${origin}/b`)])
    expect((await readSitemap(bytes)).pages).toEqual([`${origin}/a?b=1&c=2&d=3`, `${origin}/b`]);
});

test('a missing robots.txt allows all, and a failing one nothing', () => {
  const allows = (status) => readRobots(origin, { status, bytes: new Uint8Array() }).allows(`${origin}/`);
  expect([404, 200, 503, 0].map(allows)).toEqual([true, true, false, false]);
});

test.each([
  ['a gzip bomb', () => gzipSync(urlset(`${origin}/a`).replace('</urlset>', ' '.repeat(60_000_000))), /over 4 MB/, 1],
  ['an entity bomb', () => `<!DOCTYPE x [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><urlset>&b;</urlset>`, /entities/, 0],
  ['a cut file', () => urlset(`${origin}/a`, `${origin}/b`).slice(0, -30), /well-formed/, 1],
  ['endless nesting', () => '<a>'.repeat(100_000), /deeply/, 0],
  ['too many addresses', () => urlset(...Array(6000).fill(`${origin}/a`)), /over 5000/, 5000],
])('%s ends with what could be read', async (_, make, fault, count) => {
  const sitemap = await readSitemap(Buffer.from(make()));
  expect(sitemap.fault).toMatch(fault);
  expect(sitemap.pages).toHaveLength(count);
});

test('no bytes make a reader throw', async () => {
  const start = fc.constantFrom([], [0x1f, 0x8b, 8], [0xff, 0xfe], [...Buffer.from('<urlset><url><loc>')]);
  await fc.assert(
    fc.asyncProperty(start, fc.uint8Array(), async (first, rest) => {
      const bytes = Uint8Array.from([...first, ...rest]);
      expect((await readSitemap(bytes)).bytes).toBeLessThan(5_000_000);
      expect(readRobots(origin, { status: 200, bytes }).allows(`${origin}/`)).toBe(true);
    }),
    { seed: 7 },
  );
});

test("llms.txt gives the site's own pages, less the optional ones", () => {
  const text =
    '# Shop\n## Docs\n- [Returns](/returns.md): how\n- [Away](https://other.example/)\n## Optional\n- [Old](/old)';
  expect(readLlmsTxt(text, origin)).toEqual([{ url: `${origin}/returns`, label: 'Returns', place: 'menu' }]);
});
