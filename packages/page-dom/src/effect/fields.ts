import type { ControlFacts } from '@sitelore/gates';
import {
  attr,
  closest,
  findAllIn,
  findIn,
  isElement,
  lineage,
  matches,
  nextElementOf,
  previousElementOf,
  rootOf,
  tagOf,
} from '../dom.js';
import { nameOf } from '../name.js';
import { isSubmitButton } from './activation.js';
import { absolute, hintsOf } from './markup.js';
import { sensitivityOf } from './sensitive.js';
import { DIALOG_LIKE, EDITOR, FIELD, isRendered, textIn, walk } from './walk.js';

type FormFacts = NonNullable<ControlFacts['form']>;
type FieldFacts = FormFacts['fields'][number];

export const SEARCH_LANDMARK = 'search,[role=search]';
const MAX_FIELDS = 60;
const MAX_BUTTONS = 12;
/** How many of a form's controls are looked at; some forms wrap a whole page. */
const MAX_SCANNED = 300;
const GROUP_LEVELS = 7;
const GROUP_NODES = 400;

export const elementsOf = (form: HTMLFormElement): HTMLFormControlsCollection =>
  Reflect.get(HTMLFormElement.prototype, 'elements', form);

const shortAttr = (element: Element, name: string): string | undefined =>
  attr(element, name)?.slice(0, 120) || undefined;

/** A label found close by. The browser's own lookup reads the whole page for each field. */
function nearbyLabel(field: Element): string {
  const id = attr(field, 'id');
  let label: Element | null = rootOf(field).getElementById(attr(field, 'aria-labelledby') ?? '');
  let level = 0;
  for (const ancestor of lineage(field)) {
    if (label || level++ > 3) break;
    if (tagOf(ancestor) === 'label') label = ancestor;
    for (const sibling of [previousElementOf(ancestor), nextElementOf(ancestor)]) {
      if (!id || !isElement(sibling)) continue;
      const candidate = [sibling, sibling.firstElementChild].find((c) => isElement(c) && attr(c, 'for') === id);
      label ??= candidate ?? null;
    }
  }
  return label ? textIn(label, 80, 20) : '';
}

function describeField(field: Element): FieldFacts {
  const label = nearbyLabel(field);
  return {
    type: field instanceof HTMLInputElement ? field.type : tagOf(field) === 'select' ? 'select' : 'textarea',
    name: shortAttr(field, 'name') ?? shortAttr(field, 'id'),
    label: shortAttr(field, 'aria-label') ?? (label || shortAttr(field, 'placeholder')),
    autocomplete: shortAttr(field, 'autocomplete'),
    sensitive: sensitivityOf(field, label),
  };
}

/** Past the limit, sensitive fields are the ones to keep. */
function describeFields(fields: Element[]): FieldFacts[] {
  const isTick = (field: Element): number => Number(matches(field, '[type=checkbox],[type=radio]'));
  const kept = fields.length > MAX_FIELDS ? fields.toSorted((a, b) => isTick(a) - isTick(b)) : fields;
  const late = kept.slice(MAX_FIELDS).filter((field) => matches(field, '[type=password],[autocomplete*=cc-]'));
  return [...late, ...kept].slice(0, MAX_FIELDS).map(describeField);
}

/** What is written on a button, unless its name already says so. */
export function captionOf(button: Element, name: string): string | undefined {
  if (matches(button, FIELD) || !matches(button, 'button,input,[role=button]')) return undefined;
  const caption = button instanceof HTMLInputElement ? button.value.slice(0, 120) : textIn(button, 120, 20);
  return caption && !name.includes(caption) ? caption : undefined;
}

function describeButton(button: Element): NonNullable<FormFacts['defaultButton']> {
  const name = nameOf(button);
  return { name, caption: captionOf(button, name), hints: hintsOf(button) };
}

function scanned(form: HTMLFormElement): Element[] {
  const elements: Element[] = [];
  for (const element of elementsOf(form)) if (elements.push(element) >= MAX_SCANNED) break;
  return elements;
}

/** The first submit button. An image button is one too, but is not among a form's `elements`. */
export function defaultButtonOf(form: HTMLFormElement): Element | null {
  const listed = scanned(form).find(isSubmitButton);
  const inside = findIn(form, 'input[type=image],[type=submit]:not([form])');
  const insideFirst = listed && inside && inside.compareDocumentPosition(listed) & Node.DOCUMENT_POSITION_FOLLOWING;
  return insideFirst ? inside : (listed ?? inside);
}

export function neighboursOf(button: Element): string[] {
  const names: string[] = [];
  for (const step of [previousElementOf, nextElementOf]) {
    let sibling = step(button);
    for (let seen = 0; sibling && isSubmitButton(sibling) && seen < 3; seen++, sibling = step(sibling)) {
      names.push(sibling instanceof HTMLInputElement ? sibling.value.slice(0, 40) : textIn(sibling, 40, 10));
    }
  }
  return names;
}

export function describeForm(form: HTMLFormElement, submitter: Element | null): FormFacts {
  const elements = scanned(form);
  const defaultButton = defaultButtonOf(form);
  const button = submitter ?? defaultButton;
  const setting = (name: string): string | null => (button && attr(button, `form${name}`)) ?? attr(form, name);
  const override = elements.find((element) => matches(element, 'input[type=hidden][name=_method]'));
  const method = ((override && attr(override, 'value')) || setting('method'))?.toLowerCase() ?? '';
  const fields = elements.filter((element) => matches(element, FIELD) && !matches(element, '[type=hidden]'));
  const editors = elements.length < MAX_SCANNED ? findAllIn(form, EDITOR) : [];
  return {
    method: /^(?:post|dialog|delete|put|patch)$/.test(method) ? method : 'get',
    action: absolute(setting('action') || null),
    search: closest(form, SEARCH_LANDMARK) !== null || undefined,
    hints: hintsOf(form, false) || undefined,
    fields: describeFields([...fields, ...editors]),
    defaultButton: defaultButton ? describeButton(defaultButton) : undefined,
  };
}

/** What stands in for a form: the smallest part of the page around a control that has a field and a button. */
export function describeGroup(control: Element): ControlFacts['group'] {
  let level = 0;
  for (const container of lineage(control)) {
    if (level++ === 0) continue;
    const fields: Element[] = [];
    const buttons: Element[] = [];
    const isDialog = matches(container, DIALOG_LIKE);
    const complete = walk(container, GROUP_NODES, (node) => {
      if (!isElement(node) || matches(node, 'form,svg')) return false;
      const list = matches(node, FIELD) ? fields : matches(node, 'button,input,[role=button]') ? buttons : undefined;
      if (list && (isRendered(node) || node === control)) list.push(node);
      return !list;
    });
    if (fields.length > 0 && (buttons.length > 0 || !matches(control, FIELD)) && (complete || isDialog)) {
      // A composer's Send comes after its toolbar.
      const near = matches(control, FIELD) ? buttons.slice(-MAX_BUTTONS) : [];
      return { fields: describeFields(fields), buttons: near.map(describeButton) };
    }
    if (!complete || isDialog || level > GROUP_LEVELS) break;
  }
  return undefined;
}
