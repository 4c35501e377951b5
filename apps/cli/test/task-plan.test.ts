import { expect, test } from 'vitest';
import { planOf } from '../src/commands/task-plan.js';

const whenOf = (options) => planOf([], { workflow: 'export', ...options }).schedule.when;

test('times and days are read as people write them', () => {
  expect(whenOf({ at: '9:00, 17:30', days: 'Friday-Mon, wed' })).toEqual({
    kind: 'weekly',
    days: ['mon', 'wed', 'fri', 'sat', 'sun'],
    times: ['09:00', '17:30'],
  });
  expect(whenOf({ every: '2 hours', between: '9:00-17:00', days: 'weekends' })).toEqual({
    kind: 'interval',
    minutes: 120,
    hours: { from: '09:00', to: '17:00', days: ['sat', 'sun'] },
  });
  expect(whenOf({ on: '2027-03-28', at: '02:30' })).toEqual({ kind: 'once', date: '2027-03-28', time: '02:30' });
});

test.each([
  [{}, 'Say when'],
  [{ at: '25:00' }, 'such as 09:30'],
  [{ at: '9:00', days: 'someday' }, 'mon-fri'],
  [{ every: '1m' }, '5 minutes'],
  [{ every: '15' }, '15m'],
  [{ every: '1h', at: '9:00' }, 'cannot go with'],
  [{ every: '1h', between: '9:00' }, 'such as 09:30'],
  [{ every: '1h', timeZone: 'Berlin' }, 'Europe/Berlin'],
  [{ every: '1h', set: ['month'] }, 'KEY=VALUE'],
])('%j is refused with the way to put it', (options, advice) => expect(() => whenOf(options)).toThrow(advice));
