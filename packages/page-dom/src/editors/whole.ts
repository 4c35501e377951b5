// An editor's whole text, got as a person would get it: select everything, and copy.
import { moveFocus } from '../act/focus.js';
import { attr, contains, focusedElement } from '../dom.js';
import { readAfresh } from '../reading.js';
import { fieldText } from '../state.js';
import { slidesInSizer } from '../windowed.js';
import { drawnText, isPartial, squash } from './drawn.js';
import { command, copy } from './events.js';
import { faceOf, isEditor, saysTerminal } from './find.js';
import { announceSelection } from './selection.js';

const PROMPT = /[$#%>❯] $/;

const prompting = new WeakSet<Element>();

/** With nothing selected, an editor answers a copy with the caret's line, or keeps that line in its field. */
function isSilent(relay: Element): boolean {
  if (Reflect.get(relay, 'value') || copy(relay) !== undefined) return false;
  if (!(relay instanceof HTMLTextAreaElement)) return true;
  // An empty last line shows only in that it is written over what the field holds.
  relay.value = ' ';
  copy(relay);
  const isUntouched = relay.value === ' ';
  relay.value = '';
  return isUntouched;
}

/** It gives no sign of being an editor, so it may be a terminal, which would pass keys on to a program. */
export const isUnknownRelay = (field: Element): boolean =>
  faceOf(field) !== undefined && attr(field, 'aria-multiline') !== 'true' && isSilent(field);

/** A terminal is never selected or cleared: its keys go to a program. One that does not say so shows a prompt. */
export function isTerminal(field: Element): boolean {
  if (!faceOf(field)) return false;
  if (saysTerminal(field) || prompting.has(field)) return true;
  if (PROMPT.test(drawnText(field) ?? '') && isSilent(field)) prompting.add(field);
  return prompting.has(field);
}

/** The editors in which `selectAll` has selected by keys. Others might take an arrow key for something else. */
const selectedByKeys = new WeakSet<Element>();

/** From a selection of everything. */
export function moveCaret(field: Element, to: 'start' | 'end'): void {
  if (selectedByKeys.delete(field) && command(field, [to === 'start' ? 'ArrowLeft' : 'ArrowRight'])) return;
  if (faceOf(field)) return;
  getSelection()?.collapse(field, to === 'start' ? 0 : field.childNodes.length);
  announceSelection();
}

/** Says whether it could. Never by Control+A, which with Vim's keys adds one to a number. */
export function selectAll(field: Element): boolean {
  selectedByKeys.delete(field);
  if (isUnknownRelay(field)) return false;
  const isSelected =
    command(field, ['End', 'ctrlKey'], ['ArrowDown', 'metaKey']) &&
    command(field, ['Home', 'ctrlKey', 'shiftKey'], ['ArrowUp', 'metaKey', 'shiftKey']);
  if (isSelected) selectedByKeys.add(field);
  if (isSelected || faceOf(field) || slidesInSizer(field)) return isSelected;
  getSelection()?.selectAllChildren(field);
  announceSelection();
  return true;
}

/** Leaves everything selected, in an editor that has the focus. Undefined if it does not hand its text over. */
export function copyAll(field: Element): string | undefined {
  const drawn = drawnText(field) ?? fieldText(field) ?? '';
  if (!selectAll(field)) return undefined;
  const copied = copy(field)?.replace(/\r\n?/g, '\n');
  // With nothing selected, editors copy the caret's line. So an empty one gives a line break, and may draw a hint.
  if (copied === '\n' || copied === '') return drawn.trim().split('\n').length > 2 ? undefined : '';
  if (copied === undefined || !/^.*\n?$/.test(copied)) return copied;
  const [line, lines] = [squash(copied), drawn.split('\n').map(squash).filter(Boolean)];
  const isOneLineOfMore = lines.length > 1 && lines.some((each) => !line.includes(each));
  return isOneLineOfMore ? undefined : copied;
}

/** It moves the caret, unless the text can be read off the page. Undefined for any other field. */
export function wholeText(field: Element, caret: 'start' | 'end' = 'start'): string | undefined {
  if (!isEditor(field) || isTerminal(field)) return undefined;
  if (!faceOf(field) && !isPartial(field)) return drawnText(field);
  const before = focusedElement();
  moveFocus(field);
  if (!contains(field, focusedElement())) return undefined;
  const text = copyAll(field);
  moveCaret(field, caret);
  if (before !== field) moveFocus(before === document.body ? null : before);
  readAfresh();
  return text;
}

const given = new WeakMap<Element, string>();

/** Notes the text that an agent has read whole, or written. */
export const noteKnown = (field: Element, text: string): unknown => given.set(field, text);
export const isKnown = (field: Element, text: string): boolean => given.get(field) === text;

/** A field's text for an agent that asks for that field. */
export function readField(field: Element): { text: string | undefined; partial: boolean } {
  const whole = wholeText(field);
  if (whole !== undefined) noteKnown(field, whole);
  return { text: whole ?? fieldText(field), partial: whole === undefined && isPartial(field) };
}
