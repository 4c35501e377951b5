// How a list goes on: by its pager, or by scrolling.
import { attr, contains, lineage, rectOf, textOf } from '../dom.js';
import { nextPageAmong, pagers } from '../replay/ways.js';
import type { List, Row } from './list.js';

const SLACK_PX = 4;

const distance = (a: Element, b: Element): number => {
  const [one, other] = [rectOf(a), rectOf(b)];
  const apart = (from: number, to: number): number => Math.max(0, from - to);
  return (
    apart(one.top, other.bottom) +
    apart(other.top, one.bottom) +
    apart(one.left, other.right) +
    apart(other.left, one.right)
  );
};

/** The control that leads to the list's next rows. A row's own "Show more" does not, nor the pager of a `rival`. */
export function nextControl(list: List, rows: Row[], rivals: () => List[]): Element | undefined {
  const parts = new Set(rows.flatMap((row) => row.parts));
  const outside = pagers().filter((pager) => ![...lineage(pager)].some((box) => parts.has(box)));
  if (outside.length === 0) return undefined;
  const others = rivals();
  const stepsTo = (pager: Element, { element }: List): number =>
    [...lineage(pager)].findIndex((box) => contains(box, element));
  const isRivals = (pager: Element, rival: List): boolean => {
    const [theirs, ours] = [stepsTo(pager, rival), stepsTo(pager, list)];
    if (contains(rival.element, pager) && !rival.hasHeader) return false;
    return theirs < ours || (theirs === ours && distance(pager, rival.element) < distance(pager, list.element));
  };
  return nextPageAmong(outside.filter((pager) => !others.some((rival) => isRivals(pager, rival))));
}

const pageScroller = (): Element => document.scrollingElement ?? document.documentElement;

function scrollerOf(row: Element, axis: 'x' | 'y'): Element {
  const scrolls = (box: Element): boolean => {
    const { overflowX, overflowY } = getComputedStyle(box);
    const spare = axis === 'y' ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth;
    return spare > SLACK_PX && /auto|scroll/.test(axis === 'y' ? overflowY : overflowX);
  };
  const isPageItself = (box: Element): boolean =>
    box === document.documentElement ||
    (box === document.body && getComputedStyle(document.documentElement).overflow === 'visible');
  return [...lineage(row)].slice(1).find((box) => !isPageItself(box) && scrolls(box)) ?? pageScroller();
}

const boxOf = ({ parts: [part] }: Row): DOMRect =>
  rectOf(part).height > 0 ? rectOf(part) : rectOf(part.firstElementChild ?? part);

/** The rows that are drawn, in what scrolls them. */
export class Scrolling {
  private readonly box: Element;
  private readonly across: Element | undefined;

  constructor(
    private readonly list: List,
    private readonly rows: [Row, ...Row[]],
  ) {
    const { parts } = rows[0];
    this.box = scrollerOf(parts[0], 'y');
    const drawn = Math.max(
      ...rows.slice(0, 5).map(({ cells }) => [...cells.keys()].filter((key) => /^\d/.test(key)).length),
    );
    const lacksColumns = Number(attr(list.element, 'aria-colcount')) > drawn;
    const sideways = parts.map((part) => scrollerOf(part, 'x'));
    this.across = lacksColumns
      ? sideways.find((box) => contains(list.element, box) || box !== pageScroller())
      : undefined;
  }

  /** How far down a row is, wherever the list is scrolled to. */
  placeOf(row: Row): number {
    const top = this.box === pageScroller() ? 0 : rectOf(this.box).top;
    return Math.round(boxOf(row).top - top + this.box.scrollTop);
  }

  get canScroll(): boolean {
    return this.roomAcross > SLACK_PX || this.box.scrollHeight - this.box.scrollTop - this.box.clientHeight > SLACK_PX;
  }

  /** Whether the list keeps blank room for rows or columns that it has not drawn. */
  get isPartial(): boolean {
    const boxes = this.rows.map(boxOf);
    const top = boxes.reduce((least, box) => Math.min(least, box.top), Number.POSITIVE_INFINITY);
    const bottom = boxes.reduce((most, box) => Math.max(most, box.bottom), Number.NEGATIVE_INFINITY);
    const start = this.rows[0].parts[0].parentElement ?? this.list.element;
    const holders = [...lineage(start)].filter(
      (box) => !contains(box, this.box) && box !== document.body && textOf(box).length === textOf(start).length,
    );
    const isAlone = this.box !== pageScroller() && textOf(this.box).trim().length === textOf(start).trim().length;
    const extent = Math.max(isAlone ? this.box.scrollHeight : 0, ...holders.map((box) => rectOf(box).height));
    const blank = extent - (bottom - top);
    const overflows = extent > this.box.clientHeight + SLACK_PX;
    return this.across !== undefined || (overflows && blank > Math.max(100, ((bottom - top) / boxes.length) * 2));
  }

  toStart(): boolean {
    const wasAway = this.box.scrollTop > 0 || Boolean(this.across?.scrollLeft);
    this.box.scrollTo({ top: 0, behavior: 'instant' });
    this.across?.scrollTo({ left: 0, behavior: 'instant' });
    return wasAway;
  }

  /** Across, and then down until the last row is at the top, so that no row is passed unseen. */
  onward(): boolean {
    const { box, across } = this;
    const before = [box.scrollTop, across?.scrollLeft].join();
    if (across && this.roomAcross > SLACK_PX) across.scrollBy({ left: across.clientWidth * 0.7, behavior: 'instant' });
    else if (this.canScroll) {
      across?.scrollTo({ left: 0, behavior: 'instant' });
      const last = this.placeOf(this.rows.at(-1) ?? this.rows[0]) - box.clientHeight / 4;
      const beyond = this.isPartial ? box.scrollTop + box.clientHeight / 2 : box.scrollHeight;
      box.scrollTo({ top: last > box.scrollTop + SLACK_PX ? last : beyond, behavior: 'instant' });
    }
    return before !== [box.scrollTop, across?.scrollLeft].join();
  }

  private get roomAcross(): number {
    const { across } = this;
    return across ? across.scrollWidth - Math.abs(across.scrollLeft) - across.clientWidth : 0;
  }
}
