// Looks around an element within a budget, so that the cost does not grow with the page.
import { closest, eachChild, isElement, matches } from '../dom.js';
import { collapse } from '../text.js';

export const DIALOG = 'dialog,[role=dialog],[role=alertdialog],[aria-modal=true]';
export const DIALOG_LIKE = `${DIALOG},.modal,.ui-dialog,.dialog`;
export const EDITOR = '[contenteditable]:not([contenteditable=false])';
export const FIELD = `input:not([type=submit],[type=button],[type=image],[type=reset]),select,textarea,${EDITOR}`;
export const HEADING = 'h1,h2,h3,h4,h5,h6,legend,[role=heading]';

export const dialogOf = (element: Element): Element | null => closest(element, DIALOG) ?? closest(element, DIALOG_LIKE);

/** jsdom, and browsers before 2024, have no `checkVisibility`. */
export const isRendered = (element: Element): boolean =>
  Element.prototype.checkVisibility?.call(element, { visibilityProperty: true }) !== false ||
  getComputedStyle(element).display === 'contents';

/** Visits the nodes under `root`, entering those for which `visit` is true. False if `budget` nodes were too few. */
export function walk(root: Element, budget: number, visit: (node: Node) => boolean): boolean {
  let left = budget;
  const enter = (element: Element): void =>
    eachChild(element, (child) => {
      if (--left < 0) return false;
      if (visit(child) && isElement(child)) enter(child);
      return left >= 0;
    });
  enter(root);
  return left >= 0;
}

/** The text shown in an element, without what was typed into its fields. */
export function textIn(root: Element, maxChars: number, budget = 400, skip = ''): string {
  const skipped = `script,style,svg,${FIELD},[role=textbox]${skip && `,${skip}`}`;
  let text = '';
  walk(root, budget, (node) => {
    if (text.length > maxChars) return false;
    if (node instanceof Text) text += node.data.slice(0, maxChars * 4).replace(/\s+/g, ' ');
    if (!isElement(node) || matches(node, skipped) || !isRendered(node)) return false;
    if (!matches(node, 'b,i,em,strong,span,code,sup')) text += ' ';
    return true;
  });
  return collapse(text).slice(0, maxChars);
}
