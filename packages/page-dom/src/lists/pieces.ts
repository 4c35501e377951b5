// What a cell or a card shows, piece by piece: words, fields' values and icons' meanings.
import { attr, eachChild, findIn, isElement, matches, tagOf, textOf } from '../dom.js';
import { pictureName } from '../icon-name.js';
import { surfacesOf } from '../reach.js';
import { checkedState, shownValue } from '../state.js';
import { clip, collapse } from '../text.js';
import type { Look } from '../visibility.js';
import type { Sight } from './sight.js';

export interface Piece {
  /** `hint`: an icon that is named only by its class or file. `gap`: what parts two words. */
  kind: 'text' | 'value' | 'toggle' | 'icon' | 'hint' | 'gap';
  text: string;
  element: Element;
}

export const MAX_CELL_CHARS = 2_000;
/** A longer label is prose that no person sees, not an icon's meaning. */
const MAX_MEANING = 60;
const MAX_PIECES = 2_000;
const NEVER_SHOWN = 'script,style,noscript,template,datalist,input[type=hidden]';
const FIELD = 'input:not([type=button],[type=submit],[type=reset],[type=image]),select,textarea,progress,meter';
const PICTURE = 'img,svg,[role=img],input[type=image]';

function meaningOf(icon: Element): string {
  const holder = icon.parentElement && textOf(icon.parentElement).trim() === '' ? icon.parentElement : undefined;
  const labels = [icon, holder].flatMap((each) =>
    each ? [attr(each, 'aria-label'), attr(each, 'alt'), attr(each, 'title')] : [],
  );
  const title = tagOf(icon) === 'svg' ? findIn(icon, 'title')?.textContent : undefined;
  return (
    [title, ...labels].map((label) => collapse(label ?? '')).find((each) => each && each.length <= MAX_MEANING) ?? ''
  );
}

export function iconPiece(element: Element): Piece | undefined {
  const meaning = meaningOf(element);
  if (meaning) return { kind: 'icon', text: meaning, element };
  // An empty `alt` says that the picture means nothing.
  if (attr(element, 'alt') === '') return undefined;
  const hint = pictureName(element) || pictureName(findIn(element, 'use') ?? element);
  return hint && hint.length <= MAX_MEANING ? { kind: 'hint', text: hint, element } : undefined;
}

function fieldPiece(element: Element, seen: Look, sight: Sight): Piece | undefined {
  const checked = checkedState(element);
  if (checked !== undefined) {
    const isSeen = seen.shown || surfacesOf(element, seen).length > 0;
    return isSeen ? { kind: 'toggle', text: checked ? 'yes' : 'no', element } : undefined;
  }
  if (!seen.shown || sight.contrast.isCamouflaged(element, seen.style)) return undefined;
  return { kind: 'value', text: shownValue(element) ?? '', element };
}

export function piecesOf(root: Element, sight: Sight): Piece[] {
  const pieces: Piece[] = [];
  const add = (piece: Piece | undefined): void => void (piece && pieces.push(piece));
  const visit = (element: Element): void => {
    const seen = matches(element, NEVER_SHOWN) ? undefined : sight.of(element);
    if (!seen) return;
    if (matches(element, FIELD)) return add(fieldPiece(element, seen, sight));
    if (matches(element, PICTURE) && (tagOf(element) === 'svg' || textOf(element).trim() === ''))
      return add(seen.shown ? iconPiece(element) : undefined);
    const gap: Piece | undefined =
      seen.style.display === 'inline' && tagOf(element) !== 'br' ? undefined : { kind: 'gap', text: ' ', element };
    add(gap);
    const before = pieces.length;
    eachChild(element, (child) => {
      if (isElement(child)) visit(child);
      else if (child instanceof Text) {
        // Private-use characters are an icon font's pictures.
        const text = child.data.replace(/\p{Co}/gu, '');
        if (text.trim() === '') add({ kind: 'gap', text: ' ', element });
        else if (sight.reads(child, element)) add({ kind: 'text', text, element });
      }
      return pieces.length < MAX_PIECES;
    });
    const isWordless = pieces.slice(before).every(({ kind }) => kind === 'gap');
    if (isWordless && seen.shown) {
      if (checkedState(element) !== undefined) add(fieldPiece(element, seen, sight));
      else if (attr(element, 'aria-valuenow') !== null) add(fieldPiece(element, seen, sight));
      else if (element !== root || attr(element, 'title')) add(iconPiece(element));
    }
    add(gap);
  };
  visit(root);
  return pieces;
}

/** The pieces in one line. An icon is left out where the words say the same, or where it is only decoration. */
export function textFrom(pieces: Piece[]): string {
  const words = pieces.flatMap(({ kind, text }) => (kind === 'text' || kind === 'value' ? text : [])).join(' ');
  const hasIcon = pieces.some(({ kind }) => kind === 'icon');
  const says = ({ kind, text }: Piece): boolean =>
    kind === 'hint' ? !hasIcon && words.trim() === '' : kind !== 'icon' || !words.includes(text);
  const parts = pieces.filter(says).map(({ kind, text }) => (kind === 'text' ? text : ` ${text} `));
  return clip(collapse(parts.join('')), MAX_CELL_CHARS);
}

export const wordsFrom = (pieces: Piece[]): string =>
  textFrom(pieces.filter(({ kind }) => kind === 'text' || kind === 'gap'));
