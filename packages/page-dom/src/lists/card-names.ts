// What to call a place in a card.
import { attr, matches } from '../dom.js';
import { labelsOf } from '../name.js';
import { clip } from '../text.js';
import { type Piece, piecesOf, wordsFrom } from './pieces.js';
import type { Sight } from './sight.js';

export const HEADING = 'h1,h2,h3,h4,h5,h6,[role=heading]';
export const MAX_LABEL = 40;
const STYLES = 'display position color cursor text-decoration text-overflow text-align font-weight white-space'.split(
  ' ',
);

/** A class that ends in a CSS keyword, as `no-underline` does, is about looks. */
const isStyle = (word: string): boolean => STYLES.some((property) => CSS.supports(property, word));

/** The last word of a class such as `product-price` or `card__price`. */
function classWord(element: Element): string | undefined {
  const classes = (attr(element, 'class') ?? '').split(/\s+/);
  const hasSize = (name: string): boolean => /\d|:/.test(name);
  // A pile of utility classes says nothing of the content.
  if (classes.length > 2 && classes.some(hasSize)) return undefined;
  return classes
    .flatMap((name) => (hasSize(name) ? [] : (/(?:^|[-_])([a-z]{3,20})$/i.exec(name)?.[1] ?? [])))
    .find((word) => !isStyle(word));
}

/** `path` leads from the card down to `holder`. */
export function nameFor(holder: Element, kind: Piece['kind'], path: Element[], sight: Sight): string {
  const [label] = labelsOf(holder);
  const given = attr(holder, 'itemprop') ?? attr(holder, 'data-label') ?? attr(holder, 'data-field');
  if (given && given.length <= MAX_LABEL) return given;
  if (label && kind === 'value') return clip(wordsFrom(piecesOf(label, sight)), MAX_LABEL);
  if (kind === 'icon' || kind === 'hint') return 'icon';
  if (kind === 'toggle') return 'checked';
  if (matches(holder, HEADING)) return 'title';
  if (attr(holder, 'datetime') !== null) return 'time';
  // A box around all of the card names none of its parts.
  const start = path.findIndex((each) => each === holder || each.parentElement?.childElementCount !== 1);
  const named = path.slice(start).slice(-3).reverse().map(classWord).find(Boolean);
  return named?.toLowerCase() ?? (kind === 'value' ? 'value' : matches(holder, 'a') ? 'link' : 'text');
}
