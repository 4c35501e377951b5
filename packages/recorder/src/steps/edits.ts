// What a reviewer may change.
import { RecorderError } from '../errors.js';
import { parseWorkflow, type Step, type Workflow } from '../format/workflow.js';
import { asWords } from '../match/spelling.js';
import { bind, cannotBind } from './bind.js';
import { generalised } from './generalise.js';
import { withoutDetours } from './goals.js';
import { hasPlaceholder, namesIn, PLACEHOLDER, placeholderOf, rewriteStep, textsOf, variablesIn } from './template.js';
import { kindOf, nameFor } from './variables.js';

/** The variables that only this step typed go with it, and so do the checks that looked for them. */
export function withoutStep(workflow: Workflow, index: number): Workflow {
  const kept = workflow.steps.filter((_, at) => at !== index);
  const used = variablesIn(kept.map(({ expect: _, writes: __, ...act }) => act));
  const isKnown = (text: string): boolean => namesIn(text).every((name) => used.has(name));
  const steps = kept.map((step) => {
    const writes = step.writes?.map((write) => ({
      ...write,
      carries: write.carries?.filter(({ value }) => isKnown(value)),
      filled: write.filled?.filter(({ value }) => isKnown(value)),
    }));
    const { url, shows, ...rest } = step.expect ?? {};
    const expect = { ...rest, ...(url && isKnown(url) && { url }), ...(shows && { shows: shows.filter(isKnown) }) };
    return { ...step, ...(writes && { writes }), ...(step.expect && { expect }) };
  });
  const gone = workflow.steps[index];
  if (gone?.action === 'read' && gone.into && used.has(gone.into))
    throw new RecorderError('invalid_workflow', 'A later step types what this one reads.', 'Delete that one first.');
  return parseWorkflow({ ...workflow, steps, variables: workflow.variables.filter(({ name }) => used.has(name)) });
}

/** New names for the optional variables, other than those in `kept`, whose names the person wants for others. */
function givingWay({ variables }: Workflow, wanted: string[], kept: string[] = []): [string, string][] {
  const taken = [...wanted, ...variables.map(({ name }) => name)];
  return variables.flatMap(({ name, optional }): [string, string][] => {
    const isWanted = wanted.some((each) => each.toLowerCase() === name.toLowerCase());
    return optional && isWanted && !kept.includes(name) ? [[name, nameFor({ name }, taken)]] : [];
  });
}

/** All at once, so that two variables can swap names. A form's optional field gives way to a name that is chosen. */
export function renameVariables(workflow: Workflow, given: ReadonlyMap<string, string>): Workflow {
  const changed = new Map([...given].filter(([from, to]) => from !== to));
  const names = new Map([...changed, ...givingWay(workflow, [...changed.values()], [...changed.keys()])]);
  const renamed = (name: string): string => names.get(name) ?? name;
  const rewrite = (text: string): string =>
    text.replace(PLACEHOLDER, (_, name: string, spelling?: string) => placeholderOf(renamed(name), spelling));
  return {
    ...workflow,
    variables: workflow.variables.map((variable) => ({
      ...variable,
      name: renamed(variable.name),
      ...(variable.finds && { finds: renamed(variable.finds) }),
    })),
    steps: workflow.steps.map((step) => ({
      ...rewriteStep(step, rewrite),
      ...(step.each && { each: renamed(step.each) }),
      ...(step.action === 'read' && step.into && { into: renamed(step.into) }),
      ...(step.given && { given: renamed(step.given) }),
    })),
    ...(workflow.expect && { expect: rewrite(workflow.expect) }),
  };
}

/** The fixed values of a step that could be a variable, the likeliest first. */
export function valuesOfStep(step: Step): string[] {
  const {
    name = '',
    pieces = [],
    key = [],
    record = [],
    role,
    unlabelled,
    field = '',
  } = ('target' in step && step.target) || {};
  const isSetting = step.action === 'check' && role !== 'radio' && typeof step.checked === 'boolean';
  const state = isSetting ? [step.checked ? 'yes' : 'no'] : [];
  const label = step.action === 'click' || role === 'radio' ? [...pieces, name] : [];
  const row = key.length > 0 || role === 'link' ? [...key, ...record] : [];
  // A box with a label of its own is a setting, wherever it stands. One without is its row's.
  if (isSetting && !unlabelled && !/=(?!(?:1|on|true|yes)$)/i.test(field))
    return [...state, ...row].filter((text) => text.trim() && !hasPlaceholder(text));
  const chosen = role === 'button' || isSetting || key.length > 0 ? [...row, ...state, ...label] : [...label, ...row];
  return [...new Set([...textsOf(step, 'typed'), ...chosen])].filter((text) => text.trim() && !hasPlaceholder(text));
}

const replaceStep = (workflow: Workflow, index: number, step: Step): Step[] =>
  workflow.steps.map((each, at) => (at === index ? step : each));

/** Makes a variable of one of `valuesOfStep`, or of some of its words, there and wherever the job goes on to use it. */
export function withStepVariable(recorded: Workflow, index: number, name: string, given?: string): Workflow {
  const workflow = renameVariables(recorded, new Map(givingWay(recorded, [name])));
  const step = workflow.steps[index];
  const value = given ?? (step && valuesOfStep(step)[0]);
  if (!step || value === undefined || !valuesOfStep(step).some((text) => asWords(value).test(text)))
    throw cannotBind(name, `step ${index + 1} has no such value`, 'Choose a step that types, chooses or ticks.');
  const enters = textsOf(step, 'typed').some((text) => asWords(value).test(text));
  const bound =
    step.action === 'check' && step.target.role !== 'radio' && /^(?:yes|no)$/.test(value)
      ? replaceStep(workflow, index, { ...step, checked: placeholderOf(name) })
      : [
          ...workflow.steps.slice(0, index),
          ...bind(workflow.steps.slice(index), { name, value, enteredAt: enters ? [0] : [] }),
        ];
  return parseWorkflow({
    ...workflow,
    variables: [...workflow.variables, { name, kind: kindOf(bound, name) }],
    steps: JSON.parse(JSON.stringify(generalised(withoutDetours(bound)))),
  });
}

/** A click on a box says nothing of how the box should end. This says it. */
export function withTickState(workflow: Workflow, index: number, checked: boolean): Workflow {
  const step = workflow.steps[index];
  if (step?.action !== 'click' && step?.action !== 'check')
    throw new RecorderError('invalid_workflow', `Step ${index + 1} is no click on a box.`, 'Give the number of one.');
  if (step.action === 'check' && typeof step.checked === 'string')
    throw new RecorderError('invalid_workflow', `A variable sets the box of step ${index + 1}.`, 'Give it a default.');
  return parseWorkflow({ ...workflow, steps: replaceStep(workflow, index, { ...step, action: 'check', checked }) });
}
