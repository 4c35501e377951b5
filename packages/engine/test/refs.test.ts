import { expect, test } from 'vitest';
import { Refs } from '../src/page/refs.ts';

const newTab = (id) => ({ id, documents: 0, lifetime: new AbortController() });

test("the refs of pages long left are forgotten, and those of an idle tab and of Back's pages are not", () => {
  const refs = new Refs();
  const [idle, busy] = [newTab(1), newTab(2)];
  const visit = (tab) => {
    const frame = { tab, document: `${tab.id}-${++tab.documents}` };
    return Array.from({ length: 100 }, (_, id) => refs.refOf({ frame, id }))[7];
  };
  const kept = visit(idle);
  const given = Array.from({ length: 50 }, () => visit(busy));

  expect(refs.resolve(kept, idle).id).toBe(7);
  expect(refs.resolve(given.at(-6), busy).frame.document).toBe('2-45');
  expect(() => refs.resolve(given[0], busy)).toThrow('is from an earlier page');
});
