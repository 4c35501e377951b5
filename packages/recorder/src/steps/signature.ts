// The one line that an agent is told of a workflow.
import { scrubLine } from '@sitelore/scrubber';
import { WORKFLOW_LIMITS } from '../format/limits.js';
import type { Variable, Workflow } from '../format/workflow.js';
import { mainWriteOf } from '../learn/identity.js';
import { pickersOf, placeholderOf } from './template.js';

/** Past this, lists of choices are left out, the last first. */
const VALUES_CHARS = 520;
const LINE_CHARS = 1_000;
const KINDS = { 'yes-no': 'yes|no', list: 'list', file: 'file path' };
const INPUTS: Record<string, string> = { date: 'YYYY-MM-DD', number: 'number' };

function kindOf({ steps }: Workflow, { name, kind, choices }: Variable, hasChoices: boolean): string | undefined {
  const offered = hasChoices && choices?.map((choice) => scrubLine(choice, 60)).join('|');
  if (kind === 'choice') return offered || (steps.some((step) => pickersOf(step).has(name)) ? 'exact name' : 'option');
  if (kind) return kind === 'list' && offered ? `list of ${offered}` : KINDS[kind];
  if (steps.some((step) => step.action === 'read' && step.rows?.containing === placeholderOf(name)))
    return 'only rows with this text';
  const entry = steps.find((step) => step.action === 'fill' && step.text === placeholderOf(name));
  const picks = steps.some((step) => step.action !== 'navigate' && pickersOf(step).has(name));
  return picks ? 'exact name' : INPUTS[(entry?.action === 'fill' && entry.target.type) || ''];
}

function valuesOf(workflow: Workflow): string {
  const isOptional = ({ optional, default: usual }: Variable): boolean => Boolean(optional) || usual !== undefined;
  const variables = workflow.variables
    .filter(({ name }) => !workflow.variables.some(({ finds }) => finds === name))
    .sort((a, b) => Number(isOptional(a)) - Number(isOptional(b)));
  for (let listed = variables.length; ; listed--) {
    const text = variables
      .map((variable, at) => {
        const kind = kindOf(workflow, variable, at < listed);
        return `${variable.name}${isOptional(variable) ? '?' : ''}${kind ? `: ${kind}` : ''}${variable.finds ? ` (or ${variable.finds})` : ''}`;
      })
      .join(', ');
    if (text.length <= VALUES_CHARS || listed === 0) return text;
  }
}

/** Such as `Log time {hours: number, activity?: Design|Development}. Sends POST /time_entries.` */
export function summarise(workflow: Workflow): string {
  const goal = scrubLine(workflow.goal, WORKFLOW_LIMITS.goalChars).replace(/\.$/, '');
  const { method, path = '', command } = mainWriteOf(workflow.steps)?.write ?? {};
  const sends = method
    ? ` Sends ${scrubLine(`${method} ${path.replaceAll('{page}', '*')}${command ? ` (${command})` : ''}`, 160)}.`
    : '';
  const values = valuesOf(workflow);
  const room = LINE_CHARS - goal.length - sends.length - 20;
  return `${goal}.${values ? ` Values: ${values.length > room ? `${values.slice(0, room)}…` : values}.` : ''}${sends}`;
}
