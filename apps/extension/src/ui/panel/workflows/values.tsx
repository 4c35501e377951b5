// A run's values, and its report.
import {
  describeKind,
  mayBeLeftOut,
  type Values,
  type Variable,
  WORKFLOW_LIMITS,
  type Workflow,
  whyNeeded,
} from '@sitelore/recorder';
import { revealInvisible } from '@sitelore/scrubber';
import { type ReactElement, type ReactNode, useId } from 'react';
import { TextArea } from '../../components/extras.js';
import { Badge, Field, Notice } from '../../components/index.js';
import { kept } from '../../kept.js';
import { count } from '../words.js';
import type { PanelRun } from './run.js';

const given = kept<Values>();
const HINTS = { list: 'one on each line', file: 'leave it empty to choose the file when the run gets there' };

interface ByNeedProps {
  variables: Variable[];
  /** How many of the folded ones have a value. */
  filled?: number;
  children(variable: Variable): ReactNode;
}

/** An optional one with a default is sent in every run, so it is not put out of sight. */
const isFolded = (variable: Variable): boolean => variable.optional === true && variable.default === undefined;

/** A form's other fields are many and seldom wanted, so they are folded under those that a run needs. */
export function ByNeed({ variables, filled = 0, children: show }: ByNeedProps): ReactElement {
  const folded = variables.filter(isFolded);
  return (
    <>
      {variables.filter((variable) => !isFolded(variable)).map(show)}
      {folded.length > 0 && (
        <details className="fold">
          <summary>
            {count(folded.length, 'optional value')}
            {filled > 0 && `, ${filled} given`}
          </summary>
          <div className="stack tight">{folded.map(show)}</div>
        </details>
      )}
    </>
  );
}

interface ValueProps {
  variable: Variable;
  required: boolean;
  value: string | undefined;
  onChange(event: { target: { value: string } }): void;
}

/** The choices are those of the recording, and the site may have others by now. So any text can be typed. */
function ValueField({ variable, ...rest }: ValueProps): ReactElement {
  const list = useId();
  const { name, kind, choices = [] } = variable;
  const hint = [describeKind(variable), (kind === 'list' || kind === 'file') && HINTS[kind]].filter(Boolean).join(': ');
  const props = { ...rest, label: hint ? `${name} (${hint})` : name, maxLength: WORKFLOW_LIMITS.valueChars };
  if (choices.length === 0) return <TextArea rows={1} {...props} />;
  const offered = revealInvisible(choices.join(' · '));
  if (kind === 'list')
    return (
      <div>
        <TextArea rows={1} {...props} />
        <p className="muted small">{offered}</p>
      </div>
    );
  const options = choices.map((choice, at) => <option key={at} value={choice} />);
  return <Field list={list} hint={offered} beside={<datalist id={list}>{options}</datalist>} {...props} />;
}

/** What the boxes show is what runs, an empty one too. */
export function useValues(sha256: string, workflow: Workflow | undefined): { values: Values; fields: ReactNode } {
  const [entered = {}, setEntered] = given.use(sha256);
  const variables = workflow?.variables ?? [];
  const values = { ...Object.fromEntries(variables.map(({ name, default: usual = '' }) => [name, usual])), ...entered };
  const isRequired = (variable: Variable): boolean =>
    workflow !== undefined &&
    !mayBeLeftOut(workflow, variable) &&
    (variable.kind === 'yes-no' || whyNeeded(workflow, variable.name) !== undefined);
  const fields = (
    <ByNeed variables={variables} filled={variables.filter((each) => isFolded(each) && values[each.name]).length}>
      {(variable) => (
        <ValueField
          key={variable.name}
          variable={variable}
          required={isRequired(variable)}
          value={values[variable.name]}
          onChange={({ target }) => setEntered({ ...entered, [variable.name]: target.value })}
        />
      )}
    </ByNeed>
  );
  return { values, fields };
}

export function progressOf({ stop, at, result }: PanelRun, index: number): ReactNode {
  if (stop) return index === at && <Badge>Running</Badge>;
  const { done = [], skipped = [], stoppedAt } = result?.replay ?? {};
  if (index === stoppedAt) return <Badge tone="danger">Stopped</Badge>;
  return done.includes(index) ? <Badge tone="good">Done</Badge> : skipped.includes(index) && <Badge>Not needed</Badge>;
}

export function Report({ run: { stop, at, result, error }, total }: { run: PanelRun; total: number }): ReactElement {
  if (stop) return <Notice>{`Running step ${at + 1} of ${total}…`}</Notice>;
  const { failure, said = '', page = '' } = result ?? {};
  if (!failure) {
    return (
      <>
        <Notice tone={error ? 'danger' : 'good'}>{error ?? said}</Notice>
        {page && <p className="quoted small">{revealInvisible(page)}</p>}
      </>
    );
  }
  const [says] = /^(?:The site says|Not sent): .*/.exec(failure.pageText ?? '') ?? [];
  const nextStep = result?.replay ? 'Its tab is left as it was, so you can finish the job there.' : failure.nextStep;
  return (
    <>
      <Notice tone="danger">{`${failure.what} ${nextStep}`}</Notice>
      {says && <p className="quoted small">{revealInvisible(says)}</p>}
      {(failure.pageText || page) && (
        <details className="fold">
          <summary>What it found on the page</summary>
          <p className="quoted small">{revealInvisible([failure.pageText, page].filter(Boolean).join('\n\n'))}</p>
        </details>
      )}
    </>
  );
}
