import { type Fingerprint, plain } from '@sitelore/recorder';
import { attr, closest, findAllIn, matches, textOf } from '../dom.js';
import { collapse } from '../text.js';

const titleOf = (cell: Element | undefined): string =>
  cell?.localName === 'th' ? collapse(textOf(cell)).slice(0, 80) : '';

export const columnTitleOf = (cell: HTMLTableCellElement): string | undefined =>
  titleOf(cell.closest('table')?.rows[0]?.cells[cell.cellIndex]) || undefined;

const ENTRY = 'input:not([type=hidden],[type=checkbox],[type=radio],[type=button],[type=submit]),select,textarea';

/** A field in a table is called by its column. */
export function columnOfField(field: Element): string | undefined {
  const cell = closest(field, 'td,tbody th');
  return cell instanceof HTMLTableCellElement ? columnTitleOf(cell) : undefined;
}

/** A row stays new while it is being filled in. */
const newRows = new WeakSet<Element>();

function isNew(row: Element): boolean {
  const [first] = findAllIn(row, ENTRY).filter((field) => field.checkVisibility());
  const isBlank = first !== undefined && !Reflect.get(first, 'value') && !attr(first, 'value');
  const saysNothing = (): boolean =>
    findAllIn(row, ':scope>*').every(
      (cell) => findAllIn(cell, `${ENTRY},button,a`).length > 0 || !/\p{L}/u.test(textOf(cell)),
    );
  if (isBlank && saysNothing()) newRows.add(row);
  return newRows.has(row);
}

/** Which of its table's unsaved rows a field is in, from 1. */
export function newRowOf(field: Element): number | undefined {
  const row = matches(field, 'input,select,textarea,[role=combobox]') ? closest(field, 'tr') : null;
  if (!(row instanceof HTMLTableRowElement) || !columnOfField(field) || !isNew(row)) return undefined;
  return [...(row.closest('table')?.rows ?? [])].filter(isNew).indexOf(row) + 1 || undefined;
}

/** Where in its table's row the key stands. "Ada" under From and "Ada" under To are different rows. */
export function columnOfKey(element: Element, [key]: string[]): Pick<Fingerprint, 'column' | 'columns'> {
  const row = closest(element, 'tr');
  if (!key || !(row instanceof HTMLTableRowElement)) return {};
  const cells = [...row.cells];
  const holder =
    cells.find((cell) => plain(textOf(cell)) === plain(key)) ??
    cells.find((cell) => plain(textOf(cell)).includes(plain(key)));
  const column = holder && columnTitleOf(holder);
  return column ? { column, columns: cells.slice(0, 30).flatMap((cell) => columnTitleOf(cell) ?? []) } : {};
}
