// Input made of DOM events, for when the browser's own input is out of reach. A page can tell the difference.
import type { PageRequest } from '@sitelore/protocol/page';
import { closest, elementAt, focusedElement, lineage } from '../dom.js';
import { isTextField } from '../state.js';
import type { Point } from './geometry.js';

type Request = PageRequest<'synthesize'>;

const BUBBLING = { bubbles: true, cancelable: true, composed: true };

const held = (modifiers: string[]): EventModifierInit => ({
  altKey: modifiers.includes('Alt'),
  ctrlKey: modifiers.includes('Control'),
  metaKey: modifiers.includes('Meta'),
  shiftKey: modifiers.includes('Shift'),
});

const under = ({ x, y }: Point): Element => elementAt(x, y) ?? document.documentElement;

function fire(element: Element, types: string[], { x, y }: Point, init: MouseEventInit = {}): boolean {
  const full = {
    ...BUBBLING,
    view: window,
    clientX: x,
    clientY: y,
    pointerType: 'mouse',
    isPrimary: true,
    pointerId: 1,
    ...init,
  };
  return types
    .map((type) => element.dispatchEvent(new (type.startsWith('pointer') ? PointerEvent : MouseEvent)(type, full)))
    .every(Boolean);
}

function mouse({ point, button, clicks, modifiers }: Extract<Request, { input: 'mouse' }>): void {
  const element = under(point);
  fire(element, ['pointerover', 'mouseover', 'pointermove', 'mousemove'], point);
  for (const entered of [...lineage(element)].reverse())
    fire(entered, ['pointerenter', 'mouseenter'], point, { bubbles: false });
  for (let detail = 1; detail <= clicks; detail++) {
    const init = { ...held(modifiers), button, detail };
    const focusable = closest(element, 'a[href],button,input,select,textarea,[tabindex],[contenteditable]');
    if (fire(element, ['pointerdown', 'mousedown'], point, { ...init, buttons: 1 }) && focusable instanceof HTMLElement)
      focusable.focus();
    fire(
      element,
      [
        'pointerup',
        'mouseup',
        ['click', 'auxclick', 'contextmenu'][button] ?? 'click',
        ...(detail === 2 ? ['dblclick'] : []),
      ],
      point,
      init,
    );
  }
}

function drag(from: Point, to: Point): void {
  const source = closest(under(from), '[draggable=true]');
  if (source) {
    const dataTransfer = new DataTransfer();
    const send = (element: Element, type: string, { x, y }: Point): boolean =>
      element.dispatchEvent(new DragEvent(type, { ...BUBBLING, dataTransfer, clientX: x, clientY: y }));
    send(source, 'dragstart', from);
    send(under(to), 'dragenter', to);
    if (!send(under(to), 'dragover', to)) send(under(to), 'drop', to);
    send(source, 'dragend', to);
    return;
  }
  fire(under(from), ['pointerdown', 'mousedown'], from, { buttons: 1 });
  for (const share of [0.1, 0.3, 0.6, 0.9, 1, 1]) {
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    fire(under(point), ['pointermove', 'mousemove'], point, { buttons: 1 });
  }
  fire(under(to), ['pointerup', 'mouseup'], to);
}

/** The nearest thing under a point that scrolls. */
export function scrollerAt(point: Point | undefined): Element {
  const scrolls = (element: Element): boolean =>
    element !== document.body &&
    element !== document.documentElement &&
    /auto|scroll/.test(getComputedStyle(element).overflow) &&
    (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth);
  return (point && [...lineage(under(point))].find(scrolls)) ?? document.scrollingElement ?? document.documentElement;
}

const insert = (text: string): boolean => document.execCommand(text === '' ? 'delete' : 'insertText', false, text);

/** What the browser would have done with a key that the page let through. */
function defaultAction(element: Element, key: string, modifiers: string[]): void {
  const isEditable = isTextField(element) || (element instanceof HTMLElement && element.isContentEditable);
  if (modifiers.includes('Control') || modifiers.includes('Meta')) {
    if (key.toLowerCase() === 'a') document.execCommand('selectAll');
  } else if (key === 'Enter' && element instanceof HTMLInputElement && isTextField(element)) {
    const { form } = element;
    const button = form && Element.prototype.querySelector.call(form, 'button:not([type]),[type=submit]');
    if (button instanceof HTMLElement) button.click();
    else if (form) HTMLFormElement.prototype.requestSubmit.call(form);
  } else if (isEditable) {
    if (key === 'Backspace' || key === 'Delete') document.execCommand(key === 'Delete' ? 'forwardDelete' : 'delete');
    else if (key === 'Enter' || [...key].length === 1) insert(key === 'Enter' ? '\n' : key);
  } else if (
    (key === 'Enter' || key === ' ') &&
    element instanceof HTMLElement &&
    element.matches('a[href],button,input,summary')
  )
    element.click();
}

function press({ key, code, keyCode, modifiers }: Extract<Request, { input: 'key' }>): void {
  const element = focusedElement() ?? document.documentElement;
  const send = (type: string): boolean =>
    element.dispatchEvent(new KeyboardEvent(type, { ...BUBBLING, ...held(modifiers), key, code, keyCode }));
  if (send('keydown')) defaultAction(element, key, modifiers);
  send('keyup');
}

export function synthesize(request: Request): void {
  if (request.input === 'mouse') mouse(request);
  else if (request.input === 'drag') drag(request.from, request.to);
  else if (request.input === 'key') press(request);
  else if (request.input === 'text') insert(request.text);
  else {
    const { point, delta } = request;
    const event = new WheelEvent('wheel', {
      ...BUBBLING,
      clientX: point.x,
      clientY: point.y,
      deltaX: delta.x,
      deltaY: delta.y,
    });
    if (under(point).dispatchEvent(event))
      scrollerAt(point).scrollBy({ left: delta.x, top: delta.y, behavior: 'instant' });
  }
}
