import { GRID } from '../cells.js';
import { attr, closest, findAllIn } from '../dom.js';
import { isShown } from '../visibility.js';

const rowNumberOf = (row: Element): number => Number(attr(row, 'aria-rowindex'));
const columnOf = (cell: Element): number => Number(attr(cell, 'aria-colindex'));

/** A grid that pins columns splits each row over several boxes. This puts the rows together again, for one scan. */
export class SplitRows {
  /** A pinned cell may be a copy that lies over the one that scrolls. */
  readonly copies = new Set<Element>();
  private readonly grids = new Map<Element, Map<number, Element[]>>();

  /** `resumedAt`: the rows before this one were given by an earlier scan. */
  constructor(private readonly resumedAt: Element | null) {}

  /** The parts of a row from left to right, or none if they have been taken already. */
  take(row: Element): Element[] {
    const number = rowNumberOf(row);
    const grid = number ? closest(row, GRID) : null;
    if (!grid) return [row];
    const rows = this.grids.get(grid) ?? this.rowsOf(grid);
    this.grids.set(grid, rows);
    const parts = rows.get(number) ?? [row];
    if (parts.length > 0 && !parts.includes(row)) return [row];
    rows.set(number, []);
    return parts.length > 1 ? this.arranged(parts) : parts;
  }

  private arranged(parts: Element[]): Element[] {
    const withCells = parts
      .map((part) => ({ part, cells: findAllIn(part, ':scope>[aria-colindex]').filter(isShown) }))
      .sort((a, b) => (a.cells[0] && b.cells[0] ? columnOf(a.cells[0]) - columnOf(b.cells[0]) : 0));
    const given = new Set<number>();
    for (const cell of withCells.flatMap(({ cells }) => cells)) {
      if (given.has(columnOf(cell))) this.copies.add(cell);
      given.add(columnOf(cell));
    }
    return withCells.map(({ part }) => part);
  }

  private rowsOf(grid: Element): Map<number, Element[]> {
    const rows = new Map<number, Element[]>();
    const first = this.resumedAt && closest(this.resumedAt, GRID) === grid ? rowNumberOf(this.resumedAt) : 0;
    const own = findAllIn(grid, '[aria-rowindex]:is(tr,[role=row])').filter((row) => closest(row, GRID) === grid);
    for (const row of own) {
      const number = rowNumberOf(row);
      rows.set(number, number < first ? [] : [...(rows.get(number) ?? []), row]);
    }
    return rows;
  }
}

/** A grid that reuses its rows keeps them in any order. Undefined unless the children are such rows. */
export function rowsInOrder(box: Element): Element[] | undefined {
  const first = Reflect.get(Element.prototype, 'firstElementChild', box);
  if (!first || !rowNumberOf(first)) return undefined;
  const rows = findAllIn(box, ':scope>*');
  return rows.every(rowNumberOf) ? rows.sort((a, b) => rowNumberOf(a) - rowNumberOf(b)) : undefined;
}
