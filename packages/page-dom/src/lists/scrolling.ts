import { attr, contains, lineage, rectOf, textOf } from '../dom.js';
import type { List, Row } from './list.js';

const SLACK_PX = 4;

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

  /** Rows that are used again stand in the page in any order. */
  get inOrder(): Row[] {
    const places = new Map(this.rows.map((row) => [row, this.placeOf(row)]));
    return this.rows.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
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
      const last = this.placeOf(this.inOrder.at(-1) ?? this.rows[0]) - box.clientHeight / 4;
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
