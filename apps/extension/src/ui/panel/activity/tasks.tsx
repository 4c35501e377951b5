import type { Task, TaskRun, Timer } from '@sitelore/protocol';
import { describeSchedule, describeTime, stateOf } from '@sitelore/schedule';
import { Pause, Pencil, Play, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Deliberate } from '../../components/deliberate.js';
import { Confirm, IconButton } from '../../components/extras.js';
import { Badge, Button, Notice, Row, Rows, Section, type Tone } from '../../components/index.js';
import { kept } from '../../kept.js';
import { ask } from '../../relay.js';
import { useAttempt } from '../../worker.js';
import { capitalised, count, when } from '../words.js';
import { usePolled } from './polled.js';
import { type TaskEdit, TaskEditor } from './task-editor.js';
import { formFor } from './task-form.js';

type Attempt = ReturnType<typeof useAttempt>['run'];

const edits = kept<TaskEdit>();

const TONES: Partial<Record<TaskRun['state'], Tone>> = {
  done: 'good',
  failed: 'danger',
  interrupted: 'danger',
  missed: 'caution',
};
const STATES = {
  running: 'Running now',
  paused: 'Paused',
  ended: 'Ended',
  waiting: 'Due, and waiting for its browser',
};

const Outcome = ({ run: { state, cause, at, result } }: { run: TaskRun }): ReactElement => (
  <div className="stack tight">
    <p className="cluster small muted">
      <Badge tone={TONES[state]}>{capitalised(state)}</Badge>
      {when(at)}
      {cause === 'late' && ', late'}
    </p>
    {result && <p className="quoted small">{result}</p>}
  </div>
);

function TaskRow({ task, attempt, edit }: { task: Task; attempt: Attempt; edit(): void }): ReactElement {
  const { id, name, schedule, nextAt = 0, paused } = task;
  const state = stateOf(task, Date.now());
  const [last, ...earlier] = task.runs.filter((run) => run.state !== 'running');
  return (
    <li className="stack tight">
      <p className="strong">{name}</p>
      <p className="muted small">
        {describeSchedule(schedule)}
        <br />
        {state === 'set' ? `Next: ${describeTime(nextAt, schedule.timeZone)}` : STATES[state]}
      </p>
      {last && <Outcome run={last} />}
      {earlier.length > 0 && (
        <details>
          <summary>{count(earlier.length, 'earlier run')}</summary>
          <div className="stack">
            {earlier.map((run) => (
              <Outcome key={run.id} run={run} />
            ))}
          </div>
        </details>
      )}
      <div className="cluster">
        <Deliberate look="quiet" disabled={state === 'running'} onClick={() => attempt(() => ask('runTask', { id }))}>
          Run now
        </Deliberate>
        <IconButton
          icon={paused ? Play : Pause}
          label={`${paused ? 'Resume' : 'Pause'}: ${name}`}
          disabled={state === 'ended'}
          onClick={() => attempt(() => ask('pauseTask', { id, paused: !paused }))}
        />
        <IconButton icon={Pencil} label={`Change: ${name}`} onClick={edit} />
        <Confirm
          question="Delete this task and its results?"
          yes="Delete"
          onYes={() => attempt(() => ask('deleteTask', { id }))}
        >
          {(confirm) => <IconButton icon={Trash2} label={`Delete: ${name}`} onClick={confirm} />}
        </Confirm>
      </div>
    </li>
  );
}

const TimerRow = ({ timer, attempt }: { timer: Timer; attempt: Attempt }): ReactElement => (
  <Row
    end={
      <Button look="quiet" onClick={() => attempt(() => ask('stopTimer', { id: timer.id }))}>
        Stop
      </Button>
    }
  >
    <bdi>{timer.note}</bdi>
    <br />
    <span className="muted small">
      {timer.turn ? 'New turn for' : 'Reminder from'} {timer.ownerName} at{' '}
      {new Date(timer.nextAt).toLocaleTimeString('en-GB', { timeStyle: 'short' })}
      {timer.beatsLeft > 1 && `, ${timer.beatsLeft} times left`}
    </span>
  </Row>
);

/** The person's scheduled tasks, and the timers that agents have set. A new task begins at `url`. */
export function Tasks({ url }: { url: string | undefined }): ReactElement {
  const { data, error, reload } = usePolled('tasks', () => ask('listTasks', {}), 1_500);
  const { run, error: refusal } = useAttempt(reload);
  const [editing, setEditing] = edits.use();
  const edit = (task?: Task): void => setEditing({ task, form: formFor(task, url) });
  return (
    <>
      <Section
        title="Scheduled tasks"
        lead={
          !editing &&
          data?.tasks.length === 0 &&
          'Have an instruction or a workflow run at set times, in a background tab.'
        }
        aside={
          !editing && (
            <Button look="quiet" onClick={() => edit()}>
              New task
            </Button>
          )
        }
      >
        <Notice tone="danger">{refusal ?? error}</Notice>
        {editing && <TaskEditor edit={editing} onChange={setEditing} reload={reload} />}
        {!editing && Boolean(data?.tasks.length) && (
          <ul className="cards" aria-label="Scheduled tasks">
            {data?.tasks.map((task) => (
              <TaskRow key={task.id} task={task} attempt={run} edit={() => edit(task)} />
            ))}
          </ul>
        )}
      </Section>
      {Boolean(data?.timers.length) && (
        <Section title="Timers">
          <Rows label="Timers">
            {data?.timers.map((timer) => (
              <TimerRow key={timer.id} timer={timer} attempt={run} />
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}
