import { attr, closest, matches } from './dom.js';
import { drawnText } from './editors/drawn.js';
import { isSensitiveField } from './effect/sensitive.js';
import { isEditingHost } from './role.js';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

const PICKER_TYPES = ['date', 'time', 'datetime-local', 'month', 'week', 'color', 'range'];
const TEXT_TYPES = ['text', 'search', 'email', 'url', 'tel', 'password', 'number'];

export const isPicker = (element: Element): boolean =>
  element instanceof HTMLInputElement && PICKER_TYPES.includes(element.type);

export const isTextField = (element: Element): element is TextField =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && TEXT_TYPES.includes(element.type));

export const isDisabled = (element: Element): boolean =>
  matches(element, ':disabled') || closest(element, '[aria-disabled=true],button:disabled') !== null;

export const isReadOnly = (element: Element): boolean =>
  matches(element, 'input[readonly],textarea[readonly],[aria-readonly=true]');

/** Undefined for something that is neither on nor off. */
export function checkedState(element: Element): boolean | undefined {
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio'))
    return element.checked;
  const declared = attr(element, 'aria-checked') ?? attr(element, 'aria-pressed');
  if (declared !== null) return declared === 'true';
  return matches(element, '[role=checkbox],[role=radio],[role=switch]') ? false : undefined;
}

/** A field's text exactly as it is, whether or not it may be shown. Of an editor, what it draws. */
export function fieldText(element: Element): string | undefined {
  const drawn = drawnText(element);
  if (drawn !== undefined) return drawn;
  if (isTextField(element) || (element instanceof HTMLInputElement && isPicker(element))) return element.value;
  if (element instanceof HTMLElement && (isEditingHost(element) || element.isContentEditable))
    return element.innerText.replace(/\n$/, '');
  return undefined;
}

export function shownValue(element: Element): string | undefined {
  if (matches(element, 'input,textarea,select') && isSensitiveField(element)) return undefined;
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => option.label).join(', ');
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
    return `${element.value} of ${element.max}`;
  if (element instanceof HTMLInputElement && element.files)
    return [...element.files].map((file) => file.name).join(', ');
  return fieldText(element) ?? attr(element, 'aria-valuetext') ?? attr(element, 'aria-valuenow') ?? undefined;
}

export function statesOf(element: Element): string[] {
  const states: string[] = [];
  const add = (state: string, holds: unknown): unknown => holds && states.push(state);
  const isInput = element instanceof HTMLInputElement;
  if (isInput) add(`type=${element.type}`, (isPicker(element) && element.type !== 'range') || element.type === 'file');
  if (attr(element, 'aria-checked') === 'mixed' || (isInput && element.indeterminate)) states.push('checked=mixed');
  else add(attr(element, 'aria-pressed') === null ? 'checked' : 'pressed', checkedState(element));
  add('disabled', matches(element, ':disabled,[aria-disabled=true],.disabled'));
  add('expanded', matches(element, '[aria-expanded=true],details[open]>summary'));
  add('selected', attr(element, 'aria-selected') === 'true');
  add('current', (attr(element, 'aria-current') ?? 'false') !== 'false');
  if (matches(element, 'input,textarea,select,[role=textbox],[role=combobox]')) {
    add('readonly', isReadOnly(element));
    add('invalid', matches(element, '[aria-invalid=true],:user-invalid'));
    add('filled', isSensitiveField(element) && Reflect.get(element, 'value'));
  }
  return states;
}
