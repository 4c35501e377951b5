import type { Fingerprint } from '../format/fingerprint.js';
import { isCommit, type Step, type Workflow } from '../format/workflow.js';
import type { WriteShape } from '../format/write.js';
import { escapePattern, isNumber } from '../match/spelling.js';
import { generalise } from '../steps/generalise.js';
import { marked } from '../steps/marks.js';
import { withoutSecrets } from '../steps/privacy.js';
import {
  mapTargets,
  namesIn,
  placeholderOf,
  rewriteStep,
  targetsOf,
  type Values,
  variablesIn,
  withValues,
} from '../steps/template.js';
import { itemsOf } from '../steps/values.js';

/** One doing of a step. */
export interface Turn {
  /** The step's place in the workflow. */
  index: number;
  /** For a step of a list, the item in that list's place. */
  item: Values;
}

/** In a recorded question, `*` stands for what it said of the recorded record. */
export const questionPattern = (message: string): RegExp =>
  new RegExp(`^${message.trim().split('*').map(escapePattern).join('.*').replace(/\s+/g, '\\s+')}$`, 'is');

/** The steps of one run, in order. A step of an optional variable that was not given is not among them. */
export function turnsOf({ steps, variables }: Workflow, values: Values): Turn[] {
  const isFound = (name: string): boolean => variables.some((each) => each.finds === name);
  const absent = variables.filter(({ name }) => !Object.hasOwn(values, name) && !isFound(name)).map(({ name }) => name);
  const isWanted = (step: Step): boolean =>
    !absent.some(
      (name) => step.each === name || step.given === name || variablesIn([step], 'typed', 'name', 'key').has(name),
    );
  return steps.flatMap(({ each }, index): Turn[] => {
    if (each && steps[index - 1]?.each === each) return [];
    const end = steps.findIndex((step, at) => at > index && (!each || step.each !== each));
    const group = [...steps.entries()].slice(index, end < 0 ? undefined : end).filter(([, step]) => isWanted(step));
    const items = each ? itemsOf(values[each] ?? '').map((item) => ({ [each]: item })) : [{}];
    return items.flatMap((item) => group.map(([at]) => ({ index: at, item })));
  });
}

/** A step with its values filled in, and its address absolute. Where it takes a whole list, it has every item. */
export function stepOf({ steps, origin, variables }: Workflow, { index, item }: Turn, values: Values): Step {
  const lists = variables.filter(({ kind, name }) => kind === 'list' && !Object.hasOwn(item, name));
  const listIn = (text: string): string[] | undefined => {
    const list = lists.find(({ name }) => text === placeholderOf(name) && Object.hasOwn(values, name));
    return list && itemsOf(values[list.name] ?? '');
  };
  const recorded: Step = steps[index] ?? { action: 'back' };
  const step: Step = { ...withValues(recorded, { ...values, ...item }), origin: recorded.origin ?? origin };
  const spread = (templates: string[], filled: string[]): string[] =>
    templates.flatMap((template, at) => listIn(template) ?? filled[at] ?? []);
  if (step.action === 'select' && recorded.action === 'select') step.values = spread(recorded.values, step.values);
  if (step.action === 'upload' && recorded.action === 'upload') step.paths = spread(recorded.paths, step.paths);
  if (step.action === 'upload' && step.paths.every((path) => path === ''))
    return { action: 'handoff', reason: 'Choose the file to upload.', fields: [], origin: step.origin };
  if (step.action === 'navigate' && URL.canParse(step.to, origin)) step.to = new URL(step.to, origin).href;
  step.writes = step.writes?.map((write, place): WriteShape => {
    const templates = recorded.writes?.[place]?.carries ?? [];
    const carries = write.carries?.flatMap((each, at) =>
      (listIn(templates[at]?.value ?? '') ?? [each.value]).map((value) => ({ ...each, value })),
    );
    return { ...write, carries };
  });
  const absent = variables.filter(({ name }) => !Object.hasOwn(values, name));
  const isGiven = (text: string | undefined): boolean => !absent.some(({ name }) => text === placeholderOf(name));
  if (step.action === 'read' && step.rows && !isGiven(step.rows.containing))
    step.rows = { ...step.rows, containing: undefined };
  const shows = step.expect?.shows?.filter(isGiven);
  return shows ? { ...step, expect: { ...step.expect, shows } } : step;
}

export const stepsFor = (workflow: Workflow, values: Values): Step[] =>
  turnsOf(workflow, values).map((turn) => stepOf(workflow, turn, values));

/** A recorded step with the targets that a run found, and with none of that run's values. */
export function repairStep(step: Step, found: Fingerprint[], values: Values): Step {
  const fresh = [...found];
  return mapTargets(step, (old) => {
    const used = variablesIn([{ action: 'hover', target: old }]);
    const echoing = Object.entries(values).filter(([name, value]) => used.has(name) || !isNumber(value));
    const target = withoutSecrets(fresh.shift() ?? old);
    const [general = old] = targetsOf(
      rewriteStep({ action: 'hover', target }, (text, place) =>
        place === 'field' ? text : echoing.reduce((done, [name, value]) => marked(done, place, name, value), text),
      ),
    );
    const repaired = generalise(general, isCommit(step));
    // A page may spell a value in its own way, or show one by chance. Neither may change what chooses the element.
    const choosers = ({ name, key = [] }: Fingerprint): string =>
      namesIn([name, ...key].join(' '))
        .filter((each, at, all) => all.indexOf(each) === at || isNumber(values[each] ?? ''))
        .sort()
        .join();
    return choosers(old) === choosers(repaired) ? repaired : old;
  });
}
