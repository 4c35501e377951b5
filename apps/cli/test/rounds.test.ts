import { expect, test } from 'vitest';
import { Rounds } from '../src/mcp/rounds.js';

const PROMPT = {
  asker: 't',
  site: 'a.example',
  categories: [],
  reasons: [],
  details: [],
  warnings: [],
  always: [],
  reads: [],
};
const CLICK = { tool: 'browser_click', input: { target: 'e1' } };
const YES = { action: 'accept', content: { approve: true } };
const never = new AbortController().signal;

/** A call that asks `times` questions, and tells their answers. */
const asking = (times) => async (ask) => {
  const answers = [];
  while (answers.length < times) answers.push(await ask(PROMPT, never));
  return { text: answers.join() };
};

test('one call lasts through several questions, and each answer serves once, for that call alone', async () => {
  const rounds = new Rounds();
  const first = await rounds.begin(CLICK, asking(2), never);
  expect(() => rounds.resume({ ...CLICK, input: { target: 'e2' } }, first.state, YES, never)).toThrow(
    /no open question/,
  );
  const second = await rounds.resume(CLICK, first.state, YES, never);
  expect(() => rounds.resume(CLICK, first.state, YES, never)).toThrow(/no open question/);
  expect(await rounds.resume(CLICK, second.state, undefined, never)).toEqual({ result: { text: 'once,nobody' } });
});

test('a question that the client has moved on from takes no later yes', async () => {
  const rounds = new Rounds();
  const { state } = await rounds.begin(CLICK, asking(1), never);
  await rounds.begin({ tool: 'browser_snapshot', input: {} }, asking(0), never);
  expect(await rounds.resume(CLICK, state, YES, never)).toEqual({ result: { text: 'expired' } });
});

test('cancelling a later round cancels the call', async () => {
  const rounds = new Rounds();
  const { state } = await rounds.begin(
    CLICK,
    async (ask, signal) => {
      await ask(PROMPT, never);
      return { text: String(signal.aborted) };
    },
    never,
  );
  expect(await rounds.resume(CLICK, state, YES, AbortSignal.abort())).toEqual({ result: { text: 'true' } });
});
