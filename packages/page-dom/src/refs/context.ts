// What a control belongs to. Every row has a "Delete": only the row's own words tell them apart.

import {
  attr,
  closest,
  eachChild,
  findAllIn,
  findIn,
  isElement,
  lineage,
  matches,
  nextElementOf,
  previousElementOf,
  tagOf,
  textOf,
} from '../dom.js';
import { isCodeHost, relayOf } from '../editors/find.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { CONTROL_SELECTOR } from '../role.js';
import { isTextField } from '../state.js';
import { collapse } from '../text.js';

export const RECORD = 'tr,li,article,[role=row],[role=listitem],[role=article],[role=treeitem]';
export const DIALOG = 'dialog,[role=dialog],[role=alertdialog]';
export const HEADING = 'h1,h2,h3,h4,h5,h6,legend,[role=heading]';
/** Text that changes while the thing stays the same. */
const PASSING =
  'script,style,select,relative-time,progress,output,[role=status],[role=alert],[role=timer],[role=tooltip],[role=menu],[role=listbox]';
export const CLOCK_LIKE =
  /\b(ago|just now|remaining)\b|^now$|\b\d+\s?(ms|s|secs?|seconds?)\b|^\d+[mh]$|\d:\d\d:\d\d|\d\s?%/i;
/** Grids that pin a column split each row over several containers, and number the parts alike. */
const ROW_NUMBERS = ['aria-rowindex', 'row-index', 'data-rowindex'];
const ROW_KEYS = ['data-id', 'data-key', 'row-id'];
const NEAR_SIBLINGS = 12;
const MAX_PIECES = 24;
const MAX_CLIMB = 10;

interface Piece {
  text: string;
  node: Node;
  isClock: boolean;
}

export const HIGHLIGHT = 'mark,[class*=highlight i]:not(div,li,tr,td,pre)';

const isMarkedSentence = (element: Element): boolean =>
  Reflect.get(Element.prototype, 'firstElementChild', element) !== null &&
  !findIn(element, `:scope>:not(${HIGHLIGHT})`);

function piecesIn(root: Element, isLeftOut: (element: Element) => boolean): Piece[] {
  const pieces: Piece[] = [];
  let visits = 300;
  const add = (raw: string, node: Node): void => {
    const text = collapse(raw.slice(0, 300));
    const ticks = CLOCK_LIKE.test(text);
    // In a short piece a clock is the whole message; in a longer one only its digits pass.
    if (ticks && text.length > 24) pieces.push({ text: text.replace(/\d+/g, '#'), node, isClock: false });
    else if (text) pieces.push({ text, node, isClock: ticks });
  };
  const visit = (node: Node): boolean => {
    // What an editor or a terminal draws comes and goes.
    if (isElement(node) && (relayOf(node) || isCodeHost(node))) return true;
    if (node instanceof Text) add(node.data, node);
    // A search marks the words that it found, which are no less a part of their sentence.
    else if (isElement(node) && isMarkedSentence(node) && !isLeftOut(node)) add(textOf(node), node);
    else if (isElement(node) && !matches(node, PASSING) && !isLeftOut(node)) {
      if (isTextField(node)) add(isSensitiveField(node) ? '' : node.value, node);
      else if (node instanceof HTMLImageElement) add(node.alt, node);
      else eachChild(node, visit);
    }
    return pieces.length < MAX_PIECES && --visits > 0;
  };
  if (!relayOf(root)) eachChild(root, visit);
  return pieces;
}

const titles = new WeakMap<Element, string>();

/** A tooltip takes the title away for as long as it shows it. */
function lastTitleOf(control: Element): string | undefined {
  const title = attr(control, 'title');
  if (title) titles.set(control, title);
  return titles.get(control);
}

const signatureOf = (control: Element): string =>
  [
    attr(control, 'type'),
    attr(control, 'href'),
    attr(control, 'aria-label') ?? attr(control, 'placeholder') ?? lastTitleOf(control),
    textOf(control).trim().slice(0, 60),
  ].join('|');

export const kindOf = (element: Element): string =>
  `${tagOf(element)}.${attr(element, 'class')?.trim().split(/\s/, 1)[0] ?? ''}`;

function siblingsOf(start: Node, way: 'previousSibling' | 'nextSibling' | 'previousElementSibling'): Node[] {
  const owner = way === 'previousElementSibling' ? Element.prototype : Node.prototype;
  const siblings: Node[] = [];
  for (
    let node = Reflect.get(owner, way, start);
    node && siblings.length < NEAR_SIBLINGS;
    node = Reflect.get(owner, way, node)
  )
    siblings.push(node);
  return siblings;
}

function remember<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
}

/** Reads contexts during one look at the page, sharing the work between neighbours. */
export class ContextReader {
  private readonly pieces = new Map<Element, Piece[]>();
  private readonly signatures = new Map<Element, Map<string, Set<string>>>();
  private readonly parts = new Map<Element, Element[]>();
  private readonly headingsInside = new Map<Element, Element[]>();
  private readonly headings = new Map<Element, string>();

  constructor(private readonly isLeftOut: (element: Element) => boolean = () => false) {}

