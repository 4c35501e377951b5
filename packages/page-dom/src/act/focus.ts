// In a tab that is not in front, and that no debugger makes believe it is, the focus moves without any event. Pages
// save and check their fields on those events, so they are made here.
import { focusedElement } from '../dom.js';
import { fieldText } from '../state.js';

/** What we gave the focus to unannounced by the browser, and the text that it last reported. */
let entered: { element: Element; text: string | undefined } | undefined;

function announce(element: Element, [own, bubbling]: [string, string], relatedTarget: Element | null): void {
  element.dispatchEvent(new FocusEvent(own, { composed: true, relatedTarget }));
  element.dispatchEvent(new FocusEvent(bubbling, { bubbles: true, composed: true, relatedTarget }));
}

export function reportChange(): void {
  if (!entered || fieldText(entered.element) === entered.text) return;
  const { element } = entered;
  entered.text = fieldText(element);
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)
    element.dispatchEvent(new Event('change', { bubbles: true }));
}

/** For when the focus has gone to `next`, or is about to go to another frame. */
export function leaveField(next: Element | null = null): void {
  const left = entered?.element;
  // With the real focus back, the browser has taken over.
  if (left?.isConnected && !document.hasFocus()) {
    reportChange();
    entered = undefined;
    announce(left, ['blur', 'focusout'], next);
  }
  entered = undefined;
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
  if (wasAnnounced) entered = undefined;
  else if (!element) leaveField();
  else if (focusedElement() === element && entered?.element !== element) {
    leaveField(element);
    entered = { element, text: fieldText(element) };
    announce(element, ['focus', 'focusin'], before === element ? null : before);
  }
}
