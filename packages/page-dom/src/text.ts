import { cutDistinctly, safeEnd, tokenEnd } from '@sitelore/protocol/page';

export const collapse = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

function wordBreak(text: string, max: number): number | undefined {
  return ['\n', ' '].map((separator) => text.lastIndexOf(separator, max - 1) + 1).find((at) => at - 1 > max / 2);
}

/** Where to cut `text` to at most `max` characters: between words if one is near, and never within a secret. */
export const cutPoint = (text: string, max: number): number =>
  text.length <= max ? text.length : safeEnd(text, wordBreak(text, max) ?? max);

/** Where a piece of a text that goes on ends. A token that fills the piece stays whole, up to `longest` characters. */
export function breakPoint(text: string, max: number, longest = max): number {
  const end = cutPoint(text, max);
  // An address that is broken at a parameter would part a secret from its label.
  if (end > 0 && tokenEnd(text, end - 1, end + 1) <= end) return end;
  const whole = tokenEnd(text, end || max, longest + 1);
  return whole <= longest ? whole : end || max;
}

export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, cutPoint(text, max)).trimEnd()}…`;

/** As `clip`, for a name by which an element is found again. */
export const clipName = (text: string, max: number): string =>
  text.length <= max || wordBreak(text, max) ? clip(text, max) : `${cutDistinctly(text, max).trimEnd()}…`;

/** Text as it is compared in a search: case, accents and spacing do not count. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\s+|[\u0300-\u036f]|[\u00ad\u200b]/g, '')
    .toLowerCase();
