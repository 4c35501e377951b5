// Keys and clipboard events that only the editor hears. They carry their own data, so the person's clipboard is
// neither read nor written.
import { standInForClipboard } from '../stand-in.js';

const BUBBLING = { bubbles: true, cancelable: true, composed: true };
const KEY_CODES = {
  Backspace: 8,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  a: 65,
  z: 90,
};

type Key = keyof typeof KEY_CODES;
type Chord = [Key, ...('ctrlKey' | 'metaKey' | 'shiftKey')[]];

function press(field: Element, [key, ...held]: Chord): boolean {
  const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
  const modifiers = Object.fromEntries(held.map((name) => [name, true]));
  const init = { ...BUBBLING, ...modifiers, key, code, keyCode: KEY_CODES[key] };
  const isTaken = !field.dispatchEvent(new KeyboardEvent('keydown', init));
  field.dispatchEvent(new KeyboardEvent('keyup', init));
  return isTaken;
}

/** Tries a command's keys on each platform, and says whether the editor took any. */
export const command = (field: Element, ...chords: Chord[]): boolean => chords.some((chord) => press(field, chord));

function clipboardEvent(type: 'copy' | 'paste', text?: string): ClipboardEvent {
  const clipboardData = new DataTransfer();
  if (text !== undefined) clipboardData.setData('text/plain', text);
  // Firefox takes the text by these names, and makes a `clipboardData` of its own.
  const data = text === undefined ? {} : { dataType: 'text/plain', data: text };
  return new ClipboardEvent(type, { ...BUBBLING, ...data, clipboardData });
}

/** Whether an editor copies more than plain text, and so holds more. */
export function copiesMarkup(field: Element): boolean {
  const event = clipboardEvent('copy');
  field.dispatchEvent(event);
  return event.clipboardData?.types.includes('text/html') ?? false;
}

/** What is selected, if the editor hands it over: in the event, or in its field for the browser to copy. */
export function copy(field: Element): string | undefined {
  const event = clipboardEvent('copy');
  field.dispatchEvent(event);
  if (event.clipboardData?.types.includes('text/plain')) return event.clipboardData.getData('text/plain');
  if (!(field instanceof HTMLTextAreaElement) || field.selectionStart === field.selectionEnd) return undefined;
  return field.value.slice(field.selectionStart, field.selectionEnd);
}

/** Puts a text in place of the selection, as it is: editors indent and close brackets only for what is typed. */
export function paste(field: Element, text: string): boolean {
  if (text === '') return command(field, ['Backspace']);
  standInForClipboard(text);
  return !field.dispatchEvent(clipboardEvent('paste', text));
}

/** With Command on macOS, where Control means something else. */
export const shortcut = (field: Element, key: Key): boolean =>
  press(field, [key, navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey']);
