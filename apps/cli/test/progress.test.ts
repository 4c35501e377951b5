import { expect, onTestFinished, test, vi } from 'vitest';
import { Progress } from '../src/rows/progress.js';

function progressOn(isTTY) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const written = [];
  return { written, progress: new Progress(100, { isTTY, write: (text) => written.push(text) }) };
}

test.each([
  [true, '\r\x1b[K19 of 100 done, 1 unsure, 1 running, 2.0 rows/s, about 40 s left'],
  [false, '19 of 100 done, 1 unsure, 1 running, 2.0 rows/s, about 40 s left\n'],
])('progress has the counts, the rate and the time left; on a terminal: %s', (isTTY, line) => {
  const { written, progress } = progressOn(isTTY);
  void progress.during(() => new Promise(() => {}));
  for (let row = 0; row < 20; row++) progress.count({ row, state: row === 0 ? 'unsure' : 'done' });
  vi.advanceTimersByTime(10_000);
  expect(written.at(-1)).toBe(line);
});

test('while a question is open, nothing else is asked or printed', async () => {
  const { written, progress } = progressOn(true);
  const ask = (name) =>
    progress.alone(async () => {
      written.push(`${name}?`);
      await new Promise((resolve) => setTimeout(resolve, 2_000));
      written.push(`${name}!`);
    });
  const asked = Promise.all([ask('first'), ask('second')]);
  await vi.advanceTimersByTimeAsync(1_000);
  progress.print('Row 2: done');
  await vi.advanceTimersByTimeAsync(3_000);
  await asked;
  expect(written.join('|')).toMatch(/^first\?\|first!\|Row 2: done\n\|.*second\?\|second!/s);
});
