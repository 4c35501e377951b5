// What stands among the lines of an editor that is edited in place: text, hints, and things that only rich text has.
import { closest, contains, findAllIn, matches, textOf } from '../dom.js';

const FIXED = '[contenteditable=false]';
const PLAIN = ':scope>div,:scope>pre,:scope>div>pre,span,br,div:empty,[aria-hidden=true]';
const STYLED = 'span:is([style*=font-weight],[style*=font-style],[style*=text-decoration])';

export const isFold = (piece: Element): boolean => /^\s*(…|⋯|\.\.\.)\s*$/.test(textOf(piece));

/** A placeholder, a line number or a fold is no part of the text. */
const isHint = (piece: Element): boolean =>
  matches(piece, FIXED) &&
  (matches(piece, '[aria-hidden=true]') || getComputedStyle(piece).pointerEvents === 'none' || isFold(piece));

export function textOfLine(line: Node): string {
  if (line instanceof Text) return line.data.replace(/[\u200b\ufeff]/g, '');
  if (!(line instanceof Element) || isHint(line)) return '';
  const { display, visibility } = getComputedStyle(line);
  return display === 'none' || visibility !== 'visible' ? '' : [...line.childNodes].map(textOfLine).join('');
}

/** Whether it has nested blocks, formatting or mentions, which its plain text would not bring back. */
export function isRich(host: Element): boolean {
  const isOwn = (part: Element): boolean => !contains(host, closest(part, FIXED));
  return (
    findAllIn(host, `:not(${PLAIN}),${STYLED}`).some(isOwn) ||
    findAllIn(host, FIXED).some((piece) => textOfLine(piece).trim() !== '')
  );
}
