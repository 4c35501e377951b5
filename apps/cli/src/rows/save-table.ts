import { hasCode, SiteloreError, type Table } from '@sitelore/protocol';
import { type TableFile, tableFile } from '@sitelore/rows';
import { UsageError } from '../output.js';

interface Saved {
  file: string;
  rows: number;
  more: boolean;
}

/** Checks the path now, and gives what saves a run's table there. */
export function tableSaver(path: string): (table: Table | undefined) => Saved {
  let file: TableFile;
  try {
    file = tableFile(path);
  } catch (error) {
    throw hasCode(error, 'invalid_arguments') ? new UsageError(error.message) : error;
  }
  return (table) => {
    if (!table)
      throw new SiteloreError(
        'not_found',
        `The workflow ran to its end but gave no table, so ${path} was not written.`,
        '--output needs a workflow that ends in browser_extract.',
      );
    file.save(table);
    return { file: path, rows: table.rows.length, more: table.more };
  };
}
