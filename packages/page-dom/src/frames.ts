import type { PageReply } from '@sitelore/protocol';
import { coveredError } from './act/aim.js';
import type { Point } from './act/geometry.js';
import { elementAt, rectOf } from './dom.js';

const indexIn = (parent: Window, child: Window | null): number =>
  Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(child ?? parent);

const windowOf = (frame: Element): Window | null =>
  frame instanceof HTMLIFrameElement || frame instanceof HTMLFrameElement ? frame.contentWindow : null;

/** A frame and its element find each other by their index in the parent. It is -1 inside a shadow root. */
export const frameIndex = (frame: Element): number => indexIn(window, windowOf(frame));
export const ownFrameIndex = (): number => (parent === window ? -1 : indexIn(parent, window));

const GREETING = 'sitelore-frame:';
let lastGreeting: unknown;

/** For a frame with no index, the parent sends a token that the frame then owns up to. */
export const greetFrame = (frame: Element, token: string): void => windowOf(frame)?.postMessage(GREETING + token, '*');
export const wasGreeted = (token: string): boolean => lastGreeting === GREETING + token;

export function listenForGreetings(signal: AbortSignal): void {
  if (parent === window) return;
  const hear = (event: MessageEvent): void => {
    if (event.source !== parent || typeof event.data !== 'string' || !event.data.startsWith(GREETING)) return;
    lastGreeting = event.data;
    event.stopImmediatePropagation();
  };
  addEventListener('message', hear, { capture: true, signal });
}

function locate(frame: Element, inner: Point): PageReply<'throughFrame'> {
  const rect = rectOf(frame);
  const style = getComputedStyle(frame);
  const scale = frame instanceof HTMLElement && frame.offsetWidth > 0 ? rect.width / frame.offsetWidth : 1;
  const x = rect.left + (frame.clientLeft + Number.parseFloat(style.paddingLeft) + inner.x) * scale;
  const y = rect.top + (frame.clientTop + Number.parseFloat(style.paddingTop) + inner.y) * scale;
  return { point: { x, y }, scale };
}

/** Where a point of a child frame lies in this one. With `scroll`, it is also brought into the clear. */
export function throughFrame(frame: Element, inner: Point, scroll: boolean): PageReply<'throughFrame'> {
  let place = locate(frame, inner);
  const hit = (): Element | null => elementAt(place.point.x, place.point.y);
  if (!scroll || hit() === frame) return place;
  frame.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  place = locate(frame, inner);
  if (hit() !== frame) scrollBy({ top: place.point.y - innerHeight / 2, behavior: 'instant' });
  place = locate(frame, inner);
  if (hit() !== frame) throw coveredError('The frame of {ref}', hit());
  return place;
}
