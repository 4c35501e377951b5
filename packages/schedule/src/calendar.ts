import { type Schedule, WEEKDAYS, type Weekday } from '@sitelore/protocol';
import { Temporal } from 'temporal-polyfill';

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 1_440 * MINUTE_MS;

/** A time that the clocks skip is moved on by as much as they were. One that they show twice is the first of the two. */
const instantOf = (day: Temporal.PlainDate, time: string, timeZone: string): number =>
  day.toPlainDateTime(time).toZonedDateTime(timeZone, { disambiguation: 'compatible' }).epochMilliseconds;

/** The moment at which the schedule's last day is over. */
export const endOf = ({ until, timeZone }: Schedule): number =>
  until ? Temporal.PlainDate.from(until).add({ days: 1 }).toZonedDateTime(timeZone).epochMilliseconds : Infinity;

function firstAfter({ when, timeZone }: Schedule, after: number, startedAt: number): number | undefined {
  /** From yesterday, whose hours may not be over, to a week ahead. */
  function earliest(days: readonly Weekday[], runsOn: (day: Temporal.PlainDate) => number[]): number | undefined {
    const today = Temporal.Instant.fromEpochMilliseconds(Math.floor(after)).toZonedDateTimeISO(timeZone).toPlainDate();
    for (let ahead = -1; ahead <= 8; ahead++) {
      const day = today.add({ days: ahead });
      const isChosen = days.some((name) => WEEKDAYS.indexOf(name) + 1 === day.dayOfWeek);
      const runs = isChosen ? runsOn(day).filter((at) => at > after) : [];
      if (runs.length > 0) return Math.min(...runs);
    }
    return undefined;
  }

  if (when.kind === 'once')
    return [instantOf(Temporal.PlainDate.from(when.date), when.time, timeZone)].find((at) => at > after);
  if (when.kind === 'weekly')
    return earliest(when.days, (day) => when.times.map((time) => instantOf(day, time, timeZone)));

  const step = when.minutes * MINUTE_MS;
  const beatFrom = (start: number): number => start + Math.max(0, Math.floor((after - start) / step) + 1) * step;
  if (!when.hours) return beatFrom(startedAt + step);
  const { from, to, days = WEEKDAYS } = when.hours;
  return earliest(days, (day) => {
    const closes = instantOf(to > from ? day : day.add({ days: 1 }), to, timeZone);
    return [beatFrom(instantOf(day, from, timeZone))].filter((at) => at <= closes);
  });
}

/** The first run later than `after`, if there is one. An interval with no hours counts from `startedAt`. */
export function nextRun(schedule: Schedule, after: number, startedAt = after): number | undefined {
  const at = firstAfter(schedule, after, startedAt);
  return at !== undefined && at < endOf(schedule) ? at : undefined;
}

interface Span {
  after: number;
  upTo?: number;
  most: number;
  startedAt?: number;
}

export function upcomingRuns(schedule: Schedule, { after, upTo = Infinity, most, startedAt = after }: Span): number[] {
  const runs: number[] = [];
  while (runs.length < Math.min(most, schedule.maxRuns ?? most)) {
    const at = nextRun(schedule, runs.at(-1) ?? after, startedAt);
    if (at === undefined || at > upTo) break;
    runs.push(at);
  }
  return runs;
}

export const runsInAWeek = (schedule: Schedule, after: number): number =>
  upcomingRuns(schedule, { after, upTo: after + WEEK_MS, most: Infinity }).length;
