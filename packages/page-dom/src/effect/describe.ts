import type { ControlFacts } from '@sitelore/gates';
import { attr, closest, isElement, lineage, matches, previousElementOf, rootOf, tagOf } from '../dom.js';
import { nameOf } from '../name.js';
import { roleOf } from '../role.js';
import { collapse } from '../text.js';
import { activatorOf, activeItemOf, controlFor, formOf, submits } from './activation.js';
import { captionOf, describeForm, describeGroup, neighboursOf, SEARCH_LANDMARK } from './fields.js';
import { confirmTextOf, hintsOf, hrefOf, opensOf, requestOf } from './markup.js';
import { sensitivityOf } from './sensitive.js';
import { dialogOf, EDITOR, HEADING, isRendered, textIn, walk } from './walk.js';

export { formValues } from './values.js';

const UNTYPED = new Set('button submit image reset file checkbox radio range color hidden'.split(' '));

const MAX_OPTIONS = 60;

function optionsOf(control: Element): ControlFacts['options'] {
  if (!(control instanceof HTMLSelectElement)) return undefined;
  return [...control.options]
    .slice(0, MAX_OPTIONS)
    .map(({ label, value }) => ({ label: collapse(label).slice(0, 120), value: value.slice(0, 200) }));
}

function describeActiveItem(control: Element): ControlFacts['activeItem'] {
  const item = activeItemOf(control);
  if (!item) return undefined;
  const role = roleOf(item);
  return { role, tag: tagOf(item).slice(0, 60), name: nameOf(item, role), hints: hintsOf(item) || undefined };
}

function editableOf(control: Element, role: string): ControlFacts['editable'] {
  if (control instanceof HTMLInputElement) return UNTYPED.has(control.type) ? undefined : 'line';
  const designed = control === document.body && document.designMode === 'on';
  if (!designed && !matches(control, `textarea,${EDITOR},[role=textbox],[role=searchbox]`)) return undefined;
  return attr(control, 'aria-multiline') === 'false' || role === 'searchbox' ? 'line' : 'multiline';
}

function describeDialog(dialog: Element): NonNullable<ControlFacts['dialog']> {
  let title: Element | null = rootOf(dialog).getElementById(attr(dialog, 'aria-labelledby')?.split(' ')[0] ?? '');
  walk(dialog, 60, (node) => {
    if (!title && isElement(node) && matches(node, `${HEADING},header,.header,[class*=title]`) && isRendered(node)) {
      title = node;
    }
    return !title;
  });
  return {
    title: attr(dialog, 'aria-label')?.slice(0, 120) ?? (title ? textIn(title, 120, 40, 'button') : ''),
    // Without its buttons: the Delete beside a Cancel must not speak for the dialog.
    text: textIn(dialog, 600, 300, 'button,[role=button]'),
  };
}

/** The nearest heading before a control, or a question put just above it. */
function headingOf(control: Element): string | undefined {
  let level = 0;
  for (const ancestor of lineage(control)) {
    if (level++ > 5) break;
    let sibling = previousElementOf(ancestor);
    for (let seen = 0; sibling && seen < 6; seen++, sibling = previousElementOf(sibling)) {
      const isHeading = matches(sibling, HEADING);
      if (!(isHeading || (level <= 2 && seen < 2 && matches(sibling, 'p,div,span'))) || !isRendered(sibling)) continue;
      const text = textIn(sibling, 160, 20);
      if (isHeading || /[?？]$/.test(text)) return text;
    }
  }
  return undefined;
}

/** The facts from which the gate judges an action on an element. They hold nothing that was typed into a field. */
export function describeControl(element: Element): ControlFacts {
  const control = controlFor(element);
  const activator = activatorOf(control) ?? control;
  const role = roleOf(control);
  const editable = editableOf(control, role);
  const form = formOf(activator);
  const submitting = form !== null && submits(activator);
  const href = hrefOf(activator);
  const dialog = dialogOf(control);
  // A container is named by its content, which for a page or a dialog says nothing of a click on it.
  const name = control === document.body && !editable ? '' : nameOf(control, role);
  return {
    role,
    name,
    caption: captionOf(control, name),
    tag: tagOf(control).slice(0, 60),
    inputType: control instanceof HTMLInputElement ? control.type : undefined,
    autocomplete: attr(control, 'autocomplete')?.slice(0, 120),
    sensitive: sensitivityOf(control, name),
    editable,
    hints: hintsOf(control, !editable) || undefined,
    href,
    download: (href !== undefined && attr(activator, 'download') !== null) || undefined,
    request: requestOf(control) ?? requestOf(activator) ?? (submitting ? requestOf(form) : undefined),
    confirmText: confirmTextOf(control) ?? (form && (submitting || editable) ? confirmTextOf(form) : undefined),
    opens: opensOf(control),
    options: optionsOf(control),
    activeItem: describeActiveItem(control),
    submits: submitting || undefined,
    form: form && href === undefined ? describeForm(form, submitting ? activator : null) : undefined,
    neighbours: submitting ? neighboursOf(activator) : undefined,
    group: form || href !== undefined ? undefined : describeGroup(control),
    inSearch: closest(control, SEARCH_LANDMARK) !== null || undefined,
    dialog: dialog ? describeDialog(dialog) : undefined,
    heading: headingOf(control),
  };
}
