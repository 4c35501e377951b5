import { standInOf } from '../choice-box.js';
import { attr, closest, contains, elementAt, lineage, rectOf } from '../dom.js';
import { faceOf } from '../editors/find.js';
import { labelsOf, nameOf } from '../name.js';
import { listensToPointer } from '../probe.js';
import { CONTROL_ROLES, roleOf } from '../role.js';
import { isTextField } from '../state.js';
import { hasWords } from '../text.js';
import { hasArea, intersect, windowFor } from '../visibility.js';

export interface Point {
  x: number;
  y: number;
}

/** The centre first, then towards each edge and corner. */
const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
  [0.06, 0.1],
  [0.94, 0.1],
  [0.06, 0.9],
  [0.94, 0.9],
] as const;

export function candidatePoints(element: Element, offset?: Point): Point[] {
  const rect = rectOf(element);
  if (offset) return [{ x: rect.left + offset.x, y: rect.top + offset.y }];
  const visible = windowFor(element);
  const own = [...Element.prototype.getClientRects.call(element)].filter(hasArea);
  const rects = own.length > 0 ? own : [...element.children].map(rectOf);
  const boxes = rects
    .slice(0, 4)
    .map((box) => intersect(box, visible))
    .filter(hasArea);
  return SPOTS.flatMap(([x, y]) =>
    boxes.map((box) => ({ x: box.left + (box.right - box.left) * x, y: box.top + (box.bottom - box.top) * y })),
  );
}

/**
 * Whether input that hits `hit` is input to `target`. With `exactly`, another control in between does not count:
 * a click meant for a row must not press the Delete button in its middle.
 */
export function reaches(hit: Element | null, target: Element, exactly: boolean): boolean {
  const labels = [...labelsOf(target), faceOf(target), standInOf(target)];
  if (isFilePickerOver(hit, target)) return true;
  for (const element of lineage(hit)) {
    if (element === target || labels.some((label) => label === element)) return true;
    if (exactly && actsByItself(element, target) && !isSoleContent(element, target)) return false;
  }
  return false;
}

/** A button for uploads is often only a picture, under a transparent input that takes the click for it. */
function isFilePickerOver(hit: Element | null, target: Element): boolean {
  if (!(hit instanceof HTMLInputElement) || hit.type !== 'file' || getComputedStyle(hit).opacity !== '0') return false;
  const holder = hit.parentElement;
  return holder !== null && contains(holder, target) && !isSmallPartOf(target, holder);
}

function isSmallPartOf(part: Element, whole: Element): boolean {
  const [inner, outer] = [rectOf(part), rectOf(whole)];
  return inner.width * inner.height < outer.width * outer.height * 0.4;
}

const listens = (element: Element): boolean => attr(element, 'onclick') !== null || listensToPointer(element);

const actsByItself = (element: Element, target: Element): boolean =>
  CONTROL_ROLES.has(roleOf(element)) ||
  (element instanceof HTMLLabelElement && element.control !== null) ||
  (isSmallPartOf(element, target) && listens(element));

const hasOwnWords = (element: Element): boolean =>
  [...element.childNodes].some((node) => node instanceof Text && hasWords(node.data));

/**
 * An icon with a name of its own, or a word that is set apart, may be told apart by a handler further up, and a large
 * part may have a handler beside the target's, so plain ground is tried first.
 */
function isPlainGround(hit: Element | null, target: Element): boolean {
  const marked = closest(hit, '[title],[aria-label],[data-action],svg,i');
  if (marked && contains(target, marked) && isSmallPartOf(marked, target)) return false;
  const parts = [...lineage(hit)].filter((part) => part !== target && contains(target, part));
  if (hasOwnWords(target) && parts.some((part) => isSmallPartOf(part, target))) return false;
  return !listens(target) || !parts.some((part) => listens(part) && !isSoleContent(part, target));
}

/** A label may say more than the control that fills its wrapper, as "Billing tab" does. Another name is another thing. */
function isNamedApart(control: Element, wrapper: Element): boolean {
  const label = attr(wrapper, 'aria-label') ?? attr(wrapper, 'aria-labelledby');
  if (label === null || !CONTROL_ROLES.has(roleOf(control)) || isTextField(control)) return false;
  const [outer, inner] = [nameOf(wrapper).toLowerCase(), nameOf(control).toLowerCase()];
  return outer !== inner && (isSmallPartOf(control, wrapper) || !inner || !outer.includes(inner));
}

/** A wrapper and the one control that it is named after, such as a menu item and its link, are one thing to a person. */
function isSoleContent(control: Element, wrapper: Element): boolean {
  if (!contains(wrapper, control)) return false;
  const role = roleOf(wrapper);
  if (role === 'combobox' && control instanceof HTMLInputElement) return true;
  // A row with a handler of its own is another thing than a button in it, even if that has all of its text.
  if (!CONTROL_ROLES.has(role) && listens(wrapper) && isSmallPartOf(control, wrapper)) return false;
  const text = (element: Element): string => (element instanceof HTMLElement ? element.innerText : '').trim();
  return !isNamedApart(control, wrapper) && text(control) === text(wrapper);
}

export function clearPoint(surface: Element, target: Element, exactly: boolean, offset?: Point): Point | undefined {
  let fallback: Point | undefined;
  for (const point of candidatePoints(surface, offset)) {
    const hit = elementAt(point.x, point.y);
    if (!reaches(hit, target, exactly)) continue;
    if (!exactly || isPlainGround(hit, target)) return point;
    fallback ??= point;
  }
  return fallback;
}
