// Writes a workflow as Chrome DevTools' Recorder and @puppeteer/replay read it.
import { RecorderError } from '../errors.js';
import type { Fingerprint } from '../format/fingerprint.js';
import type { Step, Workflow } from '../format/workflow.js';
import { stepsFor } from '../replay/prepare.js';
import { targetsOf, type Values } from '../steps/template.js';
import { valuesFor } from '../steps/values.js';
import { describeStep } from '../steps/words.js';
import { type Exported, locatorOf } from './locate.js';

type FlowStep = { type: string } & Record<string, unknown>;

/** The longest wait that the format allows. */
const HANDOFF_MS = 30_000;
const BUTTONS = { left: 'primary', middle: 'auxiliary', right: 'secondary' };
const js = JSON.stringify;

/** Only one: a player takes whichever of several alternatives matches first. */
function selectorsOf(target: Fingerprint): string[][] {
  const by = locatorOf(target);
  if ('xpath' in by) return [[`xpath/${by.xpath}`]];
  if ('css' in by) return [[by.css], [`pierce/${by.css}`]];
  return [['text' in by ? `text/${by.text}` : `aria/${by.name}${by.role ? `[role="${by.role}"]` : ''}`]];
}

function elementOf(target: Fingerprint): string | undefined {
  const by = locatorOf(target);
  if ('xpath' in by) return `document.evaluate(${js(by.xpath)}, document, null, 9).singleNodeValue`;
  const css = 'css' in by ? by.css : target.selector;
  return css && `document.querySelector(${js(css)})`;
}

const holding = (keys: readonly string[], steps: FlowStep[]): FlowStep[] => {
  const named = keys.map((key) => (key === 'ControlOrMeta' ? 'Control' : key));
  return [
    ...named.map((key) => ({ type: 'keyDown', key })),
    ...steps,
    ...named.reverse().map((key) => ({ type: 'keyUp', key })),
  ];
};

const click = (target: Fingerprint): FlowStep => ({
  type: 'click',
  selectors: selectorsOf(target),
  offsetX: 4,
  offsetY: 4,
});

/** Undefined if the format cannot say it. */
function flowStepsOf(step: Step): FlowStep[] | undefined {
  if (targetsOf(step).some(({ frame }) => frame)) return undefined;
  switch (step.action) {
    case 'navigate':
      return [{ type: 'navigate', url: step.to, assertedEvents: [{ type: 'navigation' }] }];
    case 'click':
      return holding(step.modifiers ?? [], [
        {
          ...click(step.target),
          ...(step.double && { type: 'doubleClick' }),
          button: BUTTONS[step.button ?? 'left'],
          ...(step.delay && { duration: step.delay }),
        },
      ]);
    case 'hover':
      return [{ type: 'hover', selectors: selectorsOf(step.target) }];
    case 'fill':
      return [{ type: 'change', selectors: selectorsOf(step.target), value: step.text }];
    case 'check': {
      // A click only toggles, so the player must fail where the box is already as wanted.
      const before = step.target.tag === 'input' ? { properties: { checked: !step.checked } } : {};
      const guard = { type: 'waitForElement', selectors: selectorsOf(step.target), ...before };
      return [...(step.target.role === 'radio' ? [] : [guard]), click(step.target)];
    }
    case 'select': {
      // The format chooses by an option's value, and a workflow knows its label.
      const list = step.target.tag === 'select' && elementOf(step.target);
      const expression = `((list, labels) => {
  const wanted = [...(list?.options ?? [])].filter((option) => labels.includes(option.label) || labels.includes(option.value));
  if (!list || wanted.length !== labels.length) return false;
  for (const option of list.options) option.selected = wanted.includes(option);
  return ['input', 'change'].every((type) => list.dispatchEvent(new Event(type, { bubbles: true })));
})(${list}, ${js(step.values)})`;
      return list ? [{ type: 'waitForExpression', expression }] : undefined;
    }
    case 'key':
      return holding(step.key.split(/\+(?=.)/), []);
    case 'wait':
      return [{ type: 'waitForElement', selectors: [[`text/${step.text}`]], visible: !step.gone }];
    case 'handoff': {
      const fields = step.fields.map(elementOf);
      const expression = `[${fields.join(', ')}].every((field) => field?.value && field !== document.activeElement)`;
      return fields.length > 0 && fields.every(Boolean)
        ? [{ type: 'waitForExpression', expression, timeout: HANDOFF_MS }]
        : undefined;
    }
    case 'scroll':
      return [{ type: 'scroll', x: step.x, y: step.y, ...(step.target && { selectors: selectorsOf(step.target) }) }];
    case 'read':
      return step.into ? undefined : [];
    default:
      return undefined;
  }
}

/** The format has no variables, so the values are written in. It refuses a job that it could only do in part. */
export function toDevtools(workflow: Workflow, values: Values = {}): Exported {
  const warnings: string[] = [];
  const steps = stepsFor(workflow, valuesFor(workflow, values)).flatMap((step, index) => {
    if (step.optional) {
      warnings.push(`Step ${index + 1} is only needed sometimes, which the format cannot say, so it was left out.`);
      return [];
    }
    const made = flowStepsOf(step);
    if (!made) {
      const what = `DevTools' Recorder has no way to do step ${index + 1} (${describeStep(step)}).`;
      throw new RecorderError('invalid_workflow', what, 'Export a Playwright test instead.');
    }
    if (step.action === 'handoff')
      warnings.push(`At step ${index + 1} the player waits 30 seconds for you to type and leave the field.`);
    const sender = made.findLast(({ type }) => type !== 'keyUp');
    if (sender && step.expect?.url) sender.assertedEvents = [{ type: 'navigation' }];
    return made;
  });
  return { text: `${JSON.stringify({ title: workflow.name, steps }, null, 2)}\n`, warnings };
}
