// From the options of `sitelore tasks add` to a plan.
import { describeIssues, type TaskPlan, taskPlanSchema, WEEKDAYS } from '@sitelore/protocol';
import { UsageError } from '../output.js';

export interface PlanOptions {
  name?: string;
  url?: string;
  agent?: string;
  workflow?: string;
  set?: string[];
  handOver?: boolean;
  on?: string;
  at?: string;
  days?: string;
  every?: string;
  between?: string;
  timeZone?: string;
  maxRuns?: number;
  until?: string;
  missed?: string;
  notify?: string;
}

const DAY_NAMES = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const DAY_SETS = new Map([
  ['daily', 'mon-sun'],
  ['weekdays', 'mon-fri'],
  ['weekends', 'sat-sun'],
]);
const UNIT_MINUTES = new Map([
  ['m', 1],
  ['h', 60],
  ['d', 1_440],
]);

const itemsOf = (list: string): string[] =>
  list
    .split(',')
    .map((item) => item.trim().toLowerCase())
    .filter(Boolean);
const timeOf = (text: string): string => text.trim().replace(/^\d:/, '0$&');

function daysOf(list: string): string[] {
  const days = itemsOf(list).flatMap((item) => {
    const ends = (DAY_SETS.get(item) ?? item).split('-').map((name) => name.trim());
    const [first = -1, last = first] = ends.map((name) =>
      DAY_NAMES.findIndex((day) => name.length > 2 && day.startsWith(name)),
    );
    if (first < 0 || last < 0 || ends.length > 2)
      throw new UsageError(`--days takes days such as mon,wed or mon-fri, not "${item}".`);
    return [...WEEKDAYS, ...WEEKDAYS].slice(first, last + (last < first ? 8 : 1));
  });
  return WEEKDAYS.filter((day) => days.includes(day));
}

function whenOf({ on, at, days, every, between }: PlanOptions): object {
  if (every !== undefined) {
    const [, amount, unit = ''] =
      /^(\d{1,7}) ?(m|h|d)(?:in(?:ute)?s?|ours?|ays?)?$/.exec(every.trim().toLowerCase()) ?? [];
    if (!amount) throw new UsageError('--every takes an interval such as 15m, 2h or 1d.');
    if (on ?? at) throw new UsageError('--every cannot go with --on or --at. Limit it with --between.');
    if (days && !between) throw new UsageError('With --every, --days needs --between, such as 09:00-17:00.');
    const [from, to] = between?.split('-').map(timeOf) ?? [];
    const hours = between === undefined ? undefined : { from, to: to ?? '', days: days && daysOf(days) };
    return { kind: 'interval', minutes: Number(amount) * (UNIT_MINUTES.get(unit) ?? 0), hours };
  }
  if (at === undefined) throw new UsageError('Say when: --at 09:00, with --days or --on if need be, or --every 30m.');
  if (between) throw new UsageError('--between goes with --every.');
  if (on && days) throw new UsageError('Give --on for one run or --days for every week, not both.');
  if (on !== undefined) return { kind: 'once', date: on.trim(), time: timeOf(at) };
  return { kind: 'weekly', days: daysOf(days ?? 'daily'), times: [...new Set(itemsOf(at).map(timeOf))] };
}

function jobOf(text: string, { workflow, set = [], url, agent, handOver }: PlanOptions): object {
  if ((workflow === undefined) === (text === ''))
    throw new UsageError('Give an instruction or --workflow, and not both.');
  if (workflow === undefined) {
    if (!url) throw new UsageError('An instruction needs --url, the page on which each run begins.');
    if (set.length > 0) throw new UsageError('--set goes with --workflow.');
    if (handOver) throw new UsageError('--hand-over goes with --workflow.');
    return { kind: 'instruction', text, url, agent: agent?.toLowerCase() };
  }
  if (agent && !handOver) throw new UsageError('A workflow runs with no agent. Leave --agent out, or add --hand-over.');
  const values = set.map((pair) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw new UsageError('--set takes KEY=VALUE.');
    return [key, value];
  });
  return {
    kind: 'workflow',
    name: workflow,
    values: Object.fromEntries(values),
    url,
    handOver,
    agent: agent?.toLowerCase(),
  };
}

export function planOf(words: string[], options: PlanOptions): TaskPlan {
  const { name, missed, notify, maxRuns, until, timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone } = options;
  const job = jobOf(words.join(' ').trim(), options);
  const plan = taskPlanSchema.safeParse({
    name,
    job,
    missed,
    notify,
    schedule: { when: whenOf(options), timeZone, maxRuns, until },
  });
  if (!plan.success) throw new UsageError(`${describeIssues(plan.error).replace(/\b(schedule|when|job)\./g, '')}.`);
  return plan.data;
}
