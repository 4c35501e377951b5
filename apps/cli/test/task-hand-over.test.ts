import { expect, test } from 'vitest';
import { planOf } from '../src/commands/task-plan.js';

const jobOf = (words, options) => planOf(words, { every: '1h', ...options }).job;

test('a workflow gets an agent only with --hand-over', () => {
  expect(jobOf([], { workflow: 'export' }).handOver).toBeUndefined();
  expect(jobOf([], { workflow: 'export', handOver: true, agent: 'Codex' })).toMatchObject({
    handOver: true,
    agent: 'codex',
  });
  expect(() => jobOf([], { workflow: 'export', agent: 'codex' })).toThrow('add --hand-over');
  expect(() => jobOf(['Count'], { url: 'https://shop.example', handOver: true })).toThrow('goes with --workflow');
});
