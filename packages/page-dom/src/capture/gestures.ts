// What a press, a release or a key means, as a step.
import type { Action } from '@sitelore/gates';
import type { Fingerprint, FormField } from '@sitelore/recorder';
import { fieldOf, kindOf } from '../act/fields.js';
import { answersPointer, holdsMoreTextThan } from '../clickable.js';
import { closest, lineage, matches, rectOf } from '../dom.js';
import { controlFor } from '../effect/activation.js';
import { describeControl } from '../effect/describe.js';
import { expandedState, itemMeantBy } from '../replay/controls.js';
import { takeFingerprint } from '../replay/fingerprint.js';
import { fieldsSentBy } from '../replay/form-fields.js';
import { CONTROL_SELECTOR } from '../role.js';
import { checkedState, isDisabled } from '../state.js';
import type { Act } from './types.js';

const MODIFIERS = ['Control', 'Meta', 'Alt', 'Shift'] as const;
const BUTTONS = ['left', 'middle', 'right'] as const;
const LABEL_CHARS = 200;

export interface Deed {
  act: Act;
  action?: Action;
}

/** A control as it was before the page answered the input. */
export interface Sighted {
  element: Element;
  target: Fingerprint;
  control: ReturnType<typeof describeControl>;
  checked: boolean | undefined;
  expanded: boolean | undefined;
  box: DOMRect;
  form: FormField[] | undefined;
}

export function controlOf(hit: Element): Element {
  const field = fieldOf(hit);
  return kindOf(field) === 'text' ? field : itemMeantBy(controlFor(hit));
}

/** `mayBeSent`: the input would send the form that the element is in, if it is that form's button or a line of it. */
export const sight = (element: Element, mayBeSent = kindOf(element) !== 'text'): Sighted => ({
  element,
  target: takeFingerprint(element),
  control: describeControl(element),
  checked: checkedState(element),
  expanded: expandedState(element),
  box: rectOf(element),
  form: mayBeSent ? fieldsSentBy(element) : undefined,
});

export const modifiersOf = (event: KeyboardEvent | MouseEvent): (typeof MODIFIERS)[number][] =>
  MODIFIERS.filter((name) => event.getModifierState(name));

export const invitesPointer = (element: Element): boolean =>
  closest(element, `${CONTROL_SELECTOR},label,svg,canvas`) !== null ||
  [...lineage(element)].slice(0, 6).some((each) => answersPointer(each, getComputedStyle(each), ''));

/** A script may listen anywhere, so only a click on a wide stretch of page counts as a click on nothing. */
export const isBackground = (element: Element): boolean =>
  matches(element, 'html,body') || (!invitesPointer(element) && holdsMoreTextThan(element, LABEL_CHARS));

/** Undefined where the click does nothing, or only opens a chooser whose choice is the step. */
export function clickOn(sighted: Sighted, event: MouseEvent | KeyboardEvent, double = false): Deed | undefined {
  const { element, target, control, checked, expanded, form } = sighted;
  const button = event instanceof MouseEvent ? BUTTONS[event.button] : 'left';
  if (!button || closest(element, 'select') || kindOf(element) === 'picker') return undefined;
  const action: Action = { kind: 'click', control, button };
  if (checked !== undefined && button === 'left')
    return { act: { action: 'check', target, checked: !checked || /radio/.test(target.role ?? '') }, action };
  const modifiers = modifiersOf(event).map((name) => (name === 'Control' || name === 'Meta' ? 'ControlOrMeta' : name));
  const manner = {
    ...(button !== 'left' && { button }),
    ...(double && { double }),
    ...(expanded !== undefined && button === 'left' && !double && { expanded: !expanded }),
    ...(modifiers.length > 0 && { modifiers }),
  };
  return { act: { action: 'click', target, form, ...manner }, action };
}

export const isOperable = (element: Element): boolean => !isDisabled(element) && !isBackground(element);

export function dragOf(from: Sighted, start: MouseEvent, onto: Sighted, end: MouseEvent): Deed {
  const offset = ({ box }: Sighted, { clientX, clientY }: MouseEvent) => ({
    x: Math.round(clientX - box.left),
    y: Math.round(clientY - box.top),
  });
  return {
    act: { action: 'drag', target: from.target, onto: onto.target, from: offset(from, start), to: offset(onto, end) },
    action: { kind: 'drag', control: from.control, onto: onto.control },
  };
}

export function keyIn(focus: Sighted | undefined, event: KeyboardEvent): Deed {
  const modifiers = modifiersOf(event);
  return {
    act: {
      action: 'key',
      key: [...modifiers, event.key === ' ' ? 'Space' : event.key].join('+'),
      target: focus?.target,
      form: focus?.form,
    },
    action: { kind: 'key', key: event.key, modifiers, control: focus?.control },
  };
}

export function choiceIn(list: HTMLSelectElement): Deed {
  const { target, control } = sight(list);
  if (target.sensitive) return { act: { action: 'fill', target }, action: { kind: 'select', control, labels: [] } };
  const labels = [...list.selectedOptions].map(({ label }) => label).slice(0, 100);
  return { act: { action: 'select', target, values: labels }, action: { kind: 'select', control, labels } };
}
