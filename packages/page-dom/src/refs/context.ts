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
import { isSensitiveField } from '../effect/sensitive.js';
import { CONTROL_SELECTOR } from '../role.js';
import { isTextField } from '../state.js';
import { collapse } from '../text.js';

export const RECORD = 'tr,li,article,[role=row],[role=listitem],[role=article],[role=treeitem]';
export const DIALOG = 'dialog,[role=dialog],[role=alertdialog]';
const HEADING = 'h1,h2,h3,h4,h5,h6,legend,[role=heading]';
/** Text that changes while the thing stays the same. */
const PASSING =
  'script,style,select,time,relative-time,progress,output,[role=status],[role=alert],[role=timer],[role=tooltip],[role=menu],[role=listbox]';
const CLOCK_LIKE = /\b\d+\s?(ms|[smh]|secs?|seconds?|mins?|minutes?|hours?)\b|\d:\d\d|\d\s?%|\bjust now\b/i;
const MAX_PIECES = 24;
const MAX_CLIMB = 10;

interface Piece {
  text: string;
  node: Node;
}

function piecesIn(root: Element): Piece[] {
  const pieces: Piece[] = [];
  let visits = 300;
  const add = (raw: string, node: Node): void => {
    const text = collapse(raw.slice(0, 300));
    // In a short piece a clock is the whole message; in a longer one only its digits pass.
    if (text && !CLOCK_LIKE.test(text)) pieces.push({ text, node });
    else if (text.length > 24) pieces.push({ text: text.replace(/\d+/g, '#'), node });
  };
  const visit = (node: Node): boolean => {
    if (node instanceof Text) add(node.data, node);
    else if (isElement(node) && !matches(node, PASSING)) {
      if (isTextField(node)) add(isSensitiveField(node) ? '' : node.value, node);
      else if (node instanceof HTMLImageElement) add(node.alt, node);
      else eachChild(node, visit);
    }
    return pieces.length < MAX_PIECES && --visits > 0;
  };
  eachChild(root, visit);
  return pieces;
}

const signatureOf = (control: Element): string =>
  [
    attr(control, 'type'),
    attr(control, 'href'),
    attr(control, 'aria-label') ?? attr(control, 'placeholder') ?? attr(control, 'title'),
    textOf(control).trim().slice(0, 60),
  ].join('|');

const kindOf = (element: Element): string =>
  `${tagOf(element)}.${attr(element, 'class')?.trim().split(/\s/, 1)[0] ?? ''}`;

function remember<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
}

/** Reads contexts during one look at the page, sharing the work between neighbours. */
export class ContextReader {
  private readonly pieces = new Map<Element, Piece[]>();
  private readonly signatures = new Map<Element, Map<string, Set<string>>>();
  private readonly headings = new Map<Element, string>();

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
    const words = this.piecesOf(scope)
      .filter(({ node }) => !isOwn(node))
      .map(({ text }) => text);
    const key = attr(scope, 'data-id') ?? attr(scope, 'data-key');
    return key === null ? words : [key, ...words];
  }

  /** The nearest heading above an element. */
  headingOf(element: Element): string {
    return remember(this.headings, element, () => {
      let sibling = previousElementOf(element);
      for (let looked = 0; sibling && looked < 12; looked++, sibling = previousElementOf(sibling)) {
        const heading = matches(sibling, HEADING) ? sibling : findIn(sibling, `:scope>:is(${HEADING})`);
        if (heading)
          return this.piecesOf(heading)
            .map(({ text }) => text)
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
        ({ node }) =>
          node instanceof Text &&
          !closest(node.parentElement, `${CONTROL_SELECTOR},label`) &&
          node.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING,
      );
      // A free-standing number is a count; one joined to letters or "#" is a name.
      if (before.length > 0) return before.map(({ text }) => text.replace(/(?<![\w#-])[\d.,]+/g, '#'));
    }
    return [];
  }

  private piecesOf(scope: Element): Piece[] {
    return remember(this.pieces, scope, () => piecesIn(scope));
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
