export const collapse = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Where to cut `text` to at most `max` characters: between words if one is near, so that a token stays whole. */
export function cutPoint(text: string, max: number): number {
  if (text.length <= max) return text.length;
  for (const separator of ['\n', ' ']) {
    const at = text.lastIndexOf(separator, max - 1);
    if (at > max / 2) return at + 1;
  }
  return /[\ud800-\udbff]/.test(text.charAt(max - 1)) && max > 1 ? max - 1 : max;
}

export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, cutPoint(text, max)).trimEnd()}…`;

/** Text as it is compared in a search: case, accents and spacing do not count. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\s+|[\u0300-\u036f]|[\u00ad\u200b]/g, '')
    .toLowerCase();
