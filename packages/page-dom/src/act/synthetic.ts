// Input made of DOM events, for when the browser's own input is out of reach. A page can tell the difference.

import type { PageRequest } from '@sitelore/protocol/page';
import { closest, contains, elementAt, focusedElement, lineage } from '../dom.js';
import { defaultButtonOf, elementsOf } from '../effect/fields.js';
import { isTextField } from '../state.js';
import { imitateCssHover, moveCssHover } from './css-hover.js';
import { moveFocus } from './focus.js';
import type { Point } from './geometry.js';
import { overshootOf } from './overshoot.js';
import { nextFrame, nextTask, sleep } from './timing.js';

type Request = PageRequest<'synthesize'>;

/** Whether a press at this point, or else at the focus, would still reach its target. */
type Admits = (point?: Point) => boolean;

const FOCUSABLE = 'a[href],button,input,select,textarea,summary,[tabindex],[contenteditable]';
const BUTTON = 'button,summary,input:is([type=submit],[type=image],[type=button],[type=reset],[type=file])';
const TOGGLE = 'input:is([type=checkbox],[type=radio])';
const ONE_LINE_TYPES = /^(text|search|email|url|tel|password|number|date|month|week|time|datetime-local)$/;
const DRAG_STEPS = [0.1, 0.3, 0.6, 0.9, 1, 1];
const HOLD_MS = 350;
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

let hovered: Element | null = null;

function moveTo(point: Point, init: MouseEventInit = {}): void {
  const [from, to] = [hovered?.isConnected ? hovered : null, under(point)];
  hovered = to;
  moveCssHover(to);
  if (from !== to) {
    const apart = (one: Element | null, other: Element | null): Element[] =>
      [...lineage(one)].filter((each) => !contains(each, other));
    if (from) fire(from, ['pointerout', 'mouseout'], point, { ...init, relatedTarget: to });
    for (const left of apart(from, to))
      fire(left, ['pointerleave', 'mouseleave'], point, { ...init, bubbles: false, relatedTarget: to });
    fire(to, ['pointerover', 'mouseover'], point, { ...init, relatedTarget: from });
    for (const entered of apart(to, from).reverse())
      fire(entered, ['pointerenter', 'mouseenter'], point, { ...init, bubbles: false, relatedTarget: from });
  }
  fire(to, ['pointermove', 'mousemove'], point, init);
}

async function mouse(
  { point, button, clicks, modifiers, holdMs }: Extract<Request, { input: 'mouse' }>,
  admits: Admits,
): Promise<void> {
  // The page's styles are touched only when hovering is what was asked for.
  if (clicks === 0) imitateCssHover();
  moveTo(point);
  for (let detail = 1; detail <= clicks; detail++) {
    // The page's answer to the pointer's arrival, or to the click before, may have put something else there.
    await nextTask();
    if (!admits(point)) return;
    const element = under(point);
    const init = { ...held(modifiers), button, detail };
    if (fire(element, ['pointerdown', 'mousedown'], point, { ...init, buttons: [1, 4, 2][button] }))
      moveFocus(closest(element, FOCUSABLE));
    if (holdMs && detail === clicks) await sleep(holdMs);
    const click = ['click', 'auxclick', 'contextmenu'][button] ?? 'click';
    fire(element, ['pointerup', 'mouseup', click, ...(detail === 2 ? ['dblclick'] : [])], point, init);
  }
}

/** Drag and drop as HTML has it. Libraries set themselves up between its events. */
async function carry(source: Element, from: Point, to: Point): Promise<void> {
  const dataTransfer = new DataTransfer();
  const send = (element: Element, type: string, { x, y }: Point): boolean =>
    element.dispatchEvent(new DragEvent(type, { ...BUBBLING, dataTransfer, clientX: x, clientY: y }));
  if (!send(source, 'dragstart', from)) return;
  await nextFrame();
  send(under(to), 'dragenter', to);
  send(under(to), 'dragover', to);
  await nextFrame();
  if (!send(under(to), 'dragover', to)) send(under(to), 'drop', to);
  send(source, 'dragend', to);
}

export const draggableAt = (point: Point): Element | null => closest(under(point), '[draggable=true]');

