// A slider's value and its ends.
import { attr, parentOf, rectOf, textOf } from './dom.js';
import { rangeFromPage } from './probe.js';

export interface Range {
  now: number;
  min?: number;
  max?: number;
  /** The page does not say what its values are, so these are how far along the handle is. */
  isPercent?: boolean;
}

const PLACED = /(?:^|[;\s])(?:left|bottom): *(\d+(?:\.\d+)?)%/;
const TRACK_PX = 40;

/** A slider with no role: a handle that takes the focus, placed by a percentage along a thin track. */
export function isDrawnSlider(element: Element): boolean {
  if (attr(element, 'tabindex') === null || attr(element, 'role') !== null) return false;
  const track = PLACED.test(attr(element, 'style') ?? '') && parentOf(element);
  if (!track || textOf(element).trim().length > 12) return false;
  const { width, height } = rectOf(track);
  return Math.min(width, height) <= TRACK_PX && Math.max(width, height) > TRACK_PX;
}

function numberIn(element: Element, name: string): number | undefined {
  const number = Number.parseFloat(attr(element, name) ?? '');
  return Number.isFinite(number) ? number : undefined;
}

export function rangeOf(element: Element): Range | undefined {
  if (element instanceof HTMLInputElement && element.type === 'range')
    return { now: element.valueAsNumber, min: numberIn(element, 'min') ?? 0, max: numberIn(element, 'max') ?? 100 };
  const now = numberIn(element, 'aria-valuenow');
  if (now !== undefined)
    return { now, min: numberIn(element, 'aria-valuemin'), max: numberIn(element, 'aria-valuemax') };
  if (!isDrawnSlider(element)) return undefined;
  const percent = Math.round(Number(PLACED.exec(attr(element, 'style') ?? '')?.[1]));
  return rangeFromPage(element) ?? { now: percent, min: 0, max: 100, isPercent: true };
}
