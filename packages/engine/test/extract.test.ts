import { describe, expect, test } from 'vitest';
import { sealTable } from '../src/action/seal-table.js';
import { Gathered } from '../src/extract/gathered.js';
import { tableText } from '../src/extract/text.js';
import { button, SHOP, startEngine } from './fake-browser.ts';

const NAME = [{ key: '0', name: 'Name' }];
/** Rows 20 px apart, the first of which is row `from` of the list. `more` adds to each. */
const reading = (names, from = 0, more = (_name, _at) => ({})) => ({
  columns: NAME,
  rows: [...names].map((name, at) => ({ cells: [name], node: at, place: (from + at) * 20, ...more(name, from + at) })),
});
const linked = (name) => ({ mark: name.charCodeAt(0) });

function gather(...steps) {
  const gathered = new Gathered();
  for (const [move, read] of steps) gathered.add(read, move);
  return { ...gathered.table(0, 100), repeats: gathered.repeats };
}
const namesOf = (...steps) => gather(...steps).rows.join('');

describe('each row comes once', () => {
  test('rows that only look alike are kept, on one page and on the next', () => {
    expect(namesOf(['left', reading('aab')], ['left', reading('bbc')])).toBe('aabbbc');
  });

  test('a record that a new one has pushed onto the next page is counted once', () => {
    const result = gather(['left', reading('abc', 0, linked)], ['left', reading('cde', 0, linked)]);
    expect([result.rows.join(''), result.repeats]).toEqual(['abcde', 1]);
  });

  test('a link that several rows share does not make them one record', () => {
    const shared = () => ({ mark: 7 });
    expect(namesOf(['left', reading('ab', 0, shared)], ['left', reading('bc', 0, shared)])).toBe('abbc');
  });

  test('a page that is drawn into the same elements is a new page', () => {
    expect(namesOf(['left', reading('abc')], ['turned', reading('ade')])).toBe('abcade');
  });

  test('"Load more" adds only the new rows, even if an old one has changed', () => {
    expect(namesOf(['left', reading('ab')], ['turned', reading('aBab')])).toBe('aBab');
  });

  test('among equal rows, the place says how far a list has scrolled', () => {
    expect(namesOf(['left', reading('aaaa')], ['scrolled', reading('aaab', 3)])).toBe('aaaaaab');
  });

  test('a list whose rows have moved since they were measured is joined by its content', () => {
    expect(namesOf(['left', reading('abcd')], ['scrolled', reading('cdef', 2.6)])).toBe('abcdef');
  });

  test("a numbered row replaces its placeholder, and the next page's numbers start afresh", () => {
    const numbered = (_, at) => ({ index: at + 1 });
    const steps = [
      ['left', reading('ab?', 0, numbered)],
      ['scrolled', reading('cd', 2, numbered)],
      ['turned', reading('ef', 0, numbered)],
      ['scrolled', reading('fg', 1, numbered)],
    ];
    expect(namesOf(...steps)).toBe('abcdefg');
  });
});

describe('columns', () => {
  const tableOf = (columns, ...rows) => {
    const read = rows.map((cells, node) => ({ cells, node, place: node }));
    const keyed = columns.map((column, at) => ({ key: `${at}`, ...column }));
    const { repeats: _, ...table } = gather(['left', { columns: keyed, rows: read }]);
    return table;
  };

  test('empty ones go, as do controls that never differ; the rest get names of their own', () => {
    const columns = [
      { name: 'A' },
      { name: 'Empty' },
      { name: 'A' },
      { name: '', isHint: true },
      { name: '', isHint: true },
    ];
    expect(tableOf(columns, ['1', '', 'same', 'Edit', 'lock'], ['2', '', 'same', 'Edit', ''])).toEqual({
      columns: ['A', 'A 2', 'column 3'],
      rows: [
        ['1', 'same', 'lock'],
        ['2', 'same', ''],
      ],
    });
  });

  test("two forms of a card's field are one column, but a table's columns are never joined", () => {
    const rows = [
      ['x', ''],
      ['', 'y'],
    ];
    const inCard = ['open', 'closed'].map((name) => ({ name, within: 'div' }));
    expect(tableOf(inCard, ...rows).rows).toEqual([['x'], ['y']]);
    expect(tableOf([{ name: 'Debit' }, { name: 'Credit' }], ...rows).rows).toEqual(rows);
  });

  test('a table with no rows keeps its header', () => {
    expect(tableOf([{ name: 'A' }])).toEqual({ columns: ['A'], rows: [] });
  });
});

test('the text is cut between rows', () => {
  const table = { columns: ['A', 'B'], rows: [...'123'].map((cell) => [cell, 'long']) };
  expect(tableText(table, 20)).toEqual({ text: 'A\tB\n1\tlong\n2\tlong', shown: 2 });
  expect(tableText(table, 1).shown).toBe(1);
});

test('a match that runs over the edge of a cell does not shift the columns', () => {
  const table = { columns: ['A', 'B', 'C'], rows: [['12', '34', '56']], more: false };
  const seal = (text) => text.replace(/12\t34/, '[both]').replace('56', '[one]');
  expect(sealTable(table, seal).rows).toEqual([['12', '34', '[one]']]);
});

describe('a pager', () => {
  async function extractThrough(next, blocked = []) {
    const { call, page, blocklist, questions } = await startEngine([next], { answer: () => 'once' });
    const facts = { like: { shape: 'table', nth: 0 }, weight: 1, isCut: false, isPartial: false, canScroll: false };
    page.list = () => ({
      ...facts,
      hasEarlier: false,
      isBusy: false,
      ...(page.url === SHOP ? { ...reading('a'), next: 0 } : reading('b')),
    });
    blocklist.set(blocked);
    return { ...(await call('browser_extract', { next: true })), input: page.input, questions };
  }
  const onClick = (page) => Object.assign(page, { url: 'https://bank.example/', document: 9 });

  test('that leads to a blocked site leaves no table', async () => {
    const next = { ...button('Next'), onClick };
    expect((await extractThrough(next)).table.rows).toEqual([['a'], ['b']]);
    const result = await extractThrough(next, ['bank.example']);
    expect([result.code, result.table, result.text]).toEqual(['blocked_site', undefined, '']);
  });

  test('whose label says that it does more is neither clicked nor asked about', async () => {
    const result = await extractThrough({ ...button('Delete and next'), onClick });
    expect(result).toMatchObject({ table: { rows: [['a']], more: true }, input: [], questions: [] });
    expect(result.text).toContain('may do more than read (delete)');
  });
});
