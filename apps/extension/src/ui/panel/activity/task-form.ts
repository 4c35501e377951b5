// A task's plan as the fields of a form, and back.
import { type Task, type TaskPlan, taskPlanSchema, WEEKDAYS, type Weekday } from '@sitelore/protocol';

export interface TaskForm extends Pick<TaskPlan, 'name' | 'missed' | 'notify'> {
  job: TaskPlan['job']['kind'];
  text: string;
  url: string;
  workflow: string;
  /** One `NAME=value` on each line. */
  values: string;
  handOver: boolean;
  repeat: TaskPlan['schedule']['when']['kind'];
  date: string;
  times: string;
  days: Weekday[];
  minutes: string;
  from: string;
  to: string;
  timeZone: string;
  maxRuns: string;
  until: string;
}

const DAY_MS = 86_400_000;

export function formFor(task: Task | undefined, url = ''): TaskForm {
  const { job, schedule, name = '', missed = 'run', notify = 'failure' } = task ?? {};
  const when = schedule?.when;
  const hours = when?.kind === 'interval' ? when.hours : undefined;
  return {
    ...{ name, missed, notify, job: job?.kind ?? 'instruction', repeat: when?.kind ?? 'weekly' },
    text: job?.kind === 'instruction' ? job.text : '',
    url: job ? (job.url ?? '') : url,
    workflow: job?.kind === 'workflow' ? job.name : '',
    values: Object.entries(job?.kind === 'workflow' ? job.values : {})
      .map((pair) => pair.join('='))
      .join('\n'),
    handOver: job?.kind === 'workflow' && job.handOver === true,
    date: when?.kind === 'once' ? when.date : new Date(Date.now() + DAY_MS).toLocaleDateString('sv'),
    times: when?.kind === 'once' ? when.time : when?.kind === 'weekly' ? when.times.join(', ') : '09:00',
    days: when?.kind === 'weekly' ? when.days : (hours?.days ?? [...WEEKDAYS]),
    minutes: String(when?.kind === 'interval' ? when.minutes : 60),
    from: hours?.from ?? '',
    to: hours?.to ?? '',
    timeZone: schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    maxRuns: String(schedule?.maxRuns ?? ''),
    until: schedule?.until ?? '',
  };
}

export function scheduleOf(form: TaskForm): ReturnType<typeof taskPlanSchema.shape.schedule.safeParse> {
  const { repeat: kind, date, days, from, to, timeZone } = form;
  const times = form.times.split(/[\s,]+/).flatMap((time) => time.replace(/^\d:/, '0$&') || []);
  const when = {
    once: { date, time: times.join() },
    weekly: { days, times },
    interval: { minutes: Number(form.minutes), hours: from || to ? { from, to, days } : undefined },
  }[kind];
  const ends =
    kind === 'once' ? {} : { maxRuns: form.maxRuns ? Number(form.maxRuns) : undefined, until: form.until || undefined };
  return taskPlanSchema.shape.schedule.safeParse({ when: { kind, ...when }, timeZone, ...ends });
}

/** What the form has no field for is kept from `before`. Throws the first thing that is wrong. */
export function planOf(form: TaskForm, before: Task | undefined): TaskPlan {
  const { name, missed, notify, job: kind, text, url, workflow } = form;
  const old = before?.job.kind === kind ? before.job : undefined;
  const lines = form.values.split('\n').filter((line) => line.trim());
  const isUntouched = form.values === formFor(before).values;
  if (kind === 'workflow' && !isUntouched && lines.some((line) => line.indexOf('=') < 1))
    throw new Error('Write each value as NAME=value.');
  const values = lines.map((line) => [line.slice(0, line.indexOf('=')).trim(), line.slice(line.indexOf('=') + 1)]);
  // The site belongs to the workflow that it was chosen for. Another is not to be run there.
  const site = old?.kind === 'workflow' && old.name === workflow ? old.url : undefined;
  const job =
    kind === 'instruction'
      ? { ...old, kind, text, url }
      : {
          values: {},
          ...old,
          kind,
          name: workflow,
          url: site,
          handOver: form.handOver || undefined,
          ...(isUntouched ? {} : { values: Object.fromEntries(values) }),
        };
  const schedule = scheduleOf(form);
  const plan = schedule.success
    ? taskPlanSchema.safeParse({ name, missed, notify, job, schedule: schedule.data })
    : schedule;
  if (!plan.success) throw new Error(`${plan.error.issues[0]?.message}.`);
  return plan.data;
}