  /** The rows, items or cards around an element, nearest first. */
  recordsOf(element: Element): Element[] {
    const records: Element[] = [];
    let climbed = 0;
    for (const ancestor of lineage(element)) {
      if (ancestor === document.body || ++climbed > MAX_CLIMB || records.length === 2) break;
      const isRecord = matches(ancestor, RECORD) || (ancestor !== element && this.hasTwin(ancestor, element));
      if (isRecord && this.wordsIn(ancestor, element).length > 0) records.push(ancestor);
    }
    return records;
  }

  /** The texts in a record or dialog, less the control's own. */
  wordsIn(scope: Element, control: Element): string[] {
    const isOwn = (node: Node): boolean => scope !== control && Node.prototype.contains.call(control, node);
    const pieces = this.partsOf(scope)
      .flatMap((part) => this.piecesOf(part))
      .filter(({ node }) => !isOwn(node));
    // A clock is passed over, unless it is all that tells this row from the next.
    const steady = pieces.filter(({ isClock }) => !isClock);
    const words = (steady.length > 0 ? steady : pieces).map(({ text }) => text);
    return [...ROW_KEYS.flatMap((name) => attr(scope, name) ?? []), ...words];
  }

  /** In a list whose rows have no elements of their own: the words back to the previous row's twin of this control. */
  looseRowOf(control: Element): string[] {
    const [, wrapper] = lineage(control);
    const cell = wrapper && !previousElementOf(control) && !nextElementOf(control) ? wrapper : control;
    const isTwin = (node: Node): boolean =>
      isElement(node) && tagOf(node) === tagOf(cell) && signatureOf(node) === signatureOf(cell);
    const before = siblingsOf(cell, 'previousSibling');
    if (!before.some(isTwin) && !siblingsOf(cell, 'nextSibling').some(isTwin)) return [];
    const row = before.some(isTwin) ? before.slice(0, before.findIndex(isTwin)) : before;
    const wordsOf = (node: Node): string[] =>
      isElement(node)
        ? this.piecesOf(node)
            .filter(({ isClock }) => !isClock)
            .map(({ text }) => text)
        : [collapse(textOf(node))];
    return row.flatMap(wordsOf).filter(Boolean);
  }

  /** The nearest heading above an element. */
  headingOf(element: Element): string {
    return remember(this.headings, element, () => {
      for (const sibling of siblingsOf(element, 'previousElementSibling').filter(isElement)) {
        const found = matches(sibling, HEADING)
          ? [sibling]
          : remember(this.headingsInside, sibling, () => findAllIn(sibling, HEADING));
        // Many headings are a list's own, and say nothing of what comes after it.
        const heading = found.length <= 2 && !matches(sibling, `nav,aside,${DIALOG}`) ? found.at(-1) : undefined;
        if (heading)
          return this.piecesOf(heading)
            .flatMap(({ text, isClock }) => (isClock ? [] : text))
            .join(' ');
      }
      const [, parent] = lineage(element);
      return parent && !matches(parent, `body,nav,${DIALOG}`) ? this.headingOf(parent) : '';
    });
  }

  /** The words that precede a control in a small box of its own, as on a card that shows one thing at a time. */
  captionOf(control: Element): string[] {
    const [, ...ancestors] = lineage(control);
    for (const box of ancestors.slice(0, 3)) {
      if (matches(box, 'body,main,form,nav,header') || this.piecesOf(box).length > 12) break;
      const before = this.piecesOf(box).filter(
        ({ node, isClock }) =>
          !isClock &&
          node instanceof Text &&
          !closest(node.parentElement, `${CONTROL_SELECTOR},label`) &&
          node.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      // A number on its own or before a word is a count; after a word it is a name, as in "Invoice 12".
      if (before.length > 0) return before.map(({ text }) => text.replace(/(?<![\w#.,-]|\p{L} )[\d.,]+/gu, '#'));
    }
    return [];
  }

  private partsOf(row: Element): Element[] {
    const numbering = ROW_NUMBERS.find((name) => /^\d+$/.test(attr(row, name) ?? ''));
    const grid = numbering && closest(row, '[role=grid],[role=treegrid],[role=table]');
    return grid
      ? remember(this.parts, row, () =>
          findAllIn(grid, `[role=row][${numbering}="${attr(row, numbering)}"]`).concat(
            matches(row, '[role=row]') ? [] : row,
          ),
        )
      : [row];
  }

  private piecesOf(scope: Element): Piece[] {
    return remember(this.pieces, scope, () => piecesIn(scope, this.isLeftOut));
  }

  /** A box is a record when a neighbour of its kind holds the same control. */
  private hasTwin(box: Element, control: Element): boolean {
    const tag = CSS.escape(tagOf(control));
    return [previousElementOf(box), nextElementOf(box)].some((neighbour) => {
      if (!neighbour || kindOf(neighbour) !== kindOf(box)) return false;
      const byTag = remember(this.signatures, neighbour, () => new Map<string, Set<string>>());
      return remember(byTag, tag, () => new Set(findAllIn(neighbour, tag).slice(0, 40).map(signatureOf))).has(
        signatureOf(control),
      );
    });
  }
}
