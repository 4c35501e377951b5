// Where a cell stands in its table or grid.
import { attr, closest, findAllIn, findIn, matches } from './dom.js';

export const CELL = 'td,th,[role=cell],[role=gridcell],[role=rowheader]';
export const GRID = '[role=grid],[role=treegrid],[role=table]';

function nativeHeaderOf(cell: HTMLTableCellElement): Element | undefined {
  const table = cell.closest('table');
  const titles = [...(table?.tHead?.rows ?? [])].findLast((row) => findIn(row, 'th')) ?? table?.rows[0];
  const row = cell.parentElement;
  if (!titles || titles === row || !(row instanceof HTMLTableRowElement)) return undefined;
  let before = [...row.cells].slice(0, cell.cellIndex).reduce((sum, { colSpan }) => sum + colSpan, 0);
  const header = [...titles.cells].find(({ colSpan }) => {
    before -= colSpan;
    return before < 0;
  });
  // A cell across the whole table is its title, and a form that is laid out as a table has none over its fields.
  const isTitle = header && titles.cells.length > 1 && (table?.tHead || matches(header, 'th:not([scope=row])'));
  return isTitle && !findIn(header, 'input:not([type=checkbox]),select,textarea') ? header : undefined;
}

/** The header above a cell. */
export function headerOf(cell: Element): Element | undefined {
  if (cell instanceof HTMLTableCellElement) return nativeHeaderOf(cell);
  const grid = closest(cell, GRID);
  const row = closest(cell, '[role=row]');
  if (!grid || !row) return undefined;
  const number = Number(attr(cell, 'aria-colindex'));
  return number
    ? findAllIn(grid, `[role=columnheader][aria-colindex="${number}"]`).at(-1)
    : findAllIn(grid, '[role=columnheader]')[findAllIn(row, CELL).indexOf(cell)];
}
