import { holdsMoreTextThan } from '../clickable.js';
import { Contrast } from '../contrast.js';
import { closest, eachChild, findIn, isElement, lineage, matches, parentOf, rectOf, tagOf } from '../dom.js';
import { editor } from '../editors/describe.js';
import { inOneReading } from '../reading.js';
import { RECORD } from '../refs/context.js';
import { roleOf } from '../role.js';
import { isLegible, isPaintedOver, isTextInSight, type Look, look, lookAt, pageSight } from '../visibility.js';
import { clickable, control, drawnSlider, label, menuButton } from './controls.js';
import { cellIcon, gridCell, row } from './grids.js';
import type { Position, ScanOptions } from './options.js';
import { rowsInOrder, SplitRows } from './split-rows.js';
import { CONTAINER_ROLES, container, figure, heading, media, siteChrome } from './structure.js';
import type { Scope, Visit } from './walk.js';
import { type Item, Writer } from './writer.js';

export interface Scan {
  items: Item[];
  /** The first place whose content was left out for lack of room, or for lying below the band. */
  next?: Position;
  /** The budget ran out. */
  cut: boolean;
}

/** The first of these that knows an element describes it. */
const DESCRIBERS = [
  editor,
  siteChrome,
  control,
  drawnSlider,
  media,
  heading,
  row,
  gridCell,
  label,
  menuButton,
  container,
  clickable,
  cellIcon,
  figure,
];
const NEVER_SHOWN = new Set('script style noscript template head defs title desc metadata symbol datalist'.split(' '));
const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
const MANY_CHILDREN = 300;
const SHORT_TEXT = 40;

class Scanner {
  private readonly out: Writer;
  private readonly contrast = new Contrast();
  /** For each ancestor of the place to resume from, the child that leads there. */
  private readonly resumePath = new Map<Element, Node>();
  private readonly splitRows: SplitRows;
  private visitsLeft: number;
  private belowBand: Position | undefined;

  constructor(private readonly options: ScanOptions) {
    this.out = new Writer(options);
    this.visitsLeft = options.maxVisits ?? 40_000;
    let child = options.from?.node;
    this.splitRows = new SplitRows(
      child ? closest(isElement(child) ? child : parentOf(child), '[aria-rowindex]') : null,
    );
    for (const ancestor of lineage(child ? parentOf(child) : null)) {
      if (child) this.resumePath.set(ancestor, child);
      child = ancestor;
    }
  }

  run(): Scan {
    const { first = [], from } = this.options;
    let roots = this.options.roots ?? [document.body ?? document.documentElement];
    if (from)
      roots = roots.slice(
        Math.max(
          0,
          roots.findIndex((root) => root === from.node || (isElement(root) && this.resumePath.has(root))),
        ),
      );
    for (const overlay of first) {
      const isLabelled =
        CONTAINER_ROLES.has(roleOf(overlay)) || findIn(overlay, 'dialog,[role=dialog],[role=alertdialog]');
      if (isLabelled) this.enter(overlay);
      else this.out.within({ kind: 'container', role: 'overlay', node: overlay }, false, () => this.enter(overlay));
    }
    for (const root of roots) if (!this.out.cutAt && !first.some((overlay) => overlay === root)) this.enter(root);
    this.out.endText();
    return { items: this.out.items, next: this.belowBand ?? this.out.cutAt, cut: this.out.cutAt !== undefined };
  }

  /** Starts in the middle of the page, with what the ancestors would have handed down. */
  private enter(node: Node): void {
    const parent = parentOf(node);
    const around = parent ? lookAt(parent) : undefined;
    if (parent && !around) return;
    const scope = {
      sight: around?.inner ?? pageSight(),
      cursor: around?.style.cursor ?? '',
      mute: this.options.view === 'interactive',
    };
    if (!isElement(node)) {
      if (parent && around && node instanceof Text && this.showsText(parent, around)) this.text(node, around, scope);
    } else if (lookAt(node)) this.element(node, scope);
  }

