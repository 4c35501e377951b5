import { renderArrival } from '@sitelore/prompt-builder';
import { expect, test } from 'vitest';

const item = (id, kind, more) => ({
  id,
  kind,
  source: 'observed',
  text: id,
  sha256: id,
  scopes: [{ site: 'shop.example' }],
  ...more,
});
const workflow = (key, path, runs) =>
  item(key, 'workflow', {
    key,
    runs,
    description: `Does ${key}. Values: ${'value?, '.repeat(20)}last. Sends POST ${path}.`,
  });
const arrive = (path, items) => renderArrival(`https://shop.example${path}`, items, {}).text;
const offered = (text) => text.match(/(?<=^> )[\w-]+(?=: Does)/gm);

test('workflows come first, the nearest and the most used ahead', () => {
  const items = [
    item('tip', 'note', { source: 'person' }),
    workflow('refund', '/orders/*/refund'),
    workflow('restock', '/products/*', { count: 2, recent: ['done', 'done'] }),
  ];
  expect(offered(arrive('/', items))).toEqual(['restock', 'refund']);
  expect(offered(arrive('/orders/12', items))).toEqual(['refund', 'restock']);
  expect(arrive('/', items)).toMatch(/> refund.*own notes/s);
});

test("many workflows leave room for the person's note and a small map, and the rest are named, never cut", () => {
  const many = Array.from({ length: 15 }, (_, at) => workflow(`job-${at}`, '/things'));
  const map = item('map', 'map', { text: `${'- A page\n'.repeat(40)}- The last page` });
  const text = arrive('/', [...many, map, item('tip', 'note', { source: 'person', text: 'Ship on Fridays.' })]);
  expect(text.length).toBeLessThanOrEqual(2400);
  expect(text).toContain('- The last page');
  expect(text).toContain('Ship on Fridays.');
  expect(text.match(/Sends POST \/things\.$/gm)).toHaveLength(offered(text).length);
  expect(text).toMatch(/Did not fit: workflow job-\d+.*site_recall/);
});
