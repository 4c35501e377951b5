// Steps in plain words, made by code from what each step does.
import type { Category } from '@sitelore/gates';
import { siteOf } from '@sitelore/scope';
import { scrubLine } from '@sitelore/scrubber';
import type { Fingerprint } from '../format/fingerprint.js';
import { WORKFLOW_LIMITS } from '../format/limits.js';
import { isCommit, type Step, type Variable, type Workflow } from '../format/workflow.js';

const NOUNS = new Map(
  Object.entries({
    textbox: 'field',
    searchbox: 'search field',
    spinbutton: 'field',
    combobox: 'list',
    listbox: 'list',
    menuitem: 'menu item',
    radio: 'choice',
    generic: 'element',
  }),
);

const quoted = (text: string, max = 80): string => `"${scrubLine(text.replaceAll('\n', ' ⏎ '), max)}"`;

export function describeTarget({ role = 'generic', name, icon, field, key, selector, newRow }: Fingerprint): string {
  const noun = NOUNS.get(role) ?? scrubLine(role, 20);
  const called = name || icon || field || selector;
  return `the ${called ? `${quoted(called)} ` : ''}${noun}${key?.length ? ` for ${quoted(key.join(', '))}` : ''}${newRow ? ` of new row ${newRow}` : ''}`;
}

/** What a step does, such as `Click the "Delete" button for "{{customer}}"`. */
export function describeStep(step: Step): string {
  const target = 'target' in step && step.target ? describeTarget(step.target) : 'the page';
  switch (step.action) {
    case 'navigate':
      return `Open ${scrubLine(step.to, 300)}`;
    case 'back':
      return 'Go back';
    case 'click': {
      const verb = step.double
        ? 'Double-click'
        : { left: 'Click', right: 'Right-click', middle: 'Middle-click' }[step.button ?? 'left'];
      return `${verb} ${target}${step.delay ? ` for ${step.delay / 1000} s` : ''}${step.modifiers?.length ? `, holding ${step.modifiers.join('+')}` : ''}`;
    }
    case 'hover':
      return `Point at ${target}`;
    case 'fill':
      return step.text ? `Type ${quoted(step.text, 200)} into ${target}` : `Clear ${target}`;
    case 'edit':
      return step.find
        ? `In ${target}, change ${quoted(step.find, 200)} to ${quoted(step.text, 200)}`
        : `Add ${quoted(step.text, 200)} to the end of ${target}`;
    case 'select':
      return `Choose ${quoted(step.values.join(', '))} in ${target}`;
    case 'check':
      return typeof step.checked === 'string'
        ? `Set ${target} to ${quoted(step.checked)}`
        : `Turn ${step.checked ? 'on' : 'off'} ${target}`;
    case 'upload':
      return `Upload ${quoted(step.paths.join(', '), 200)}${step.target ? ` by a drop on ${target}` : ''}`;
    case 'key':
      return `Press ${scrubLine(step.key, 60)} in ${target}`;
    case 'drag':
      return `Drag ${target} onto ${describeTarget(step.onto)}`;
    case 'scroll':
      return `Scroll ${target}`;
    case 'dialog':
      return `Answer ${step.accept ? (step.text ? quoted(step.text) : 'yes') : 'no'} to ${quoted(step.message)}`;
    case 'tab':
      return step.to === 'opened' ? 'Go on in the tab that opened' : 'Return to the tab before';
    case 'wait':
      return `Wait for ${quoted(step.text)} to ${step.gone ? 'go' : 'show'}`;
    case 'read':
      if (step.ofLink) return `Take {{${step.into}}} from the address of ${target}`;
      if (step.rows)
        return `Give the rows of ${target}${step.query ? ` that have ${quoted(step.query)}` : ''}${step.rows.next ? ', from every page' : ''}`;
      return `Read ${step.query ? `what ${target} says about ${quoted(step.query)}` : target}${step.into ? `, as {{${step.into}}}` : ''}`;
    case 'handoff':
      return step.fields.length > 0
        ? `Ask the person to fill in ${step.fields.map(describeTarget).join(' and ')}`
        : `Hand the tab to the person: ${quoted(step.reason, 200)}`;
  }
}

export function siteOfStep(step: Step, origin: string): string {
  const address =
    step.action === 'navigate' && URL.canParse(step.to, origin) ? new URL(step.to, origin).href : step.origin;
  return siteOf(address ?? origin) ?? '';
}

