// A card has no header, so its columns are the places in it that hold something, named by what the markup says.
import type { ListColumn } from '@sitelore/protocol';
import { attr, lineage, matches, parentOf, previousElementOf, tagOf } from '../dom.js';
import { clip, hasWords } from '../text.js';
import { ActionColumns } from './actions.js';
import { HEADING, MAX_LABEL, nameFor } from './card-names.js';
import type { Row } from './list.js';
import { MAX_CELL_CHARS, type Piece, piecesOf, textFrom, wordsFrom } from './pieces.js';
import type { Sight } from './sight.js';

/** These are read whole, with the links and emphasis in them. */
const WHOLE = `${HEADING},p,dd,dt,time,pre,blockquote`;
const EMPHASIS = 'mark,sub,sup,wbr,:is(b,i,em,strong,code,u,s):not([class])';
const LABEL = /\p{L}\s?[:：]\s*$/u;
/** The brackets around parts that have columns of their own. */
const LEFT_OVER = /(?<=^|\s)\([\s|,]+\)\s*|[\u200e\u200f]/g;
const MAX_COLUMNS = 40;

const firstClassOf = (element: Element): string => /[^\s\d]+/.exec(attr(element, 'class') ?? '')?.[0] ?? '';

function stepTo(element: Element): string {
  const kind = `${tagOf(element)}.${firstClassOf(element)}`;
  let place = 0;
  for (let before = previousElementOf(element); before; before = previousElementOf(before))
    if (`${tagOf(before)}.${firstClassOf(before)}` === kind) place++;
  // Like parts that fill a box of their own, such as tags, are one column. Side by side in a card, each is its own.
  const parent = parentOf(element);
  const isOneOfMany =
    matches(element, 'li,a,span[class]') &&
    [...(parent?.children ?? [])].every((other) => `${tagOf(other)}.${firstClassOf(other)}` === kind);
  return isOneOfMany ? `${kind}*${place}` : `${kind}#${place}`;
}

/** From the card down to the element. */
const pathTo = (element: Element, card: Element): Element[] => {
  const all = [...lineage(element)];
  return all.slice(0, Math.max(0, all.indexOf(card))).reverse();
};

function holderOf({ kind, text, element }: Piece, card: Element): Element {
  const path = pathTo(element, card);
  if (kind !== 'text' || LABEL.test(text)) return element;
  return path.find((each) => matches(each, WHOLE)) ?? path.findLast((each) => !matches(each, EMPHASIS)) ?? card;
}

interface Field extends ListColumn {
  text: string;
  pieces: Piece[];
}

function fieldsOf(card: Element, sight: Sight): Field[] {
  const held = new Map<Element, Piece[]>();
  let last: Piece[] | undefined;
  for (const piece of piecesOf(card, sight)) {
    // A button acts on the card, and says nothing about it.
    if (piece.kind !== 'toggle' && pathTo(piece.element, card).some((each) => matches(each, 'button'))) continue;
    if (piece.kind === 'gap') last?.push(piece);
    else {
      const holder = holderOf(piece, card);
      const pieces = held.get(holder) ?? [];
      if (pieces !== last) pieces.push({ ...piece, kind: 'gap', text: ' ' });
      pieces.push(piece);
      held.set(holder, pieces);
      last = pieces;
    }
  }
  const words = [...held.values()].map(wordsFrom);
  const fields: Field[] = [];
  let label: string | undefined;
  for (const [holder, pieces] of held) {
    const [kind, text] = [pieces[1]?.kind ?? 'text', textFrom(pieces).replace(LEFT_OVER, '').trim()];
    if (kind === 'text' && text.length <= MAX_LABEL && (matches(holder, 'dt') || LABEL.test(text))) {
      label = text.replace(/\s?[:：]$/, '');
      continue;
    }
    const isEcho = (kind === 'icon' || kind === 'hint') && words.includes(text);
    if (isEcho || (!hasWords(text) && !/[\p{So}\p{Sc}]/u.test(text))) continue;
    const path = pathTo(holder, card);
    const steps = path.map((each, depth) => (depth === 0 ? stepTo(each) : stepTo(each).replace(/\*\d+$/, '')));
    const key = label ? `label ${label}` : `${steps.join('>')} ${kind}`;
    const name = label ?? nameFor(holder, kind, path, sight);
    const within = label ? undefined : steps.slice(0, -1).join('>');
    fields.push({ key, name, within, text, pieces, isHint: kind === 'hint' });
    label = undefined;
  }
  return fields;
}

export function readCards(cards: Element[], maxRows: number, sight: Sight): { columns: ListColumn[]; rows: Row[] } {
  const columns = new Map<string, ListColumn>();
  const rows: Row[] = [];
  const actions = new ActionColumns();
  for (const card of cards) {
    if (rows.length === maxRows) break;
    const cells = new Map<string, string>();
    const fields = sight.shows(card) ? fieldsOf(card, sight) : [];
    const title = fields.find(({ pieces }) => pieces.some(({ kind }) => kind === 'text'));
    for (const { text, pieces, ...column } of fields) {
      // Records with one title also link to different places.
      if (pieces !== title?.pieces && column.name !== 'title' && column.within !== undefined)
        actions.note(column.key, pieces);
      if (!columns.has(column.key) && columns.size < MAX_COLUMNS) columns.set(column.key, column);
      const before = cells.get(column.key);
      if (columns.has(column.key)) cells.set(column.key, clip(before ? `${before}, ${text}` : text, MAX_CELL_CHARS));
    }
    const index = Number(attr(card, 'aria-posinset')) || undefined;
    if (cells.size > 0) rows.push({ parts: [card], index, cells });
  }
  return {
    columns: [...columns.values()].map((each) => ({ ...each, isHint: each.isHint || actions.has(each.key) })),
    rows,
  };
}
