// Tables and ARIA grids, as rows under their headers.

import type { ListColumn } from '@sitelore/protocol';
import { attr, closest, eachChild, findAllIn, findIn, isElement, lineage, matches, rectOf } from '../dom.js';
import { contentName } from '../name.js';
import { clip } from '../text.js';
import { ActionColumns } from './actions.js';
import type { List, Row } from './list.js';
import { type Piece, piecesOf, textFrom, wordsFrom } from './pieces.js';
import type { Sight } from './sight.js';

export const TABLE = 'table:not([role=presentation],[role=none]),[role=table],[role=grid],[role=treegrid]';
const ROW = 'tr,[role=row]';
const CELL = 'td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]';
const TOGGLE = 'input[type=checkbox],input[type=radio],[role=checkbox]';
const SHOWS_A_VALUE = 'img,svg,select,textarea,input:not([type=checkbox],[type=hidden])';
const MAX_COLUMNS = 200;
const MAX_NAME = 80;
const GROUP: ListColumn = { key: 'group', name: 'Group' };
const DETAILS: ListColumn = { key: 'details', name: 'Details' };

interface Line extends Omit<Row, 'cells'> {
  /** By column. A cell that spans several stands in each. */
  cells: (Element | undefined)[];
}

/** The nearest descendants that match, also through shadow roots. */
function within(root: Element, selector: string, found: Element[] = []): Element[] {
  eachChild(root, (child) => {
    if (!isElement(child)) return;
    if (matches(child, selector)) found.push(child);
    else within(child, selector, found);
  });
  return found;
}

const numberIn = (element: Element, ...names: string[]): number | undefined =>
  names.map((name) => Number(attr(element, name))).find((value) => Number.isInteger(value) && value > 0);

function linesOf(rows: Element[], sight: Sight): Line[] {
  const lines = new Map<number | Element, Line>();
  const above: { cell: Element; rowsLeft: number }[] = [];
  for (const row of rows) {
    if (!sight.of(row)) continue;
    const index = numberIn(row, 'aria-rowindex');
    const line = lines.get(index ?? row) ?? { parts: [row], index, cells: [] };
    if (line.parts[0] !== row) line.parts.push(row);
    lines.set(index ?? row, line);
    let at = line.cells.length;
    above.forEach((span, column) => {
      if (span.rowsLeft-- > 0) line.cells[column] = span.cell;
    });
    for (const cell of within(row, CELL)) {
      while (line.cells[at]) at++;
      at = (numberIn(cell, 'aria-colindex') ?? at + 1) - 1;
      const end = Math.min(at + (numberIn(cell, 'colspan', 'aria-colspan') ?? 1), MAX_COLUMNS);
      const rowsLeft = (numberIn(cell, 'rowspan', 'aria-rowspan') ?? 1) - 1;
      for (; at < end; at++) {
        line.cells[at] = cell;
        if (rowsLeft > 0) above[at] = { cell, rowsLeft };
      }
    }
  }
  const all = [...lines.values()].filter(({ cells }) => cells.length > 0);
  // A grid that reuses its rows keeps them in any order.
  return all.every(({ index }) => index) ? all.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)) : all;
}

const distinct = ({ cells }: Line): Element[] => [...new Set(cells.flatMap((cell) => cell ?? []))];
const isHeading = (cell: Element): boolean => matches(cell, 'th:not([scope=row]),[role=columnheader]');

function isHeader(line: Line): boolean {
  if (line.parts[0].parentElement?.localName === 'thead') return true;
  const cells = distinct(line);
  const isBlank = (cell: Element): boolean => !cell.textContent?.trim() && !findIn(cell, SHOWS_A_VALUE);
  const others = cells.filter((cell) => !isHeading(cell));
  return others.length * 2 <= cells.length && others.every(isBlank);
}

/** A header that stays in place while the rows scroll is often a table of its own, just before. */
function headerBeside(table: Element, width: number, sight: Sight): Line[] {
  for (const box of [...lineage(table)].slice(1, 6)) {
    const tables = findAllIn(box, 'table');
    const before = tables[tables.indexOf(table) - 1];
    if (!before) continue;
    const lines = linesOf(within(before, ROW).slice(0, 10), sight);
    return lines.every((line) => isHeader(line) && line.cells.length >= width) ? lines : [];
  }
  return [];
}

function titleOf(cell: Element, sight: Sight): string {
  const pieces = piecesOf(cell, sight);
  const words = wordsFrom(pieces);
  if (words || findIn(cell, TOGGLE) || !sight.shows(cell)) return words;
  return textFrom(pieces.filter(({ kind }) => kind === 'icon')) || contentName(cell, sight.contrast);
}

