import { SiteloreError } from '@sitelore/protocol';
import { listRows } from '@sitelore/recorder/node';
import { identify, type KnownRow } from './identity.js';
import type { Batch } from './types.js';

/** Runs nothing while a row cannot be told from one that ran, as when a spreadsheet has saved 150.00 as 150. */
export function applyRulings(batch: Batch): KnownRow[] {
  const { journal } = batch;
  const { rows, unaccounted } = identify(batch, journal.entries);
  const [done, again] = [new Set(batch.done), new Set(batch.again)];
  const open = rows.filter(({ number, doubt }) => doubt && !done.has(number) && !again.has(number));
  if (open.length > 0)
    throw new SiteloreError(
      'invalid_arguments',
      `${[...new Set(open.map(({ doubt }) => doubt))].join(' ')} So row ${listRows(open.map(({ number }) => number))} may or may not be new. Nothing was run.`,
      'Check the site, then name each of them in --done ROWS or --again ROWS. If every row of the file is new, give --restart.',
    );
  const ruled = rows.map((row): KnownRow => {
    if (!row.doubt && !done.has(row.number)) return row;
    return { ...row, before: done.has(row.number) ? 'done' : undefined };
  });
  const changed = ruled.filter((row, at) => row !== rows[at]);
  // The rulings come first, so that a crash here leaves the doubt standing.
  for (const { entry, before = 'stopped' } of changed) journal.note({ ...entry, state: before });
  if (rows.some(({ doubt }) => doubt)) {
    const rewritten = new Set(changed.map(({ entry }) => entry.row));
    for (const entry of unaccounted) if (!rewritten.has(entry.row)) journal.note({ ...entry, settled: true });
  }
  return ruled;
}
