import { replaceInvisible } from './invisible.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal sequences begin with one
const TERMINAL_SEQUENCE = /\x1b(?:\[[0-?]{0,32}[ -/]{0,4}[@-~]|\][^\x07\x1b]{0,2048}(?:\x07|\x1b\\))/g;
const LINE_BREAK = /[\r\v\f\u0085\u2028\u2029]/;

/** One line of at most `maxChars` UTF-16 units, with nothing invisible in it. A cut ends in `…`. */
export function scrubLine(text: string, maxChars: number): string {
  const line = replaceInvisible(text.replace(TERMINAL_SEQUENCE, ''), (hidden) => (LINE_BREAK.test(hidden) ? ' ' : ''))
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length <= maxChars) return line;
  if (maxChars < 1) return '';
  // The cut may leave half a surrogate pair or a dangling joiner.
  return `${replaceInvisible(line.slice(0, maxChars - 1), () => '').trimEnd()}…`;
}
