import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openJournal, runBatch } from '@sitelore/rows';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const ran = (isError, replay = {}, more = {}) => ({
  isError,
  text: '',
  replay: { done: [], skipped: [], committed: !isError, ...replay },
  ...more,
});
const DONE = ran(false);
const limited = (waitMs?) => ran(true, { reason: 'refused', limited: { waitMs } });
const lost = (committed) => ran(true, { committed }, { isLost: true });
const inMemory = () => ({ entries: [], note() {}, async close() {} });

/** Each row takes 100 ms unless `outcome` takes longer. A row's record is its first letter. */
async function run(names, outcome, { journal = inMemory(), ...pool } = {}) {
  const [starts, notices] = [[], []];
  const began = Date.now();
  let [running, most] = [0, 0];
  const ended = runBatch({
    rows: names.map((name, at) => ({ number: at + 2, cells: [name], record: [['name', name]], values: { name } })),
    shared: { given: {}, defaults: {} },
    again: [],
    done: [],
    journal,
    pool: {
      workers: 3,
      sharesSession: false,
      open: async () => {},
      recordOf: ({ name }) => name[0],
      onNotice: ({ kind }) => notices.push(kind),
      ...pool,
    },
    async run({ name }, turn) {
      starts.push([name, Date.now() - began]);
      most = Math.max(most, ++running);
      await sleep(100);
      return Promise.resolve(outcome(name, turn)).finally(() => running--);
    },
    onResult() {},
  });
  ended.catch(() => undefined);
  await vi.runAllTimersAsync();
  return { states: (await ended).map(({ state }) => state), starts, notices, most };
}