async function drag({ from, to, isPressed }: Extract<Request, { input: 'drag' }>, admits: Admits): Promise<void> {
  if (!isPressed) moveTo(from);
  if (!admits(from)) return;
  const pressed = under(from);
  const mayCarry = isPressed || fire(pressed, ['pointerdown', 'mousedown'], from, { buttons: 1 });
  // Some lists begin a drag only once the press has been held.
  if (!isPressed) await sleep(HOLD_MS);
  const source = mayCarry && closest(pressed, '[draggable=true]');
  if (source) return carry(source, from, to);
  const beyond = overshootOf(Math.hypot(to.x - from.x, to.y - from.y));
  for (const share of [...DRAG_STEPS, beyond, 1]) {
    moveTo({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, { buttons: 1 });
    await nextFrame();
  }
  fire(under(to), ['pointerup', 'mouseup'], to);
}

function scroll(scroller: Element, { x, y }: Point): void {
  scroller.scrollBy({ left: x, top: y, behavior: 'instant' });
  // The browser tells of it with the next frame, and a hidden tab draws none.
  const isPage = scroller === document.scrollingElement;
  if (document.hidden) (isPage ? document : scroller).dispatchEvent(new Event('scroll', { bubbles: isPage }));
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

/** HTML's implicit submission: the default button if there is one, and otherwise only a form with one field. */
function submitImplicitly(form: HTMLFormElement): void {
  const button = defaultButtonOf(form);
  const isOneLine = (field: Element): boolean => field instanceof HTMLInputElement && ONE_LINE_TYPES.test(field.type);
  if (button instanceof HTMLElement) button.click();
  else if ([...elementsOf(form)].filter(isOneLine).length === 1) HTMLFormElement.prototype.requestSubmit.call(form);
}

/** What the browser would have done with a key that the page let through. It is what the gate judged, so never more. */
function defaultAction(element: Element, key: string, modifiers: string[]): void {
  if (modifiers.includes('Alt') || !(element instanceof HTMLElement)) return;
  if (modifiers.includes('Control') || modifiers.includes('Meta')) {
    if (key.toLowerCase() === 'a') document.execCommand('selectAll');
  } else if (key === 'Enter' && element instanceof HTMLInputElement && !element.matches(BUTTON)) {
    if (element.form) submitImplicitly(element.form);
  } else if (isTextField(element) || element.isContentEditable) {
    if (key === 'Backspace' || key === 'Delete') document.execCommand(key === 'Delete' ? 'forwardDelete' : 'delete');
    else if (key === 'Enter' || [...key].length === 1) insert(key === 'Enter' ? '\n' : key);
  } else if (key === 'Enter' || key === ' ') {
    if (element.matches(`${BUTTON},${key === 'Enter' ? 'a[href]' : TOGGLE}`)) element.click();
  }
}

function press({ key, code, keyCode, modifiers }: Extract<Request, { input: 'key' }>): void {
  const element = focusedElement() ?? document.documentElement;
  const send = (type: string): boolean =>
    element.dispatchEvent(new KeyboardEvent(type, { ...BUBBLING, ...held(modifiers), key, code, keyCode }));
  const types = (key === 'Enter' || [...key].length === 1) && modifiers.every((modifier) => modifier === 'Shift');
  // Firefox follows a link on a synthetic Enter by itself, and it must not be clicked a second time.
  let isFollowed = false;
  const noteClick = (): void => {
    isFollowed = element.matches('a[href]');
  };
  addEventListener('click', noteClick, true);
  const isLetThrough = send('keydown') && (!types || send('keypress'));
  removeEventListener('click', noteClick, true);
  // What a key does by default happens at the focus, which the page may just have moved.
  if (isLetThrough && !isFollowed && (focusedElement() ?? element) === element) defaultAction(element, key, modifiers);
  send('keyup');
}

export async function synthesize(request: Request, admits: Admits): Promise<void> {
  if (request.input === 'mouse') await mouse(request, admits);
  else if (request.input === 'drag') await drag(request, admits);
  else if (request.input === 'key') admits() && press(request);
  else if (request.input === 'text') admits() && insert(request.text);
  else {
    const { point, delta } = request;
    const event = new WheelEvent('wheel', {
      ...BUBBLING,
      clientX: point.x,
      clientY: point.y,
      deltaX: delta.x,
      deltaY: delta.y,
    });
    if (under(point).dispatchEvent(event)) scroll(scrollerAt(point), delta);
  }
}
