import { attr, matches } from './dom.js';
import { listensToPointer } from './probe.js';

/** Whether an element holds more than `max` characters, found without reading all of a large one. */
export function holdsMoreTextThan(element: Element, max: number): boolean {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let length = 0;
  for (let seen = 0; walker.nextNode(); seen++) {
    length += walker.currentNode.nodeValue?.trim().length ?? 0;
    if (length > max || seen > 200) return true;
  }
  return false;
}

export const hasGrabbyCursor = (style: CSSStyleDeclaration): boolean =>
  ['pointer', 'grab', 'move', 'crosshair'].includes(style.cursor);

/** Whether an element with no control's role still answers the pointer. */
export function answersPointer(element: Element, style: CSSStyleDeclaration, parentCursor: string): boolean {
  if (element === document.body || element === document.documentElement || style.pointerEvents === 'none') return false;
  // The cursor is inherited: only the outermost element that shows it is the clickable one.
  if (hasGrabbyCursor(style) && style.cursor !== parentCursor) return true;
  return (
    matches(element, '[onclick],[onmousedown],[ondblclick]') ||
    attr(element, 'draggable') === 'true' ||
    listensToPointer(element)
  );
}
