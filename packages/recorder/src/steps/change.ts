export interface Change {
  /** Occurs once in the old text. Absent when the new text only adds to the end. */
  find?: string;
  text: string;
}

const LEAST_ANCHOR = 12;

/** Tells one text from another without keeping it. Spacing does not count. */
export function digestOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text.replace(/\s+/g, ''))
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return hash.toString(36).replace(/(.{4})(?=.)/g, '$1 ');
}

const isInWord = (text: string, at: number): boolean => at > 0 && /^\S\S$/.test(text.slice(at - 1, at + 1));

/** An edit as the part that changed, with enough around it to find its place. Undefined if it is a rewrite. */
export function changeBetween(before: string, after: string): Change | undefined {
  if (before.trim() === '' || before === after) return undefined;
  if (after.startsWith(before)) return { text: after.slice(before.length) };
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < Math.min(before.length, after.length) - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (start + tail < before.length / 2) return undefined;

  let end = before.length - tail;
  const isAnchored = (): boolean => {
    const find = before.slice(start, end);
    return find.trim().length >= LEAST_ANCHOR && before.indexOf(find) === before.lastIndexOf(find);
  };
  for (;;) {
    while (isInWord(before, start)) start--;
    while (isInWord(before, end)) end++;
    if (isAnchored() || (start === 0 && end === before.length)) break;
    if (start > 0) start--;
    else end++;
  }
  return { find: before.slice(start, end), text: after.slice(start, after.length - (before.length - end)) };
}
