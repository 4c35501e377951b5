import { SiteloreError } from '@sitelore/protocol/page';
import type { Point } from '../act/geometry.js';
import { contains, elementAt } from '../dom.js';
import { throughFrame } from '../frames.js';
import { controlFor } from './activation.js';

/** The control under a point. If it is a frame, `inner` is the same point as that frame sees it. */
export function controlAt(point: Point): { control: Element; inner: Point } {
  const hit = elementAt(point.x, point.y);
  if (!hit) throw new SiteloreError('not_found', 'That point is outside the page.', 'Give one inside the screenshot.');
  if (hit instanceof HTMLIFrameElement || hit instanceof HTMLFrameElement) {
    const { point: corner, scale } = throughFrame(hit, { x: 0, y: 0 }, false);
    return { control: hit, inner: { x: (point.x - corner.x) / scale, y: (point.y - corner.y) / scale } };
  }
  const control = controlFor(hit);
  return { control: contains(control, hit) ? control : hit, inner: point };
}
