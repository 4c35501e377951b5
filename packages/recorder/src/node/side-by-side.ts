// Which runs of one workflow would get in each other's way.
import type { Step, Workflow } from '../format/workflow.js';
import type { WriteShape } from '../format/write.js';
import { plain } from '../match/traits.js';
import { maySend } from '../replay/sending.js';
import { isEntry } from '../steps/bind.js';
import { hasPlaceholder, targetsOf, type Values, variablesIn } from '../steps/template.js';

const writesOf = ({ writes = [] }: Step): WriteShape[] => writes.filter(({ background }) => !background);
const namesRecord = ({ path }: WriteShape): boolean => path.includes('{page}') || hasPlaceholder(path);

const sendingSteps = ({ steps }: Workflow): Step[] =>
  steps.filter((step) => !step.optional && (step.writes ? writesOf(step).length > 0 : maySend(step, false)));

/**
 * Whether a write counts on what an earlier one left with the site, and does not name it: a cart, or a form of several
 * pages. What a field sends as it changes only draws its form again.
 */
export function leavesWorkOnSite(workflow: Workflow): boolean {
  const steps = sendingSteps(workflow).filter((step) => !isEntry(step));
  return steps.slice(1).some((step) => !step.writes || !writesOf(step).every(namesRecord));
}

/** The site answers with an id that the write did not have, so what a row picked is only where its record goes. */
function onlyCreates(workflow: Workflow): boolean {
  const [step] = sendingSteps(workflow).filter((each) => !isEntry(each));
  if (!step?.writes) return false;
  const idsIn = (address = ''): number => address.replace(/[?#].*/s, '').match(/\*|\{page\}|\{\{/g)?.length ?? 0;
  return writesOf(step).every(({ path, reply }) => reply?.status === 201 || idsIn(step.expect?.url) > idsIn(path));
}

/** Rows with the same result are about the same record: they choose the same page or row, or are equal in every value. */
export function recordOf(workflow: Workflow): (values: Values) => string {
  const { steps, variables } = workflow;
  const picksByName = (step: Step): boolean =>
    !isEntry(step) && !targetsOf(step).some(({ role }) => role === 'option' || role?.startsWith('menuitem'));
  const pickers = new Set([
    ...variablesIn(steps, 'key', 'row', 'to'),
    ...variablesIn(steps.filter(picksByName), 'name'),
  ]);
  const picking = variables.filter(({ name, finds = '' }) => pickers.has(name) || pickers.has(finds));
  const telling = picking.length > 0 && !onlyCreates(workflow) ? picking : variables;
  return (values) => JSON.stringify(telling.map(({ name }) => plain(values[name] ?? '')));
}
