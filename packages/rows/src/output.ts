// Saves an extracted table as a file.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { replaceFile } from '@sitelore/home';
import { SiteloreError, type Table } from '@sitelore/protocol';
import { stringify } from 'csv-stringify/sync';

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** A negative amount, or the dash that stands for no value. */
const HARMLESS = /^-(?:\p{Sc}?(?:\d{1,3}(?:[ ,.']\d{2,3})+|\d*)(?:[.,]\d+)?(?:e[+-]?\d+)?(?: ?[%\p{Sc}])?)$/iu;

/** A spreadsheet takes a cell that begins with an apostrophe for text. */
const asText = (cell: string): string => (FORMULA.test(cell) && !HARMLESS.test(cell) ? `'${cell}` : cell);

function toCsv({ columns, rows }: Table): string {
  // An empty line would be no row to a reader.
  const options = { cast: { string: asText }, quoted_match: /;/, quoted_empty: columns.length === 1 };
  const text = stringify([columns, ...rows], options);
  // Excel needs the mark to read UTF-8.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

function toJson({ columns, rows }: Table): string {
  const records = rows.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at] ?? ''])));
  return `${JSON.stringify(records, null, 2)}\n`;
}

const FORMATS = new Map([
  ['.csv', toCsv],
  ['.json', toJson],
]);

export interface TableFile {
  /** Replaces the file whole, or not at all. */
  save(table: Table): void;
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Refuses a path that no table could be saved to. It touches nothing until `save`. */
export function tableFile(given: string): TableFile {
  const refusal = (what: string, nextStep: string): SiteloreError =>
    new SiteloreError('invalid_arguments', what, nextStep);
  const format = FORMATS.get(extname(given).toLowerCase());
  if (!format) throw refusal(`A table cannot be saved as ${JSON.stringify(given)}.`, 'End the name in .csv or .json.');
  const path = existsSync(given) ? realpathSync(given) : resolve(given);
  const folder = dirname(path);
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw refusal(`There is no folder ${folder}.`, 'Create it, or name another.');
  const before = statSync(path, { throwIfNoEntry: false });
  if (!isWritable(folder) || (before && !(before.isFile() && isWritable(path))))
    throw refusal(`${path} cannot be written.`, 'Name another file.');
  return { save: (table) => replaceFile(path, format(table), before) };
}