function randomFrom(seed) {
  let state = seed * 7919 + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test.each([1, 2, 3, 4, 5, 6])('whatever fails, each row reaches the site once or is unsure: seed %i', async (seed) => {
  const random = randomFrom(seed);
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-rows-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const names = Array.from({ length: 60 }, (_, at) => `${'abcdefghijkl'[at % 12]}${at}`);
  const stored = [];
  const underWay = new Set();
  let states = ['not_run'];
  for (let runs = 0; states.some((state) => state !== 'done' && state !== 'unsure'); runs++) {
    expect(runs).toBeLessThan(60);
    const real = await openJournal(dir, ['add'], false);
    let notesLeft = 20 + Math.floor(random() * 150);
    // As if the process had been killed: nothing more is written, not even the end of a line.
    function note(entry) {
      if (--notesLeft === 0) appendFileSync(join(dir, readdirSync(dir).sort()[0]), '\n{"version":2,"ro');
      if (notesLeft <= 0) throw new Error('killed');
      real.note(entry);
    }
    async function outcome(name) {
      expect(underWay.has(name[0])).toBe(false);
      underWay.add(name[0]);
      await sleep(random() * 500);
      underWay.delete(name[0]);
      const dice = random();
      if (dice < 0.06) return lost(false);
      if (dice < 0.12) return limited(1_000);
      if (dice < 0.15) return ran(true);
      if (dice < 0.17) return lost(true);
      stored.push(name);
      if (dice < 0.19) throw new Error('the daemon has gone');
      return dice < 0.22 ? lost(true) : DONE;
    }
    const open = () => (random() < 0.05 ? Promise.reject(new Error('no session')) : sleep(random() * 50));
    states = await run(names, outcome, { journal: { ...real, note }, workers: 8, open }).then(
      (result) => result.states,
      ({ message }) => (message === 'killed' ? ['not_run'] : expect.fail(message)),
    );
    await real.close();
  }
  expect(new Set(stored).size).toBe(stored.length);
  const done = names.filter((_, at) => states[at] === 'done');
  expect(stored).toEqual(expect.arrayContaining(done));
  expect(done.length).toBeGreaterThan(30);
  expect(states).toContain('unsure');
});

test('rows of one record wait for each other, in the order of the file, and others go past', async () => {
  const { starts } = await run(['a1', 'a2', 'b1', 'a3', 'c1'], () => DONE);
  expect(starts.join(' ')).toBe('a1,0 b1,0 c1,0 a2,100 a3,200');
});

test('a lost worker costs only a row that it may have sent, and a worker in the queue keeps nobody waiting', async () => {
  const outcomes = { a: [lost(true)], b: [lost(false)] };
  const open = (worker) => (worker === 2 ? new Promise(() => {}) : sleep(1));
  const { states, starts } = await run([...'abcd'], (name) => outcomes[name]?.shift() ?? DONE, { open });
  expect(states).toEqual(['unsure', 'done', 'done', 'done']);
  expect(starts.map(([name]) => name).sort()).toEqual([...'abbcd']);
});

test('a row that is unsure for another reason, or browsers that are lost again and again, end the run', async () => {
  const names = [...'abcdefghijklmnop'];
  const unsure = await run(names, (name) => (name === 'a' ? ran(true, { committed: true }) : DONE));
  expect(unsure.states.slice(0, 4)).toEqual(['unsure', 'done', 'done', 'not_run']);
  expect((await run(names, () => lost(true))).states.at(-1)).toBe('not_run');
});

test('with no browser to be had, no row is touched', async () => {
  const { states, notices } = await run([...'ab'], () => DONE, { open: () => Promise.reject(new Error('no Grid')) });
  expect([states, notices]).toEqual([Array(2).fill('not_run'), Array(2).fill('worker_gave_up')]);
});

test.each([1, 3])(
  'after a 429 none of %i workers begins a row before Retry-After, and then they keep apart',
  async (workers) => {
    const outcomes = [limited(7_000)];
    const { states, starts, notices } = await run([...'abcde'], () => outcomes.shift() ?? DONE, { workers });
    expect(states).toEqual(Array(5).fill('done'));
    const [again, next] = starts.slice(workers);
    expect(again).toEqual(['a', 7_100]);
    expect(next[1] - again[1]).toBeGreaterThan(200);
    expect(notices).toEqual(['waiting']);
  },
);

test('a 429 after something was sent is not tried again, and one that never ends or asks for hours ends the run', async () => {
  const sent = await run([...'ab'], (name) => (name === 'a' ? ran(true, { committed: true, limited: {} }) : DONE), {
    workers: 1,
  });
  expect([sent.states, sent.starts.join(' ')]).toEqual([['unsure', 'done'], 'a,0 b,2100']);
  for (const [waitMs, tries] of [
    [undefined, 8],
    [7_200_000, 1],
  ]) {
    const { states, starts, notices } = await run([...'ab'], () => limited(waitMs), { workers: 1 });
    expect([states, starts.length, notices.at(-1)]).toEqual([['refused', 'not_run'], tries, 'limited']);
  }
});

test('in a shared session, rows that only a message tells of run side by side only if it comes with the address', async () => {
  const telling =
    (lasts) =>
    (_, { checksMessage }) =>
      ran(false, { byMessage: true, messageLasts: checksMessage ? lasts : undefined });
  const names = [...'abcd'];
  const done = Array(4).fill('done');
  expect(await run(names, telling(false), { sharesSession: true })).toMatchObject({ states: done, most: 1 });
  expect(await run(names, telling(true), { sharesSession: true })).toMatchObject({ states: done, most: 3 });
  expect(await run(names, telling(false))).toMatchObject({ states: done, most: 3 });
});

test('in a shared session, a message that may be about another row is taken neither as a yes nor as a no', async () => {
  const outcomes = { b: ran(false, { byMessage: true }), c: ran(true, { reason: 'refused', byMessage: true }) };
  const outcome = (name) => outcomes[name] ?? (name === 'e' ? outcomes.b : DONE);
  const { states, notices } = await run([...'abcde'], outcome, { sharesSession: true });
  expect([states, notices]).toEqual([['done', 'unsure', 'unsure', 'done', 'done'], ['one_at_a_time']]);
});

test('a stop lets the rows under way end, and begins no other', async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 50);
  const { states } = await run([...'abcd'], () => DONE, { signal: stop.signal });
  expect(states).toEqual(['done', 'done', 'done', 'not_run']);
});
