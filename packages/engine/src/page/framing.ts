// How much of an area fits in a picture, and at what size.
import type { Area } from '../driver/page.js';

export interface Framing {
  clip: Area;
  /** The picture's pixels for each of the page's. */
  ratio: number;
}

/**
 * Scales down from `wanted`, no further than to `least`, and cuts what is still over `limit`. The cut begins as near
 * to `from` as the area allows.
 */
export function frameArea(
  area: Area,
  from: Pick<Area, 'x' | 'y'>,
  { wanted, least, limit }: { wanted: number; least: number; limit: number },
): Framing {
  const ratio = Math.min(wanted, Math.max(least, limit / Math.max(area.width, area.height)));
  const fit = (size: number): number => (size * ratio < limit + 0.01 ? size : Math.floor(limit / ratio));
  const [width, height] = [fit(area.width), fit(area.height)];
  const start = (near: number, first: number, spare: number): number => Math.max(first, Math.min(near, first + spare));
  const [x, y] = [start(from.x, area.x, area.width - width), start(from.y, area.y, area.height - height)];
  return { clip: { x, y, width, height }, ratio };
}

export const isCut = ({ clip }: Framing, area: Area): boolean => clip.width < area.width || clip.height < area.height;

/** Such as `1280×8000 px, cut from 1280×20000 px at x=0, y=500`. */
export function describeFraming(framing: Framing, area: Area, wanted: number): string {
  const { clip, ratio } = framing;
  const size = ({ width, height }: Area): string => `${Math.round(width)}×${Math.round(height)} px`;
  const corner = `x=${Math.round(clip.x - area.x)}, y=${Math.round(clip.y - area.y)}`;
  const cut = isCut(framing, area) ? `, cut from ${size(area)} at ${corner}` : '';
  return `${size(clip)}${cut}${ratio < wanted ? `, scaled down to ${ratio.toFixed(2)}×` : ''}`;
}
