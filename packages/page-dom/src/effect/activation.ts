// Which element a click really acts on.
import { attr, closest, lineage, matches, parentOf, rootOf, shadowRootOf, textOf } from '../dom.js';
import { CONTROL_SELECTOR } from '../role.js';
import { hasWords } from '../text.js';
import { EDITOR } from './walk.js';

const NATIVE = 'a[href],a[*|href],area[href],button,input,select,textarea,summary';
const SCRIPTED = '[onclick],[data-method],[data-turbo-method],[hx-post],[hx-put],[hx-patch],[hx-delete]';
const ACTIVE = `${NATIVE},${CONTROL_SELECTOR},label,${SCRIPTED}`;
const LABELLED = '[title],[aria-label],[alt],[data-tooltip]';
/** Rows whose icons have handlers of their own. */
const HOLDS_ICONS = '[role=option],[role=treeitem],[role=tab],tr,li,div[onclick]:not([role])';

export type Submitter = HTMLButtonElement | HTMLInputElement;

export const isSubmitButton = (element: Element): element is Submitter =>
  (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) &&
  (element.type === 'submit' || element.type === 'image');

/** With no control around it, the nearest element that says what it is. */
function nearestNamed(element: Element): Element {
  let current: Element | null = element;
  for (let level = 0; current && level < 3; level++, current = parentOf(current)) {
    if (current instanceof SVGElement && current.ownerSVGElement) level--;
    else if (current !== element && getComputedStyle(current).cursor !== 'pointer') break;
    else if (matches(current, LABELLED) || hasWords(textOf(current).slice(0, 200))) return current;
  }
  return (element instanceof SVGElement && element.ownerSVGElement) || element;
}

/** From an inner span, a label or a component's host to the control. */
export function controlFor(element: Element): Element {
  if (matches(element, `${NATIVE},${EDITOR}`)) return element;
  const wrapped = shadowRootOf(element)?.querySelectorAll(NATIVE);
  if (wrapped?.length === 1 && wrapped[0]) return wrapped[0];
  for (const candidate of lineage(element)) {
    if (candidate instanceof HTMLLabelElement) {
      if (candidate.control) return candidate.control;
    } else if (candidate === document.body && !matches(candidate, EDITOR)) break;
    else if (matches(candidate, ACTIVE) && attr(candidate, 'contenteditable') !== 'false') {
      const named = matches(candidate, HOLDS_ICONS) ? nearestNamed(element) : candidate;
      return matches(named, LABELLED) ? named : candidate;
    }
  }
  return nearestNamed(element);
}

/** The element whose default action a click runs: a `role=button` span inside a link still follows the link. */
export function activatorOf(control: Element): Element | null {
  const found = closest(control, `${NATIVE},label`);
  return found instanceof HTMLLabelElement ? found.control : found;
}

/** The item of a menu or list that stands in for the focus. */
export function activeItemOf(control: Element): Element | null {
  const id = attr(control, 'aria-activedescendant');
  return id ? rootOf(control).getElementById(id) : null;
}

export function formOf(element: Element): HTMLFormElement | null {
  if (element instanceof HTMLFormElement) return element;
  const owner: unknown = matches(element, 'button,input,select,textarea') ? Reflect.get(element, 'form') : null;
  // A component's inner control has no owner, yet its host submits the form around it.
  const form = owner ?? closest(element, 'form');
  return form instanceof HTMLFormElement ? form : null;
}

export function submits(activator: Element): boolean {
  if (isSubmitButton(activator) && activator.form) return true;
  const root = activator.getRootNode();
  return root instanceof ShadowRoot && [activator, root.host].some((part) => attr(part, 'type') === 'submit');
}
