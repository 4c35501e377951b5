// Lines for what can be acted on. Each function says whether it has dealt with the element.
import { answersPointer, hasGrabbyCursor, holdsMoreTextThan } from '../clickable.js';
import { attr, contains, findAllIn, findIn, matches, parentOf, tagOf, textOf } from '../dom.js';
import { contentName, MAX_NAME, nameOf } from '../name.js';
import { isDrawnSlider } from '../range.js';
import { STYLED_FIELD, surfacesOf } from '../reach.js';
import { kindOf } from '../refs/context.js';
import { CONTROL_ROLES, CONTROL_SELECTOR, isEditingHost, roleOf } from '../role.js';
import { isShown, lookAt } from '../visibility.js';
import { controlItem, optionItems } from './items.js';
import type { Visit } from './walk.js';

const ITEM = 'li,tr,[role=listitem],[role=row]';
const MAX_ITEMS = 200;

/** Whether a link is part of a sentence: it, or the emphasis around it, has text right beside it. */
export function isInProse(link: Element, block: Element | undefined): boolean {
  for (
    let node: Element | null = link;
    node && node !== block && getComputedStyle(node).display === 'inline';
    node = node.parentElement
  ) {
    if (
      [node.previousSibling, node.nextSibling].some((beside) => beside instanceof Text && /[^\s|·•]/.test(beside.data))
    )
      return true;
  }
  return false;
}

function readsAsText({ element, outer, options: { links, singled } }: Visit): boolean {
  if (links === 'all' || singled?.has(element)) return false;
  return links === 'none' || outer.inRow || isInProse(element, outer.group);
}

function isUsable({ element, seen, contrast }: Visit): boolean {
  if (!seen.shown) return surfacesOf(element, seen).length > 0;
  const isBareLink = tagOf(element) === 'a' && element.childElementCount === 0 && textOf(element).trim() !== '';
  return !(isBareLink && contrast.isCamouflaged(element, seen.style));
}

export function control(visit: Visit): boolean {
  const { element, role, options, out, contrast } = visit;
  if (!CONTROL_ROLES.has(role) && !(element instanceof HTMLSelectElement)) return false;
  if (!isUsable(visit) || (role === 'link' && readsAsText(visit))) return false;
  const { view, maxValue, roots, only } = options;
  const name = nameOf(element, role, contrast);
  const item = { ...controlItem(element, role, name, view, maxValue), group: visit.group };
  // An editor may draw its text elsewhere and keep the field's own transparent, but then it shows a caret.
  if (
    item.value &&
    matches(element, 'input,textarea') &&
    visit.seen.style.caretColor === visit.seen.style.color &&
    contrast.isCamouflaged(element, visit.seen.style)
  )
    item.value = undefined;
  out.within(item, true, () => {
    if (element instanceof HTMLSelectElement) {
      for (const option of optionItems(element, view === 'full' || roots?.[0] === element || only !== undefined))
        out.line(option);
    } else if (!matches(element, 'input,textarea') && !isEditingHost(element)) {
      // What the name does not cover, as in a card that is one big link, is given as text.
      const isRenamed =
        role !== 'button' && attr(element, 'aria-label') !== null && !name.includes(contentName(element, contrast));
      const saysMore = view !== 'interactive' && (name.endsWith('…') || isRenamed);
      if (saysMore || !matches(element, 'a,button') || findIn(element, CONTROL_SELECTOR))
        visit.children({ mute: !saysMore });
    }
  });
  return true;
}

export function drawnSlider({ element, role, seen, group, options, out, contrast }: Visit): boolean {
  if (role !== 'generic' || !seen.shown || !isDrawnSlider(element)) return false;
  const name = attr(element, 'aria-label')
    ? nameOf(element, 'slider', contrast)
    : nameOf(parentOf(element) ?? element, 'slider', contrast);
  out.line({ ...controlItem(element, 'slider', name, options.view, options.maxValue), exact: false, group });
  return true;
}

/** A label's text is its control's name, and need not be given twice. */
export function label({ element, options, out, contrast, children }: Visit): boolean {
  const field = element instanceof HTMLLabelElement ? element.control : null;
  if (!field || holdsMoreTextThan(element, MAX_NAME) || attr(field, 'aria-label') || attr(field, 'aria-labelledby'))
    return false;
  const seen = lookAt(field);
  if (!seen?.shown && surfacesOf(field, seen).length === 0) return false;
  // With `display: none` the control is never walked, so its label stands in.
  if (!seen && matches(field, STYLED_FIELD) && isShown(element)) {
    const role = roleOf(field);
    out.line({
      ...controlItem(field, role, nameOf(field, role, contrast), options.view, options.maxValue),
      node: element,
    });
  }
  children({ mute: true });
  return true;
}

