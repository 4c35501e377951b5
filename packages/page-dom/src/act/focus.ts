// In a tab that is not in front, and that no debugger makes believe it is, the focus moves without any event. Pages
// save and check their fields on those events, so they are made here.

import { focusedElement } from '../dom.js';
import { faceOf } from '../editors/find.js';
import { fieldText, isTextField } from '../state.js';

/** What we gave the focus to unannounced by the browser, and the text that it last reported. */
let entered: { element: Element; text: string | undefined; stay: AbortController } | undefined;

function announce(element: Element, [own, bubbling]: [string, string], relatedTarget: Element | null): void {
  element.dispatchEvent(new FocusEvent(own, { composed: true, relatedTarget }));
  element.dispatchEvent(new FocusEvent(bubbling, { bubbles: true, composed: true, relatedTarget }));
}

function reportChange(): void {
  if (!entered || faceOf(entered.element) || fieldText(entered.element) === entered.text) return;
  const { element } = entered;
  entered.text = fieldText(element);
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    element.dispatchEvent(new Event('change', { bubbles: true }));
}

function forget(): void {
  entered?.stay.abort();
  entered = undefined;
}

/** For when the focus has gone to `next`, or is about to go to another frame. */
export function leaveField(next: Element | null = null): void {
  const left = entered?.element.isConnected ? entered.element : undefined;
  if (left) {
    reportChange();
    announce(left, ['blur', 'focusout'], next);
  }
  forget();
}

/** The browser's own clicks and keys move the focus as silently. A real `blur` means that it has taken over. */
function enter(element: Element, before: Element | null): void {
  const stay = new AbortController();
  entered = { element, text: fieldText(element), stay };
  const options = { capture: true, signal: stay.signal };
  for (const type of ['mouseup', 'keyup'])
    addEventListener(type, () => focusedElement() === element || leaveField(focusedElement()), options);
  element.addEventListener('keypress', (event) => Reflect.get(event, 'key') === 'Enter' && reportChange(), options);
  // Firefox reports the change itself even at a `blur` that we made, and a page must hear of it once.
  const hearChange = (event: Event): void => {
    if (!entered || !isTextField(element) || !event.composedPath().includes(element)) return;
    if (event.isTrusted && entered.text === fieldText(element)) event.stopImmediatePropagation();
    entered.text = fieldText(element);
  };
  element.getRootNode().addEventListener('change', hearChange, options);
  const handOver = ({ isTrusted }: Event): void => {
    if (!isTrusted) return;
    reportChange();
    forget();
  };
  element.addEventListener('blur', handOver, options);
  announce(element, ['focus', 'focusin'], before === element ? null : before);
}

/** With null, nothing has the focus afterwards. */
export function moveFocus(element: Element | null): void {
  const before = focusedElement();
  const listening = new AbortController();
  element?.addEventListener('focus', () => listening.abort(), listening);
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
  else if (!element && before instanceof HTMLElement) before.blur();
  const wasAnnounced = listening.signal.aborted || document.hasFocus();
  listening.abort();
  const now = focusedElement();
  if (entered?.element === now) return;
  leaveField(element);
  if (element && now === element && !wasAnnounced) enter(element, before);
}
