import { findStandIn } from './choice-box.js';
import { matches, parentOf } from './dom.js';
import { faceOf } from './editors/find.js';
import { labelsOf } from './name.js';
import { hasArea, intersect, isShown, type Look, lookAt } from './visibility.js';

/** A styled checkbox or file input is made transparent and laid over the picture that stands for it. */
function isOverlaid(element: Element, seen: Look): boolean {
  const parent = parentOf(element);
  const isThere = seen.style.visibility === 'visible' && hasArea(intersect(seen.rect, seen.inner.clip));
  return isThere && matches(element, STYLED_FIELD) && parent !== null && isShown(parent);
}

/** A link around floated or positioned content has no box of its own. */
const isHollow = (element: Element, seen: Look): boolean =>
  !seen.faded && !hasArea(seen.rect) && seen.style.overflow === 'visible' && [...element.children].some(isShown);

export const STYLED_FIELD = 'input:is([type=checkbox],[type=radio],[type=file],[type=range]),select';

/** What a person points at to use a control: itself, or its label. None if they cannot. */
export function surfacesOf(element: Element, seen = lookAt(element)): Element[] {
  const face = faceOf(element);
  if (face) return isShown(face) ? [face] : [];
  const isItself = seen && (seen.shown || isOverlaid(element, seen) || isHollow(element, seen));
  const standIn = seen && !isItself ? findStandIn(element) : undefined;
  if (standIn) return [standIn];
  const labels = isItself || matches(element, STYLED_FIELD) ? labelsOf(element).filter(isShown) : [];
  return isItself ? [element, ...labels] : labels;
}