/** What a step does to the site, in a few words; empty if nothing. */
export function describeEffects(step: Step): string {
  if (!step.effects) return 'target' in step && step.action !== 'read' ? 'effect unknown' : '';
  return step.effects.length > 0 ? step.effects.join(', ') : isCommit(step) ? 'sends a request' : '';
}

/** Each effect that the steps are known to have, once for each site. This is what a grant covers. */
export function effectsOf({ steps, origin }: Workflow): { category: Category; site: string }[] {
  const all = steps.flatMap((step) =>
    (step.effects?.length === 0 && step.writes?.length ? (['form_submit'] as const) : (step.effects ?? [])).map(
      (category) => ({ category, site: siteOfStep(step, origin) }),
    ),
  );
  return [...new Map(all.map((effect) => [`${effect.category} ${effect.site}`, effect])).values()];
}

const CONDITIONS = { dismiss: 'if it shows', 'sign-in': 'unless signed in' };

const KINDS = { choice: 'a choice', 'yes-no': 'yes or no', list: 'a list', file: 'a file' };

/** What a variable takes, unless that is any text. */
export const describeKind = ({ kind, optional, finds }: Variable): string =>
  [kind && KINDS[kind], optional && 'optional', finds && `in place of ${finds}`].filter(Boolean).join(', ');

/** Where a step's writes go, such as `POST /orders/{{id}}/ship`. */
export const describeWrites = ({ writes = [] }: Step): string[] =>
  writes.map(
    ({ method, path, command, background }) =>
      scrubLine(`${method} ${path}${command ? ` (${command})` : ''}`, 200) + (background ? ', in the background' : ''),
  );

function describeVariable(variable: Variable): string {
  const { default: usual, recorded, choices } = variable;
  const called = describeKind(variable) ? `${variable.name} [${describeKind(variable)}]` : variable.name;
  const name = choices ? `${called} (${choices.map((choice) => quoted(choice)).join(' or ')})` : called;
  if (usual !== undefined) return `${name} (default ${quoted(usual, 200)})`;
  return recorded === undefined ? name : `${name} (recorded as ${quoted(recorded, 200)})`;
}

/** The whole workflow as its reviewer reads it. */
export function describeWorkflow({ name, goal, origin, variables, steps, expect }: Workflow): string {
  const lines = steps.map((step, index) => {
    const site = siteOfStep(step, origin);
    const notes = [
      describeEffects(step),
      ...describeWrites(step),
      step.each && `for each of ${step.each}`,
      step.given && `if ${step.given} is given`,
      site !== siteOf(origin) && `on ${site}`,
      step.optional && CONDITIONS[step.optional],
    ].filter(Boolean);
    const label = step.label ? `${scrubLine(step.label, WORKFLOW_LIMITS.labelChars)}: ` : '';
    return `${index + 1}. ${label}${describeStep(step)}${notes.length > 0 ? ` [${notes.join('; ')}]` : ''}`;
  });
  const takes = variables.map(describeVariable);
  return [
    `Workflow ${name}, on ${siteOf(origin)}: ${scrubLine(goal, WORKFLOW_LIMITS.goalChars)}`,
    ...(takes.length > 0 ? [`Variables: ${takes.join(', ')}`] : []),
    '',
    ...lines,
    ...(expect ? [`At the end, the page must show ${quoted(expect, 200)}.`] : []),
  ].join('\n');
}

/** What a file's text says after its description of the steps. Undefined if it describes other steps. */
export function remarksIn(text: string, workflow: Workflow): string | undefined {
  // A version 1 file calls the recorded texts defaults.
  const variables = workflow.variables.map((each) => ({ ...each, default: each.default ?? each.recorded }));
  const words = [workflow, { ...workflow, variables }]
    .map((each) => describeWorkflow(each).trim())
    .find((each) => text.trim().startsWith(each));
  return words && text.trim().slice(words.length).trim();
}

const mainStepOf = (steps: Step[]): Step | undefined =>
  steps.findLast((step) => isCommit(step) && !step.optional) ?? steps.findLast((step) => 'target' in step) ?? steps[0];

export function suggestName(steps: Step[]): string {
  const main = mainStepOf(steps);
  const words = main && 'target' in main ? main.target?.name : main && describeStep(main);
  return (words?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['workflow'])
    .slice(0, 5)
    .join('-')
    .slice(0, WORKFLOW_LIMITS.nameChars);
}

export function suggestGoal(steps: Step[], origin: string): string {
  const main = mainStepOf(steps);
  return `${main ? describeStep(main) : 'Work'} on ${siteOf(origin)}`.slice(0, WORKFLOW_LIMITS.goalChars);
}
