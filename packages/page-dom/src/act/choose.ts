// Native fields that take a choice and not typed text: lists, and date, colour and range pickers.

import { SiteloreError } from '@sitelore/protocol/page';
import { allRoots } from '../dom.js';
import { clip, collapse } from '../text.js';
import { named } from './aim.js';
import { moveFocus } from './focus.js';
import { nextFrame } from './timing.js';

const FORMATS: Record<string, string> = {
  date: 'YYYY-MM-DD',
  time: 'HH:MM',
  'datetime-local': 'YYYY-MM-DDTHH:MM',
  month: 'YYYY-MM',
  week: 'YYYY-Www',
  color: '#rrggbb',
};

/** The matches by the first of these that gives any: the label, the value, the label in any case. */
export function matching<Option>(
  options: Option[],
  wanted: string,
  label: (option: Option) => string,
  value: (option: Option) => string | null,
): Option[] {
  const tests = [
    (option: Option): boolean => label(option) === collapse(wanted),
    (option: Option): boolean => value(option) === wanted,
    (option: Option): boolean => label(option).toLowerCase() === collapse(wanted).toLowerCase(),
  ];
  return tests.map((test) => options.filter(test)).find((found) => found.length > 0) ?? [];
}

export const ambiguous = (wanted: string, field: Element): SiteloreError =>
  new SiteloreError(
    'ambiguous_target',
    `${named(field)} has several options ${JSON.stringify(wanted)}.`,
    'Give the value of one, or open the list and click it.',
  );

export const optionsMatching = (select: HTMLSelectElement, wanted: string): HTMLOptionElement[] =>
  matching(
    [...select.options],
    wanted,
    ({ label }) => collapse(label),
    ({ value }) => value,
  );

function optionFor(select: HTMLSelectElement, wanted: string): HTMLOptionElement {
  const [option, ...others] = optionsMatching(select, wanted);
  if (!option) {
    const offered = [...select.options]
      .slice(0, 40)
      .map(({ label }) => clip(label, 60))
      .join(' | ');
    throw new SiteloreError(
      'not_found',
      `${named(select)} has no option ${JSON.stringify(wanted)}.`,
      'Choose one that it has.',
      offered,
    );
  }
  if (others.some(({ value }) => value !== option.value)) throw ambiguous(wanted, select);
  if (option.matches(':disabled'))
    throw new SiteloreError('disabled', `The option ${JSON.stringify(wanted)} is disabled.`, 'Choose another.');
  return option;
}

/** Returns a test of whether the choice still holds. */
function chooseOptions(select: HTMLSelectElement, values: string[]): () => boolean {
  if (!select.multiple && values.length !== 1)
    throw new SiteloreError('invalid_arguments', `${named(select)} takes exactly one option.`, 'Give one value.');
  const chosen = values.map((wanted) => optionFor(select, wanted));
  select.selectedIndex = -1;
  for (const option of chosen) option.selected = true;
  const state = (): string => JSON.stringify([...select.selectedOptions].map(({ value }) => value));
  const wanted = state();
  return () => state() === wanted;
}

function pick(input: HTMLInputElement, value: string): () => boolean {
  // Tried on a copy, so that a bad value leaves the field as it was.
  const trial = Object.assign(document.createElement('input'), {
    type: input.type,
    min: input.min,
    max: input.max,
    step: input.step,
  });
  trial.value = value;
  const fits =
    input.type === 'range'
      ? Number(trial.value) === Number(value)
      : input.type === 'color'
        ? trial.value === value.toLowerCase()
        : trial.value !== '' || value === '';
  if (!fits) {
    const format =
      FORMATS[input.type] ??
      `a number from ${Number(input.min)} to ${Number(input.max || 100)} in steps of ${Number(input.step) || 1}`;
    throw new SiteloreError(
      'value_rejected',
      `${named(input)} does not take ${JSON.stringify(clip(value, 60))}.`,
      `Give it as ${format}.`,
    );
  }
  input.value = trial.value;
  return () => input.value === trial.value;
}

const countFields = (): number =>
  allRoots().flatMap((root) =>
    [...root.querySelectorAll('input,select,textarea')].filter((each) => each.checkVisibility()),
  ).length;

export async function setValue(field: Element, values: string[]): Promise<void> {
  if (!(field instanceof HTMLSelectElement || field instanceof HTMLInputElement)) {
    throw new SiteloreError('not_editable', `${named(field)} is not a list or a picker.`, 'Take a new snapshot.');
  }
  moveFocus(field);
  // A list such as "Add a field…" goes back to its prompt once it has added one.
  const fieldsBefore = field instanceof HTMLSelectElement && field.value === '' ? countFields() : undefined;
  const hasAdded = (): boolean => fieldsBefore !== undefined && field.value === '' && countFields() > fieldsBefore;
  const holds =
    field instanceof HTMLSelectElement ? chooseOptions(field, values) : pick(field, (values[0] ?? '').trim());
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
  await nextFrame();
  if (field.isConnected && !holds() && !hasAdded())
    throw new SiteloreError(
      'value_rejected',
      `The page undid the choice in ${named(field)}.`,
      'See what the page shows now.',
    );
}
