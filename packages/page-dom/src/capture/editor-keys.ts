// Which of the keys that a person presses in an editor or a terminal are steps, and which are typing.
import { isPartial } from '../editors/drawn.js';
import { faceOf } from '../editors/find.js';

const MODIFIER = /^(?:Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

/** `step if sent`: it is one if it leaves the editor's text as it was, or empty. */
type Meaning = 'nothing' | 'typing' | 'step' | 'step if sent';

export function meaningInTerminal({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Meaning {
  // The browser's own shortcuts, such as those that copy and paste, do not reach the program.
  if (MODIFIER.test(key) || metaKey || (ctrlKey && shiftKey)) return 'nothing';
  return key === 'Enter' || key === 'Escape' || (ctrlKey && !altKey) ? 'step' : 'typing';
}

/** An editor has a great many shortcuts, and what they do ends up in its text. Pages add those that save and run. */
export function meaningInEditor({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, field: Element): Meaning {
  if (MODIFIER.test(key)) return 'nothing';
  if ((ctrlKey || metaKey) && !altKey && (key === 'Enter' || key.toLowerCase() === 's')) return 'step';
  if (key !== 'Enter') return 'typing';
  return !faceOf(field) && !isPartial(field) ? 'step if sent' : 'typing';
}
