import { type MemoryItem, TASK_LIMITS, type Task, WEEKDAYS } from '@sitelore/protocol';
import { describeTime, runsInAWeek, upcomingRuns } from '@sitelore/schedule';
import { type ComponentProps, type ReactElement, useId, useMemo } from 'react';
import { EditForm } from '../../components/edit-form.js';
import { Segments, TextArea } from '../../components/extras.js';
import { Field, Notice, Tick } from '../../components/index.js';
import { ask, useReading } from '../../relay.js';
import { placeOf } from '../memory/parts.js';
import { capitalised, count } from '../words.js';
import { planOf, scheduleOf, type TaskForm } from './task-form.js';

type TextKey = { [Key in keyof TaskForm]: string extends TaskForm[Key] ? Key : never }[keyof TaskForm];

const JOBS = { instruction: 'Instruction', workflow: 'Workflow' };
const REPEATS = { once: 'Once', weekly: 'On days', interval: 'Interval' };
const NOTIFY = { always: 'Always', failure: 'On failure', never: 'Never' };

function Choice({ label, ...props }: ComponentProps<'select'> & { label: string }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...props} />
    </div>
  );
}

/** Each option's value and label. A name that several sites have is told apart by its id. */
function workflowsIn(items: MemoryItem[], chosen: string): Map<string, string> {
  const active = items.filter(({ kind, state }) => kind === 'workflow' && state === 'active');
  const options = new Map(
    active.map((item): [string, string] => {
      const { id, key = id } = item;
      return active.some((other) => other !== item && other.key === key)
        ? [id, `${key} (${placeOf(item)})`]
        : [key, key];
    }),
  );
  return chosen && !options.has(chosen) ? options.set(chosen, chosen) : options;
}

function Preview({ form }: { form: TaskForm }): ReactElement {
  const { data: schedule, error } = scheduleOf(form);
  const key = JSON.stringify(schedule);
  const inAWeek = useMemo(() => (schedule ? runsInAWeek(schedule, Date.now()) : 0), [key]);
  if (!schedule) return <Notice tone="caution">{`${error.issues[0]?.message}.`}</Notice>;
  const runs = upcomingRuns(schedule, { after: Date.now(), most: 3 });
  if (runs.length === 0) return <Notice tone="caution">This schedule has no run in the future.</Notice>;
  return (
    <div className="notice stack tight" role="status">
      <ul aria-label="Next runs">
        {runs.map((at) => (
          <li key={at}>{describeTime(at, schedule.timeZone)}</li>
        ))}
      </ul>
      <p className="small">
        {count(inAWeek, 'run')} in the next 7 days,{' '}
        {form.job === 'workflow' ? `with no model${form.handOver ? ' unless one stops' : ''}` : 'each using your agent'}
        .
      </p>
    </div>
  );
}

export interface TaskEdit {
  /** Absent for a new one. */
  task?: Task;
  form: TaskForm;
}

interface EditorProps {
  edit: TaskEdit;
  /** Undefined closes the editor. */
  onChange(edit: TaskEdit | undefined): void;
  reload(): Promise<void>;
}

export function TaskEditor({ edit: { task, form }, onChange, reload }: EditorProps): ReactElement {
  const memory = useReading('workflows', () => ask('listMemory', { query: '' }));
  const workflows = workflowsIn(memory.data?.items ?? [], form.workflow);
  const change = (changes: Partial<TaskForm>): void => onChange({ task, form: { ...form, ...changes } });
  const bind = (key: TextKey) => ({
    value: form[key],
    onChange: ({ target }: { target: { value: string } }) => change({ [key]: target.value }),
  });
  const { job, repeat, days } = form;

  return (
    <EditForm
      className="stack task-editor"
      aria-label={task ? 'Change the task' : 'New task'}
      save={() => ask('saveTask', { id: task?.id, plan: planOf(form, task) })}
      reload={reload}
      onClose={() => onChange(undefined)}
    >
      <Segments
        label="What to run"
        names={JOBS}
        values={['instruction', 'workflow']}
        value={job}
        onChange={(job) => change({ job })}
      />
      {job === 'instruction' ? (
        <>
          <TextArea label="What to do" required autoFocus {...bind('text')} />
          <Field label="Starting page" type="url" required {...bind('url')} />
        </>
      ) : (
        <>
          <Choice label="Approved workflow" required {...bind('workflow')}>
            <option value="">{workflows.size > 0 ? 'Choose one' : 'There is none yet'}</option>
            {[...workflows].map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Choice>
          <TextArea label="Values, one NAME=value a line" {...bind('values')} />
          <Tick checked={form.handOver} onChange={({ target }) => change({ handOver: target.checked })}>
            If the page has changed, let my agent finish the job
          </Tick>
          {form.handOver && (
            <p className="muted small">
              Only while nothing has been sent. Your agent is given these values, asks as it always does, and proposes a
              repair for you to review.
            </p>
          )}
        </>
      )}
      <Segments
        label="How often"
        names={REPEATS}
        values={['once', 'weekly', 'interval']}
        value={repeat}
        onChange={(repeat) => change({ repeat })}
      />
      {repeat === 'once' && <Field label="Date" type="date" required {...bind('date')} />}
      {repeat !== 'interval' && (
        <Field label={repeat === 'once' ? 'Time' : 'Times'} placeholder="09:00" required {...bind('times')} />
      )}
      {repeat === 'interval' && (
        <>
          <Field
            label="Minutes between runs"
            type="number"
            min={TASK_LIMITS.minMinutes}
            required
            {...bind('minutes')}
          />
          <div className="pair">
            <Field label="Only from" type="time" {...bind('from')} />
            <Field label="To" type="time" {...bind('to')} />
          </div>
        </>
      )}
      {(repeat === 'weekly' || (repeat === 'interval' && form.from)) && (
        <fieldset className="days" aria-label="Days">
          {WEEKDAYS.map((day) => (
            <Tick
              key={day}
              checked={days.includes(day)}
              onChange={() => change({ days: WEEKDAYS.filter((each) => days.includes(each) !== (each === day)) })}
            >
              {capitalised(day)}
            </Tick>
          ))}
        </fieldset>
      )}
      <Preview form={form} />
      <details>
        <summary>More</summary>
        <div className="stack">
          <Field label="Name" maxLength={TASK_LIMITS.nameChars} {...bind('name')} />
          <Choice label="Time zone" {...bind('timeZone')}>
            {[...new Set([form.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort().map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </Choice>
          {repeat !== 'once' && <Field label="End after this many runs" type="number" min={1} {...bind('maxRuns')} />}
          {repeat !== 'once' && <Field label="Last day" type="date" {...bind('until')} />}
          <Tick
            checked={form.missed === 'run'}
            onChange={({ target }) => change({ missed: target.checked ? 'run' : 'skip' })}
          >
            If a run is missed, run once when the browser is back
          </Tick>
          <p className="strong">Notify me</p>
          <Segments
            label="Notify me"
            names={NOTIFY}
            values={['always', 'failure', 'never']}
            value={form.notify}
            onChange={(notify) => change({ notify })}
          />
        </div>
      </details>
    </EditForm>
  );
}
