// What a control is for, beyond what it is called.
import { fieldOf } from '../act/fields.js';
import { attr, closest, findAllIn, matches, parentOf } from '../dom.js';
import { formOf, isSubmitButton } from '../effect/activation.js';
import { RECORD } from '../refs/context.js';
import { checkedState } from '../state.js';
import { isShown } from '../visibility.js';

/** Undefined unless it opens and closes something. */
export function expandedState(element: Element): boolean | undefined {
  if (matches(element, 'details>summary')) return matches(element, 'details[open]>summary');
  const declared = matches(element, 'input,[role=combobox],a[href]:not([href^="#"])')
    ? null
    : attr(element, 'aria-expanded');
  return declared === null ? undefined : declared === 'true';
}

export const stateOf = (element: Element): { checked: boolean | undefined; expanded: boolean | undefined } => ({
  checked: checkedState(fieldOf(element)),
  expanded: expandedState(element),
});

/** A click on a list of one item is a click on that item. */
export function itemMeantBy(element: Element): Element {
  if (!matches(element, 'ul,ol,[role=listbox],[role=menu]')) return element;
  const [item, other] = findAllIn(element, ':scope>*').filter(isShown);
  return item && !other ? (findAllIn(item, ':scope>:only-child')[0] ?? item) : element;
}

const SENDING = ['name', 'value', 'formaction', 'formmethod', 'onclick'];

/** Whether some of the form, a field or a text, stands between the two. */
function standApart(one: Element, other: Element, form: Element): boolean {
  const [first, last] =
    one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? [one, other] : [other, one];
  const between = new Range();
  between.setStartAfter(first);
  between.setEndBefore(last);
  const fields = findAllIn(form, 'input:not([type=hidden]),select,textarea');
  return between.toString().trim() !== '' || fields.some((field) => between.intersectsNode(field));
}

/**
 * Save above a form and Save below it. Buttons in rows are each their row's, whatever they send. Nobody repeats a
 * button right beside itself, so a script may tell two such apart.
 */
export function doTheSame(one: Element, other: Element): boolean {
  const isPlain = (button: Element): boolean => isSubmitButton(button) && !closest(button, RECORD);
  const marksOf = (button: Element): string =>
    JSON.stringify(
      [...SENDING, ...button.getAttributeNames().filter((name) => name.startsWith('data-'))].map((name) =>
        attr(button, name),
      ),
    );
  const form = isPlain(one) && isPlain(other) ? formOf(one) : null;
  return !!form && form === formOf(other) && marksOf(one) === marksOf(other) && standApart(one, other, form);
}

/** A form is no row, though its button is alone in it. */
export const isForm = (box: Element): boolean => !matches(box, 'tr,[role=row]') && findAllIn(box, 'label').length > 1;

/** Whether it is one of several that are built alike, each by itself or alone in its item. */
export function standsAmongAlike(element: Element): boolean {
  const shapeOf = (each: Element): string => `${each.localName} ${attr(each, 'class') ?? ''} ${each.childElementCount}`;
  const items = [element, parentOf(element), parentOf(parentOf(element) ?? element)];
  return items.some((item, depth) => {
    const isAlone = items
      .slice(0, depth)
      .every((inner) => inner?.parentElement?.childElementCount === 1 || matches(item ?? element, RECORD));
    // A line break or a rule may stand between them.
    const [before, after] = [item?.previousElementSibling, item?.nextElementSibling];
    const beside = [before, before?.previousElementSibling, after, after?.nextElementSibling];
    return item && isAlone && beside.some((other) => other && shapeOf(other) === shapeOf(item));
  });
}

export function isSecondarySubmit(element: Element): boolean {
  const form = isSubmitButton(element) ? formOf(element) : null;
  const first = form && findAllIn(form, 'button,input').find(isSubmitButton);
  return !!first && first !== element && !doTheSame(first, element);
}
