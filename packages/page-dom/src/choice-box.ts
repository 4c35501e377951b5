// A dropdown whose search field lies among what has been chosen, and is put out of sight once that fills the box.
import { findAllIn, lineage, matches, styleOf } from './dom.js';
import { isShown } from './visibility.js';

const MAX_WRAPPERS = 3;
const OTHER_CONTENT = 'input:not([type=hidden]),textarea,select,label,[role=listbox],[role=option]';

/** The closest wrapper of a search field that has words, if those can only be the choice. */
export function choiceAround(field: Element): HTMLElement | undefined {
  const around = [...lineage(field)]
    .slice(1, 1 + MAX_WRAPPERS)
    .find((each): each is HTMLElement => each instanceof HTMLElement && each.innerText.trim() !== '');
  const isOwn = around && findAllIn(around, OTHER_CONTENT).every((each) => each === field);
  return isOwn && isShown(around) ? around : undefined;
}

const standIns = new WeakMap<Element, Element>();

/** What a person sees and points at in place of such a field. */
export function findStandIn(field: Element): Element | undefined {
  if (!(field instanceof HTMLInputElement) || !matches(field, '[role=combobox]') || field.value !== '')
    return undefined;
  const isTuckedAway = styleOf(field).opacity === '0' && field.checkVisibility({ visibilityProperty: true });
  const around = isTuckedAway ? choiceAround(field) : undefined;
  if (around) standIns.set(field, around);
  return around;
}

/** It is remembered, since the press of a click brings the field back before the release. */
export const standInOf = (field: Element): Element | undefined => standIns.get(field);
