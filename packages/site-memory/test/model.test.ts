import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, open, refusal, scratchDir } from './support.js';

const SITES = ['shop.example', 'eu.shop.example', 'myshop.example'];
const reaches = (scope, site) => site === scope || site.endsWith(`.${scope}`);
const related = (a, b) => reaches(a, b) || reaches(b, a);

/** The reference: a plain list of items, with no files, log or cache. */
class Model {
  items = [];

  active = (site) => this.items.filter((item) => item.state === 'active' && reaches(item.site, site));
  holders = ({ site, text }) => this.items.filter((item) => item.tombstone === text && related(item.site, site));
  twin = (state, { site, text }) =>
    this.items.find((item) => item.state === state && item.site === site && item.text === text);

  writtenByPerson(item) {
    for (const holder of this.holders(item)) holder.tombstone = undefined;
    item.state = 'active';
    item.approved = true;
  }
}

/** Each runs on the real memory and on the model, which says what the outcome must be. */
const operations = {
  async propose(model, memory, { site, text }) {
    const result = memory.propose(text, { url: `https://${site}/` });
    if (model.holders({ site, text }).length > 0) return expect(await refusal(result)).toBe('tombstoned');
    if (model.twin('active', { site, text })) return expect(await refusal(result)).toBe('duplicate');
    const draft = await result;
    const twin = model.twin('staged', { site, text });
    if (twin) expect(draft.id).toBe(twin.id);
    else model.items.push({ ...draft, site, text, state: 'staged', at: memory.clock.time });
  },
  async add(model, memory, { site, text }) {
    model.items.push({ id: await memory.note(text, { site }), site, text });
    model.writtenByPerson(model.items.at(-1));
  },
  async approve(model, { review }, { item }) {
    const expected =
      item.state !== 'staged' ? 'wrong_state' : model.holders(item).length > 0 ? 'tombstoned' : 'no refusal';
    expect(await refusal(review.approve(item.id, { sha256: item.sha256 ?? '' }))).toBe(expected);
    if (expected === 'no refusal') Object.assign(item, { state: 'active', approved: true });
  },
  async reject(model, { review }, { item }) {
    if (item.state !== 'staged') return expect(await refusal(review.reject(item.id))).toBe('wrong_state');
    await review.reject(item.id);
    const accepted = model.active(item.site).some(({ text }) => text === item.text);
    Object.assign(item, { state: 'rejected', tombstone: accepted ? undefined : item.text });
  },
  async lift(_, { review }, { item }) {
    expect(await refusal(review.lift(item.id))).toBe(item.tombstone ? 'no refusal' : 'wrong_state');
    item.tombstone = undefined;
  },
  async forget(_, { review }, { item }) {
    expect(await refusal(review.forget(item.id))).toBe(item.state === 'active' ? 'no refusal' : 'wrong_state');
    if (item.state === 'active') item.state = 'retired';
  },
  async restore(model, { review }, { item }) {
    const possible = item.approved && !item.purged;
    expect(await refusal(review.restore(item.id))).toBe(possible ? 'no refusal' : 'wrong_state');
    if (possible && item.state !== 'active') model.writtenByPerson(item);
  },
  async purge(_, { review }, { item }) {
    await review.purge(item.id);
    Object.assign(item, { purged: true, state: item.state === 'rejected' ? 'rejected' : 'retired' });
  },
  async editByHand(_, { review }, { item, step }) {
    if (item.state !== 'active') return;
    const { file, content } = await review.show(item.id);
    fs.writeFileSync(file, content.replace(item.text, `Edited ${step}`));
    item.text = `Edited ${step}`;
  },
  async deleteByHand(_, { review }, { item }) {
    if (item.state !== 'active') return;
    fs.rmSync((await review.show(item.id)).file);
    item.state = 'retired';
  },
};

const step = fc.record({
  name: fc.constantFrom('propose', 'propose', 'approve', 'reject', ...Object.keys(operations)),
  site: fc.constantFrom(...SITES),
  text: fc.constantFrom('Alpha', 'Beta', 'Gamma'),
  pick: fc.nat(3),
  handle: fc.nat(1),
  days: fc.constantFrom(1, 1, 1, 4),
});

test('random operations through two handles agree with a simple reference, now and in the past', async () => {
  const summary = (items) => items.map(({ id, text }) => `${id} ${text}`).sort();
  const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
    const dir = join(scratchDir(), 'memory');
    const handles = [await open({ dir }), await open({ dir })];
    const model = new Model();
    const past = [];
    for (const [index, { name, pick, handle, days, ...input }] of steps.entries()) {
      for (const { clock } of handles) clock.time += days * DAY;
      const now = handles[0].clock.time;
      for (const item of model.items) if (item.state === 'staged' && now - item.at >= 7 * DAY) item.state = 'retired';
      const item = model.items.at(-1 - (pick % model.items.length));
      await operations[item ? name : 'propose'](model, handles[handle], { ...input, item, step: index });
      for (const site of SITES) {
        const url = `https://${site}/`;
        const expected = summary(model.active(site));
        expect(summary((await handles[1 - handle].agent.recall({ url })).items)).toEqual(expected);
        past.push({ url, asOf: new Date(now), expected });
      }
    }
    const { review } = await open({ dir });
    const purged = model.items.filter((item) => item.purged).map(({ id }) => id);
    for (const { expected, ...when } of past) {
      expect(summary((await review.recall(when)).items)).toEqual(
        expected.filter((line) => !purged.includes(line.slice(0, 10))),
      );
    }
    expect(await review.verify()).toMatchObject({ ok: true });
  });
  await fc.assert(property, { seed: 4, numRuns: 20, endOnFailure: true });
});
