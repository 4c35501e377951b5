import { expect, test } from 'vitest';
import { formFor, planOf } from '../src/ui/panel/activity/task-form.js';

test("a task keeps its workflow's site through an edit, and another workflow does not inherit it", () => {
  const task = {
    job: { kind: 'workflow', name: 'export', values: {}, url: 'https://shop.example' },
    schedule: { when: { kind: 'interval', minutes: 60 }, timeZone: 'UTC' },
  };
  const siteAfter = (changes) => planOf({ ...formFor(task), ...changes }, task).job.url;
  expect(siteAfter({ minutes: '30' })).toBe('https://shop.example');
  expect(siteAfter({ workflow: 'pay-rent' })).toBeUndefined();
});
