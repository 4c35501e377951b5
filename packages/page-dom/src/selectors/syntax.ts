// The little that must be known of a selector's text. The browser parses the rest.
import { collapse } from '../text.js';

/** Each position that is outside quotes and brackets. An opening or closing bracket counts as outside. */
export function* topLevel(selector: string, from = 0): Generator<number> {
  let depth = 0;
  for (let at = from; at < selector.length; at++) {
    const char = selector.charAt(at);
    if (char === '\\') at++;
    else if (char === '"' || char === "'") at = endOfQuote(selector, at);
    else {
      if (char === ')' || char === ']') depth--;
      if (depth <= 0) yield at;
      if (char === '(' || char === '[') depth++;
    }
  }
}

/** An apostrophe in a word, as in `text=Don't`, opens nothing. */
function endOfQuote(selector: string, start: number): number {
  if (/[\p{L}\p{N}]/u.test(selector.charAt(start - 1))) return start;
  for (let at = start + 1; at < selector.length; at++) {
    if (selector[at] === '\\') at++;
    else if (selector[at] === selector[start]) return at;
  }
  return start;
}

export function splitAt(selector: string, separator: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const at of topLevel(selector)) {
    if (at < start || !selector.startsWith(separator, at)) continue;
    parts.push(selector.slice(start, at));
    start = at + separator.length;
  }
  return [...parts, selector.slice(start)].map((part) => part.trim());
}

export function unquoted(text: string): string {
  const [, , inner = text] = /^(["'])(.*)\1$/s.exec(text.trim()) ?? [];
  return collapse(inner.replace(/\\(.)/g, '$1'));
}
