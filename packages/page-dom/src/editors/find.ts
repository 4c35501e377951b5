// Code editors and terminals keep their text in a model of their own and draw it. Most take input through a field that
// cannot be seen, the relay. The ref names the relay, since it has the focus; a person sees and clicks its face.
import { attr, closest, contains, findAllIn, findIn, lineage, matches, parentOf, rectOf, textOf } from '../dom.js';
import { CONTROL_SELECTOR, isEditingHost } from '../role.js';
import { hasArea } from '../visibility.js';
import { isPartlyDrawn } from '../windowed.js';
import { isRich } from './lines.js';

export const MAY_RELAY = 'textarea,[role=textbox]';
const TAKES_TEXT = 'input,[contenteditable]:not([contenteditable=false])';
const MAX_WRAPPERS = 2;
const MAX_LOOKED_AT = 300;

// Remembered, since a relay shows while a character is composed, and a program can change a terminal's pointer.
const faces = new WeakMap<Element, Element>();
const relays = new WeakMap<Element, Element>();

export const hasTextCursor = (element: Element): boolean => getComputedStyle(element).cursor === 'text';

function isTuckedAway(field: Element): boolean {
  const { position, opacity, zIndex, visibility } = getComputedStyle(field);
  if ((position !== 'absolute' && position !== 'fixed') || visibility !== 'visible') return false;
  const wrapper = parentOf(field);
  const isClipped = wrapper && getComputedStyle(wrapper).overflow !== 'visible' && !hasArea(rectOf(wrapper));
  return opacity === '0' || Number(zIndex) < 0 || isClipped || !hasArea(rectOf(field));
}

/** Whether much of a box invites typing, and not by a field of its own. */
function invitesTyping(box: Element): boolean {
  const least = rectOf(box).width / 3;
  const queue = [box];
  for (const element of queue) {
    if (matches(element, `${TAKES_TEXT},textarea`)) continue;
    if (hasTextCursor(element) && rectOf(element).width > least) return !findIn(element, TAKES_TEXT);
    if (queue.length < MAX_LOOKED_AT) queue.push(...[...element.children].slice(0, 20));
  }
  return false;
}

/** Whether its markup says that it takes a line at a time, or calls it a terminal. */
export function saysTerminal(relay: Element): boolean {
  const multiline = attr(relay, 'aria-multiline');
  if (multiline !== null) return multiline === 'false';
  const around = [...lineage(relay)].slice(0, MAX_WRAPPERS + 3);
  return around.some((each) => /terminal/i.test(`${attr(each, 'class')} ${attr(each, 'id')}`));
}

function findFace(field: Element): Element | undefined {
  const takesInput = field instanceof HTMLTextAreaElement || Reflect.get(field, 'editContext');
  if (!takesInput || matches(field, '[aria-hidden=true][tabindex="-1"]') || !isTuckedAway(field)) return undefined;
  const around = [...lineage(field)].slice(1);
  let face = around.slice(0, MAX_WRAPPERS + 1).find((box) => rectOf(box).width > 30 && rectOf(box).height > 8);
  if (!face || matches(face, 'body,html,form') || getComputedStyle(face).position === 'static') return undefined;
  if (!invitesTyping(face) && !saysTerminal(field)) return undefined;
  for (const box of around.slice(around.indexOf(face) + 1, around.indexOf(face) + 3))
    if (hasTextCursor(box) && findAllIn(box, MAY_RELAY).length === 1) face = box;
  return face;
}

/** The box in which an editor or terminal draws, if this is its relay. */
export function faceOf(field: Element): Element | undefined {
  if (!matches(field, MAY_RELAY)) return undefined;
  const known = faces.get(field);
  if (known && contains(known, field)) return known;
  const face = findFace(field);
  if (!face || (relays.get(face)?.isConnected && relays.get(face) !== field)) return undefined;
  faces.set(field, face);
  relays.set(face, field);
  return face;
}

/** Only for a face that `faceOf` has found. */
export const relayOf = (face: Element): Element | undefined => relays.get(face);

const keepsSpaces = (line: Element): boolean =>
  /^(pre|pre-wrap|break-spaces)$/.test(getComputedStyle(findIn(line, ':scope>pre') ?? line).whiteSpace);

/** An editor of plain text that is edited in place, a line to an element, with spaces kept and no spelling checked. */
export const isCodeHost = (element: Element): boolean =>
  attr(element, 'spellcheck') === 'false' &&
  isEditingHost(element) &&
  element.hasChildNodes() &&
  [...element.childNodes].every((line) => line instanceof Element && matches(line, 'div,pre')) &&
  keepsSpaces(findIn(element, ':scope>:not([contenteditable=false])') ?? element) &&
  !isRich(element);

/** A code editor or a terminal, of either build. */
export const isEditor = (field: Element): boolean =>
  faceOf(field) !== undefined || isCodeHost(field) || isPartlyDrawn(field);

/** The editor that a box holds, with little else. */
export function editorIn(box: Element): Element | undefined {
  if (matches(box, `${CONTROL_SELECTOR},body,html,form`)) return undefined;
  const [editor, other] = findAllIn(box, MAY_RELAY).slice(0, 6).filter(isEditor);
  if (!editor || other || !(faceOf(editor) || isCodeHost(editor))) return undefined;
  // One that is edited in place is as tall as its text, and scrolls in its parent.
  const face = faceOf(editor) ?? parentOf(editor) ?? editor;
  const fillsIt = rectOf(face).height > rectOf(box).height * 0.8 || textOf(box).trim() === textOf(face).trim();
  const isOwn = (control: Element): boolean => contains(face, control) || !hasArea(rectOf(control));
  return fillsIt && findAllIn(box, 'a[href],button,input').every(isOwn) ? editor : undefined;
}

/** The relay of the editor in whose text an element is drawn. */
export function editorAround(element: Element): Element | undefined {
  if (closest(element, CONTROL_SELECTOR)) return undefined;
  const around = [...lineage(element)].slice(0, 12);
  const known = (): Element | undefined => around.map(relayOf).find(Boolean);
  if (known() || !hasTextCursor(element)) return known();
  for (const field of findAllIn(around.at(-1) ?? element, MAY_RELAY)) faceOf(field);
  return known();
}
