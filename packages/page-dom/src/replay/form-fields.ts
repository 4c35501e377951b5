// The fields that a form shows, so that a workflow which sends it can take a value for each.
import { type FormField, MAX_CHOICES, MAX_FORM_FIELDS } from '@sitelore/recorder';
import { kindOf } from '../act/fields.js';
import { attr, closest, findAllIn, findIn, matches } from '../dom.js';
import { activatorOf, formOf, submits } from '../effect/activation.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { labelsOf } from '../name.js';
import { isDisabled, isReadOnly } from '../state.js';
import { collapse } from '../text.js';
import { columnOfField } from './column.js';
import { isOffered, takeFingerprint } from './fingerprint.js';
import { Printer } from './print.js';

const FIELD =
  'input:not([type=hidden],[type=submit],[type=button],[type=image],[type=reset]),select,textarea,[contenteditable=true],[contenteditable=""],[role=combobox]';
/** A form with more is a list of records, whose rows are no fields of one job. */
const MAX_LOOKED_AT = 150;

function takesOf(field: Element): FormField['takes'] | undefined {
  if (field instanceof HTMLSelectElement) return field.multiple ? 'options' : 'option';
  if (matches(field, '[type=file]')) return 'file';
  if (matches(field, '[type=radio]')) return 'radio';
  const kind = kindOf(field);
  if (kind === 'other') return matches(field, '[role=combobox]') ? 'option' : undefined;
  return kind === 'toggle' ? 'tick' : kind === 'text' || kind === 'picker' ? 'text' : undefined;
}

/** A list that loads its options as one types has too few here to be told of. */
function short(labels: string[]): string[] | undefined {
  const choices = labels.map(collapse).filter((label) => /[\p{L}\p{N}]/u.test(label));
  const isShort = choices.length > 1 && choices.length <= MAX_CHOICES && choices.every(({ length }) => length <= 60);
  return isShort ? choices : undefined;
}

/** A form that posts itself sends no input without a name, and a list that is drawn for a hidden one is set through that. */
function isPartOfWidget(field: Element, isPosted: boolean): boolean {
  if (matches(field, 'input,textarea')) return isPosted && !matches(field, '[name],[type=file]');
  if (!matches(field, '[role=combobox]:not(select)')) return false;
  // With no label, a list is called by what it shows, and that says what it is for only while it is empty.
  const showsValue =
    !matches(field, '[aria-label],[aria-labelledby]') && findIn(field, 'input[type=hidden][value]:not([value=""])');
  return Boolean(showsValue) || closest(field, 'select + *') !== null;
}

/** Undefined unless a click on this element, or Enter in it, sends a form other than a search. */
export function fieldsSentBy(element: Element): FormField[] | undefined {
  const control = activatorOf(element);
  const isSender = control && (submits(control) || (matches(control, 'input') && kindOf(control) === 'text'));
  const form = isSender ? formOf(control) : null;
  if (!form || attr(form, 'method')?.toLowerCase() === 'get') return undefined;

  const isPosted = attr(form, 'method') !== null;
  const all = findAllIn(form, FIELD).filter(
    (field) => !columnOfField(field) && !closest(field, 'thead') && !isPartOfWidget(field, isPosted),
  );
  const printer = new Printer();
  const shown = (all.length > MAX_LOOKED_AT ? [] : all).filter(
    (field) => isOffered(field) && !isDisabled(field) && !isReadOnly(field) && !isSensitiveField(field),
  );
  const groupOf = (box: Element): Element[] =>
    matches(box, '[name]:is([type=radio],[type=checkbox])')
      ? shown.filter((other) => attr(other, 'name') === attr(box, 'name'))
      : [box];
  const fields = shown
    .flatMap((field) => {
      const [first, second] = groupOf(field);
      const takes = takesOf(field);
      const isRowsBox = takes === 'tick' && labelsOf(field).length === 0 && closest(field, 'tr,li') !== null;
      return takes && !isRowsBox && first === field
        ? { field, takes: takes === 'tick' && second ? ('ticks' as const) : takes }
        : [];
    })
    .slice(0, MAX_FORM_FIELDS)
    .map(({ field, takes }): FormField => {
      const options =
        field instanceof HTMLSelectElement
          ? [...field.options].filter(({ disabled, value }) => !disabled && value)
          : [];
      const labels =
        takes === 'radio' || takes === 'ticks'
          ? groupOf(field).map((box) => printer.nameOf(box))
          : options.map(({ label }) => label);
      return { target: takeFingerprint(field), takes, choices: short(labels) };
    });
  // A box that is not labelled, or only as others are, says nothing of what it is for.
  const isClear = ({ target, takes }: FormField): boolean =>
    takes !== 'tick' ||
    (!target.unlabelled && !fields.some((other) => other.target !== target && other.target.name === target.name));
  return fields.filter((field) => isClear(field) && field.target.apart?.length !== 0 && !field.target.newRow);
}
