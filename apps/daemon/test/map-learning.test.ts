import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAP_LIMITS, siteMapSchema } from '@sitelore/site-map';
import { openSiteMemory } from '@sitelore/site-memory';
import { MapDrafts } from '@sitelore/site-tools/maps';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SelfCheck } from '../../../packages/site-tools/src/self-check.js';

const origin = 'https://desk.example';
const PARTS = { pages: [{ path: '/', title: 'Desk' }], routes: [{ path: '/handbook', label: 'How we work' }] };

async function mappedSite(mayLearn = () => true) {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-map-learning-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const memory = await openSiteMemory({ dir: join(dir, 'memory') });
  const { review } = memory;
  const drafts = new MapDrafts(join(dir, 'maps'), async () => memory);
  const crawl = (parts = {}, hiddenByRobots = []) => {
    const map = siteMapSchema.parse({ format: 1, origin, ...PARTS, ...parts });
    return drafts.stage({ map, samples: [], warnings: [], hiddenByRobots });
  };
  const approve = ({ id, sha256 }) => review.approve(id, { sha256 });
  await approve(await crawl());

  const check = new SelfCheck(async () => memory, mayLearn);
  // Nobody waits for a check, so a test has to watch for its end.
  const learning = vi.spyOn(check, 'learn');
  async function visit(path, status = 200) {
    const find = async () => ({ url: origin + path, status, asksToSignIn: false, found: [] });
    check.after({ id: 'client' }, find, 'browser_navigate', origin + path.split('?')[0]);
    await new Promise(setImmediate);
    await Promise.all(learning.mock.results.map(({ value }) => value));
    return review.drafts();
  }
  const recall = async () => (await memory.agent.recall({ url: origin })).text;
  return { review, drafts, crawl, approve, visit, recall };
}

test('the pages that clients reach make one draft, which no agent gets until it is approved', async () => {
  const { review, approve, visit, recall, crawl } = await mappedSite();
  const [active] = await review.active({ url: origin });
  await review.edit(active.id, { text: `${active.text}\nAsk Finance before a refund.` });
  expect(await visit('/')).toEqual([]);
  expect(await visit('/orders/4711', 404)).toEqual([]);
  await Promise.all([visit('/invoices/4711?note=kettle'), visit('/customers/ana-lopez')]);
  const [draft, ...others] = await visit('/invoices/4712');
  expect(others).toEqual([]);
  expect(draft.replaces).toEqual([active.id]);
  for (const kept of ['/invoices/:id', '/customers/:customer', 'Ask Finance']) expect(draft.text).toContain(kept);
  expect(draft.content).not.toMatch(/\/4711|kettle|lopez/);

  expect(await recall()).not.toContain('/invoices/:id');
  await approve(draft);
  expect(await recall()).toContain('/invoices/:id');
  expect(await visit('/invoices/9')).toEqual([]);
  expect((await review.draft((await crawl()).id)).text).toContain('/invoices/:id');
});

test('a place that was rejected or struck is not staged again, and others still are', async () => {
  const { review, drafts, visit } = await mappedSite();
  await review.reject((await visit('/tags/1'))[0].id);
  expect(await visit('/tags/2')).toEqual([]);
  await visit('/orders/1');
  const [{ id, sha256, text }] = await visit('/invoices/1');
  await drafts.strike(id, { sha256, lines: text.split('\n').filter((line) => /orders|handbook/.test(line)) });
  await visit('/orders/2');
  const [draft] = await visit('/tickets/1');
  expect(draft.text).toMatch(/tickets[\s\S]*invoices/);
  expect(draft.text).not.toMatch(/tags|orders|handbook/);
});

test('nothing is learned while learning is off, and only so much while it is on', async () => {
  let isOn = false;
  const { visit } = await mappedSite(() => isOn);
  expect(await visit('/orders/1')).toEqual([]);
  isOn = true;
  for (const first of ['orders', 'invoices', 'tickets'])
    for (const second of ['items', 'notes', 'files', 'tasks', 'events', 'comments'])
      await visit(`/${first}/1/${second}`);
  const [draft] = await visit('/');
  expect(draft.data.work).toHaveLength(MAP_LIMITS.learnedPlaces);
});

test('a new crawl takes the place of a learned draft, and of one that robots.txt cut short', async () => {
  const { crawl, visit } = await mappedSite();
  expect(await visit('/orders/1')).toHaveLength(1);
  const cut = await crawl({ gaps: ['robots'] }, ['/orders']);
  expect(cut.robotsHide).toMatch(/robots.txt .*: \/orders\.$/);
  expect(await visit('/invoices/1')).toMatchObject([{ id: cut.id }]);
  const whole = await crawl({ routes: [{ path: '/orders' }] });
  expect(whole.robotsHide).toBeUndefined();
  expect(await visit('/')).toMatchObject([{ id: whole.id }]);
});