  private children(element: Element, seen: Look, outer: Scope): void {
    const { display, cursor } = seen.style;
    const sideBySide =
      (display.endsWith('flex') && seen.style.flexDirection === 'row') || element instanceof SVGElement;
    const scope = { ...outer, sight: seen.inner, cursor, sideBySide };
    const folded = element instanceof HTMLDetailsElement && !element.open;
    let legible: boolean | undefined;
    const visit = (child: Node): boolean => {
      if (isElement(child)) {
        if (!(folded && tagOf(child) !== 'summary') && !this.options.first?.includes(child))
          return this.element(child, scope);
      } else if (child instanceof Text && !scope.mute && !folded) {
        if (child.data.trim() === '') this.out.text(child.data, child, scope.group);
        else {
          legible ??= this.showsText(element, seen);
          if (legible) this.text(child, seen, scope);
        }
      }
      return !this.out.cutAt;
    };
    const start = this.resumePath.get(element) ?? this.firstInBand(element);
    const rows: Node[] | undefined = rowsInOrder(element);
    if (rows) rows.slice(start ? Math.max(0, rows.indexOf(start)) : 0).every(visit);
    else eachChild(element, visit, start);
  }

  private showsText(element: Element, seen: Look): boolean {
    return !seen.faded && isLegible(element, seen.style, this.contrast) && !isPaintedOver(element, seen);
  }

  private text(node: Text, seen: Look, scope: Scope): void {
    if (scope.mute || !isTextInSight(node, seen)) return;
    this.out.text(
      node.data.replace(/\p{Co}/gu, ''),
      node,
      scope.group,
      seen.style.whiteSpace === 'pre' || seen.style.whiteSpace === 'pre-wrap',
    );
  }

  /** In a very long list, finds the band by halving instead of measuring every row above it. */
  private firstInBand(element: Element): Node | undefined {
    const { band } = this.options;
    if (!band || element instanceof HTMLFormElement || element.childElementCount < MANY_CHILDREN) return undefined;
    const rows = element.children;
    let [low, high] = [0, rows.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      const rect = rectOf(rows[middle] ?? element);
      if (rect.height > 0 && rect.bottom < band.top) low = middle;
      else high = middle;
    }
    return low > 0 ? rows[low] : undefined;
  }

  /** Returns whether the following siblings are worth a look. */
  private element(element: Element, outer: Scope): boolean {
    const { band, only, pinned } = this.options;
    if (NEVER_SHOWN.has(tagOf(element)) || this.splitRows.copies.has(element) || (only && !only(element))) return true;
    if (--this.visitsLeft < 0) this.out.stop(element);
    if (this.out.cutAt) return false;
    const seen = look(element, outer.sight);
    if (!seen) return true;
    if (
      band &&
      seen.rect.height > 0 &&
      seen.style.display !== 'inline' &&
      (seen.rect.top > band.bottom || seen.rect.bottom < band.top) &&
      !pinned?.has(element)
    ) {
      if (seen.rect.top <= band.bottom) return true;
      this.belowBand ??= { node: element, skip: 0 };
      return (parentOf(element)?.childElementCount ?? 0) < MANY_CHILDREN;
    }
    this.describe(element, seen, outer);
    return !this.out.cutAt;
  }

  private describe(element: Element, seen: Look, outer: Scope): void {
    const { out, options, contrast, splitRows } = this;
    const role = roleOf(element);
    const isInline =
      /^(inline|contents|ruby)/.test(seen.style.display) ||
      (outer.sideBySide && !holdsMoreTextThan(element, SHORT_TEXT));
    const isBlock = !isInline || tagOf(element) === 'br';
    const isRecord = matches(element, RECORD) && !holdsMoreTextThan(element, 600);
    const scope = isRecord || (isBlock && !outer.inRecord) ? { ...outer, group: element, inRecord: isRecord } : outer;
    const children = (changes?: Partial<Scope>): void =>
      this.children(element, seen, { ...scope, listensForItems: false, ...changes });
    const childrenOf = (part: Element, changes?: Partial<Scope>): void => {
      const partSeen = lookAt(part);
      if (partSeen) this.children(part, partSeen, { ...scope, listensForItems: false, ...changes });
    };
    const visit: Visit = {
      element,
      role,
      seen,
      outer,
      group: scope.group,
      options,
      out,
      contrast,
      splitRows,
      children,
      childrenOf,
    };
    if (DESCRIBERS.some((describer) => describer(visit))) return;

    const divide = (): void => {
      if (isBlock && !outer.inRow) out.endText();
      else if (isBlock || outer.sideBySide) out.space();
    };
    divide();
    children();
    if (outer.inRow && CELL_ROLES.has(role) && !outer.mute) out.cellEnd(element, scope.group);
    else divide();
  }
}

/** Reads what a person can see, in document order, until the budget is spent. */
export const scan = (options: ScanOptions): Scan => inOneReading(() => new Scanner(options).run());
