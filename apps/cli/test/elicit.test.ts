import { expect, onTestFinished, test, vi } from 'vitest';
import { formFor } from '../src/mcp/elicit.js';

const site = 'a.example';
const PROMPT = { asker: 'test', site, categories: [], reasons: [], details: [], warnings: [], always: [], reads: [] };

/** What a client is sent, and what its `result` after `ms` is taken to mean. */
function put(prompt, result, ms = 0) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { params, answerOf } = formFor({ ...PROMPT, ...prompt });
  vi.advanceTimersByTime(ms);
  return { answer: answerOf(result), ...params };
}
const accept = (content) => ({ action: 'accept', content });

test("a decline is the person's only if they had time to read; an unticked box always is", () => {
  expect(put({}, { action: 'decline' }, 50).answer).toBe('dismissed');
  expect(put({}, { action: 'decline' }, 1_000).answer).toBe('no');
  expect(put({}, accept({ approve: false })).answer).toBe('no');
});

test('"this only reads" is offered with its route, and only if there is one', () => {
  const reads = [{ site, route: 'POST /reports/:id/run' }];
  const { answer, requestedSchema } = put({ reads }, accept({ approve: true, remember: 'reads' }));
  expect(answer).toBe('reads');
  expect(requestedSchema.properties.remember).toMatchObject({
    enum: ['once', 'reads'],
    enumNames: [expect.any(String), expect.stringMatching(/only reads.*POST \/reports\/:id\/run/)],
  });
  const always = [{ site, category: 'delete' }];
  const other = put({ always }, accept({ approve: true }));
  expect(other.requestedSchema.properties.remember.enum).toEqual(['once', 'always']);
  expect(put({ reads }, accept({ approve: false, remember: 'reads' })).answer).toBe('no');
});

test('a long question is sent whole', () => {
  const detail = ['POST /mail', ...Array.from({ length: 200 }, (_, at) => `${at}: ${'x'.repeat(300)}`)].join('\n  ');
  expect(put({ details: [detail] }, { action: 'cancel' }).message).toContain(detail);
});

test('a reply that is no reply is never a yes', () => {
  for (const reply of [undefined, 'accept', { action: 'yes' }]) expect(put({}, reply).answer).toBe('nobody');
  expect(put({}, accept({ approve: 'true' })).answer).toBe('no');
  expect(put({}, accept({ approve: true })).answer).toBe('once');
});