function namesFrom(header: Line[], width: number, sight: Sight): string[] {
  // A line across the whole table is its title.
  const lines = header.filter((line) => width === 1 || header.length === 1 || distinct(line).length > 1);
  return Array.from({ length: width }, (_, at) => {
    const cells = new Set(lines.flatMap(({ cells }) => cells[at] ?? []));
    return clip([...cells].flatMap((cell) => titleOf(cell, sight) || []).join(' '), MAX_NAME);
  });
}

/** Under no title, a box selects its row and a button acts on it: neither is data. */
const isData = ({ kind, element }: Piece): boolean => kind !== 'toggle' && !closest(element, 'button');

function read(body: Line[], header: Line[], names: string[], maxRows: number, sight: Sight): ReturnType<List['read']> {
  const selectsAll = header.some(({ cells: [first] }) => first && findIn(first, TOGGLE));
  const actions = new ActionColumns();
  const spansAll = (line: Line): boolean => {
    const [only, ...others] = distinct(line).filter((cell) => cell.textContent?.trim());
    return others.length === 0 && line.cells.filter((cell) => cell === only).length > Math.max(1, names.length / 2);
  };
  // A line across the table heads the rows under it if one comes first, and else says more of the row above.
  const isGrouped = body[0] !== undefined && spansAll(body[0]);
  const rows: Row[] = [];
  let group = '';
  for (const line of body) {
    if (rows.length === maxRows) break;
    if (spansAll(line)) {
      const text = wordsFrom(distinct(line).flatMap((cell) => piecesOf(cell, sight)));
      if (isGrouped) group = text;
      else if (line !== body.at(-1) || rows.some(({ cells }) => cells.has(DETAILS.key)))
        rows.at(-1)?.cells.set(DETAILS.key, text);
      continue;
    }
    const cells = new Map<string, string>();
    line.cells.forEach((cell, at) => {
      if (!cell || cell === line.cells[at - 1]) return;
      const isUntitled = !names[at] || (at === 0 && selectsAll);
      const pieces = piecesOf(cell, sight).filter((piece) => !isUntitled || isData(piece));
      if (isUntitled && names.some(Boolean)) actions.note(`${at}`, pieces);
      cells.set(`${at}`, textFrom(pieces));
    });
    if ([...cells.values()].some(Boolean)) rows.push({ ...line, cells: cells.set(GROUP.key, group) });
  }
  const columns = names.map((name, at) => ({ key: `${at}`, name, isHint: actions.has(`${at}`) }));
  return { columns: [GROUP, ...columns, DETAILS], rows };
}

/** Undefined for a table that only lays out a page. */
export function tableList(element: Element, sight: Sight): List | undefined {
  const all = within(element, ROW).filter((row) => row.parentElement?.localName !== 'tfoot');
  const lines = linesOf(all, sight);
  const headerEnd = lines.findIndex((line, at) => !isHeader(line) || (at > 0 && isGroupTitle(line)));
  const own = lines.slice(0, headerEnd < 0 ? undefined : headerEnd);
  const titles = own.at(-1)?.parts[0].textContent;
  const body = lines
    .slice(own.length)
    .filter((line) => sight.shows(line.parts[0]) && !(isHeader(line) && line.parts[0].textContent === titles));
  if (own.length === 0 && body.filter(({ parts }) => findIn(parts[0], TABLE)).length * 2 >= body.length)
    return undefined;
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const isDrawn = own.some(({ parts }) => rectOf(parts[0]).height > 2 || sight.shows(parts[0]));
  return listOf(element, isDrawn ? own : headerBeside(element, width, sight), body, width, sight);
}

/** A table that is built of plain boxes: the children of `header` name those of each row. */
export function boxTable(element: Element, header: Element, rows: Element[], sight: Sight): List {
  const lineOf = (row: Element): Line => ({ parts: [row], cells: [...row.children] });
  const body = rows.filter((row) => sight.shows(row)).map(lineOf);
  return listOf(element, [lineOf(header)], body, header.childElementCount, sight);
}

function listOf(element: Element, header: Line[], body: Line[], width: number, sight: Sight): List {
  const names = namesFrom(header, width, sight);
  const hasHeader = names.some(Boolean);
  return {
    element,
    // A grid that draws only some columns has no one header.
    shape: `table ${numberIn(element, 'aria-colcount') ?? (hasHeader ? names.join('|').replace(/\d+/g, '') : width)}`,
    size: body.length,
    hasHeader,
    read: (maxRows) => read(body, header, names, maxRows, sight),
  };
}

const isGroupTitle = (line: Line): boolean =>
  line.parts[0].parentElement?.localName !== 'thead' && line.cells.length > 1 && distinct(line).length === 1;
