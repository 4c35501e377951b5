// An editor's whole text, got as a person would get it: select everything, and copy.
import { moveFocus } from '../act/focus.js';
import { contains, focusedElement } from '../dom.js';
import { readAfresh } from '../reading.js';
import { fieldText } from '../state.js';
import { drawnText, isPartial, squash } from './drawn.js';
import { command, copy, shortcut } from './events.js';
import { faceOf, isEditor, saysTerminal } from './find.js';

const PROMPT = /[$#%>❯] $/;

const prompting = new WeakSet<Element>();

/** A terminal is never selected or cleared: its keys go to a program. One that does not say so shows a prompt. */
export function isTerminal(field: Element): boolean {
  if (!faceOf(field)) return false;
  if (saysTerminal(field) || prompting.has(field)) return true;
  // An editor whose last line only looks like a prompt answers a copy, or keeps that line in its field.
  const isSilent = (): boolean => copy(field) === undefined && !Reflect.get(field, 'value');
  if (PROMPT.test(drawnText(field) ?? '') && isSilent()) prompting.add(field);
  return prompting.has(field);
}

/** The browser would tell the editor only in a later task. */
const announceSelection = (): boolean => document.dispatchEvent(new Event('selectionchange'));

/** From a selection of everything. */
export function moveCaret(field: Element, to: 'start' | 'end'): void {
  if (command(field, [to === 'start' ? 'ArrowLeft' : 'ArrowRight']) || faceOf(field)) return;
  getSelection()?.collapse(field, to === 'start' ? 0 : field.childNodes.length);
  announceSelection();
}

export function selectAll(field: Element): void {
  const isSelected =
    command(field, ['End', 'ctrlKey'], ['ArrowDown', 'metaKey']) &&
    command(field, ['Home', 'ctrlKey', 'shiftKey'], ['ArrowUp', 'metaKey', 'shiftKey']);
  if (isSelected) return;
  // Control+A comes last: with Vim's keys it adds one to a number, and with those of Emacs it moves the caret.
  if (faceOf(field)) return void shortcut(field, 'a');
  getSelection()?.selectAllChildren(field);
  announceSelection();
}

/** Leaves everything selected, in an editor that has the focus. Undefined if it does not hand its text over. */
export function copyAll(field: Element): string | undefined {
  const drawn = drawnText(field) ?? fieldText(field) ?? '';
  selectAll(field);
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