/** Some libraries put the role of a menu on the button that opens it. */
export function menuButton({ element, role, seen, outer, group, out, contrast, children }: Visit): boolean {
  if ((role !== 'menu' && role !== 'listbox') || !seen.shown || !answersPointer(element, seen.style, outer.cursor))
    return false;
  if (!hasGrabbyCursor(seen.style) || findAllIn(element, `:scope>:is(${CONTROL_SELECTOR})`).some(isShown)) return false;
  out.within(
    { kind: 'control', role, name: nameOf(element, 'generic', contrast), element, node: element, group },
    true,
    () => children({ mute: true }),
  );
  return true;
}

/** Whether an element has any text outside the controls in it. */
export function holdsOwnText(element: Element): boolean {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let seen = 0; seen < 100 && walker.nextNode(); seen++) {
    const inControl = walker.currentNode.parentElement?.closest(CONTROL_SELECTOR);
    if (walker.currentNode.nodeValue?.trim() && !(inControl && contains(element, inControl))) return true;
  }
  return false;
}

/** An item that starts with a link or a label is only a wrapper of that. */
export function startsWithOwnText(item: Element): boolean {
  const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.nodeValue?.trim()) continue;
    const control = walker.currentNode.parentElement?.closest(`${CONTROL_SELECTOR},label`);
    return !(control && contains(item, control));
  }
  return false;
}

/** Whether its children are the items of a list: marked as such, or several boxes that are built alike. */
function holdsItems({ element, seen, outer }: Visit): boolean {
  const children = findAllIn(element, ':scope>*');
  const [first] = children;
  if (!first || children.length < 2 || children.length > MAX_ITEMS) return false;
  if (children.every((child) => matches(child, ITEM))) return true;
  // What shows a hand over all of itself is one thing, such as a card, whatever its lines look like.
  if (children.length < 3 || (seen.style.cursor === 'pointer' && outer.cursor !== 'pointer')) return false;
  const isAlike = (child: Element): boolean => kindOf(child) === kindOf(first) && textOf(child).trim() !== '';
  return Boolean(attr(first, 'class')) && children.every(isAlike) && getComputedStyle(first).display !== 'inline';
}

/** Something with no control's role that answers the pointer all the same. */
export function clickable(visit: Visit): boolean {
  const { element, role, seen, outer, group, options, out, contrast, children } = visit;
  if (CONTROL_ROLES.has(role)) return false;
  const singled = options.singled?.has(element) ?? false;
  if (!seen.shown || (!singled && options.links === 'none')) return false;
  if (!singled && !outer.listensForItems) {
    if (!answersPointer(element, seen.style, outer.cursor)) return false;
    if ((!outer.mute || options.view === 'interactive') && holdsItems(visit)) {
      out.endText();
      children({ listensForItems: true });
      out.endText();
      return true;
    }
    // The track of a slider needs no line beside its handle's.
    if (findAllIn(element, ':scope>[tabindex]').some(isDrawnSlider)) return false;
  }
  const isWide = seen.rect.width * seen.rect.height > (innerWidth * innerHeight) / 3 && innerHeight > 300;
  if (isWide || findIn(element, `${CONTROL_SELECTOR},[aria-rowindex]`) || holdsMoreTextThan(element, MAX_NAME)) {
    // A listener on something large is usually there for its children.
    const looksIt =
      singled ||
      (outer.listensForItems && !isWide && matches(element, ITEM) && startsWithOwnText(element)) ||
      seen.style.cursor !== outer.cursor ||
      attr(element, 'draggable') === 'true';
    if (!looksIt || !holdsOwnText(element)) return false;
    const mute = outer.mute && options.view !== 'interactive';
    out.within({ kind: 'control', role: 'generic', element, node: element, group }, false, () => children({ mute }));
    return true;
  }
  const shownRole = role === 'img' ? role : 'generic';
  const name = nameOf(element, shownRole, contrast);
  const hasText = textOf(element).trim() !== '';
  if ((outer.mute && out.isInside(name)) || (!name && hasText)) return false;
  const item = {
    ...controlItem(element, shownRole, name, options.view, options.maxValue),
    exact: role === shownRole,
    group,
  };
  if (hasText || options.only || options.view === 'full' || !out.isOneTooMany(item))
    out.within(item, true, () => children({ mute: true }));
  return true;
}
