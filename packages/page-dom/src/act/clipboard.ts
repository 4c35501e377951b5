// No script can read the clipboard without a permission that lasts, but a paste carries it once. So the engine presses
// the keys for one, which is caught here and given to the script that waits.
import { focusedElement } from '../dom.js';
import { waitsForClipboard } from '../stand-in.js';

const TYPES = ['text/plain', 'text/html'];
const EXPIRY_MS = 15_000;

let catching: AbortController | undefined;
let wasGiven = false;

function answer(contents: Record<string, string> | null): void {
  dispatchEvent(new CustomEvent('sitelore-clipboard', { detail: JSON.stringify(contents) }));
}

function onPaste(event: ClipboardEvent): void {
  if (!event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const texts = TYPES.map((type) => [type, event.clipboardData?.getData(type)]);
  wasGiven = true;
  answer(Object.fromEntries(texts.filter(([, text]) => text)));
}

/** Returns false if the paste would go to another frame. */
export function catchPaste(): boolean {
  if (!waitsForClipboard() || !document.hasFocus() || focusedElement()?.matches('iframe,frame,object,embed'))
    return false;
  catching?.abort();
  catching = new AbortController();
  const options = { capture: true, signal: AbortSignal.any([catching.signal, AbortSignal.timeout(EXPIRY_MS)]) };
  for (const type of ['keydown', 'keyup']) addEventListener(type, (event) => event.stopImmediatePropagation(), options);
  addEventListener('paste', onPaste, options);
  return true;
}

/** Refuses whichever script still waits. Returns whether a paste was given. */
export function endPaste(): boolean {
  const result = wasGiven;
  wasGiven = false;
  catching?.abort();
  answer(null);
  return result;
}
