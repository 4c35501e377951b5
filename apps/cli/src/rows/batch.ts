import { messageOf, SiteloreError, type ToolResult } from '@sitelore/protocol';
import type { Values } from '@sitelore/recorder';
import type { Row } from '@sitelore/recorder/node';
import { identify, type Journal, type RowState } from './journal.js';

export interface RowResult {
  row: number;
  state: RowState | 'not_run';
  /** It got this state in an earlier run, and was not run now. */
  earlier?: true;
  text?: string;
}

export interface Batch {
  rows: Row[];
  journal: Journal;
  /** The unsure rows that the person has checked, and wants run again. */
  again: number[];
  run(values: Values): Promise<Pick<ToolResult, 'text' | 'isError' | 'replay'>>;
  onResult(result: RowResult, place: number): void;
}

/** By then it is the site that has changed, and not the rows that are at fault. */
const STOPS_IN_A_ROW = 3;

/** A spreadsheet may save 150.00 as 150, and a row that was done would then pass for a new one. */
function refuseIfRewritten(rows: { number: number; key: string }[], journal: Journal): void {
  const keys = new Set(rows.map(({ key }) => key));
  const gone = journal.done().filter((key) => !keys.has(key)).length;
  const fresh = rows.find(({ key }) => !journal.stateOf(key));
  if (gone > 0 && fresh)
    throw new SiteloreError(
      'invalid_arguments',
      `The file no longer has ${gone} of the rows that were done, so row ${fresh.number} may be one of them, saved in another way. Nothing was run.`,
      'Leave only the rows that are still to do, and give --restart.',
    );
}

/** Runs the rows in order. A row is noted as unsure before it begins, so not even a crash can repeat it. */
export async function runBatch({ rows, journal, again, run, onResult }: Batch): Promise<RowResult[]> {
  const known = identify(rows);
  refuseIfRewritten(known, journal);
  const results: RowResult[] = [];
  let stops = 0;
  for (const { number: row, key, values } of known) {
    const before = journal.stateOf(key);
    let result: RowResult = { row, state: 'not_run' };
    if (before === 'done' || (before === 'unsure' && !again.includes(row)))
      result = { row, state: before, earlier: true };
    else if (stops < STOPS_IN_A_ROW) {
      journal.note(key, 'unsure');
      const { text, isError, replay } = await run(values).catch((error) => ({
        text: messageOf(error),
        isError: true,
        replay: undefined,
      }));
      const state = !isError ? 'done' : (replay?.committed ?? true) ? 'unsure' : 'stopped';
      journal.note(key, state);
      // Rows that stopped before would otherwise bar the way to the rest for ever.
      stops = state === 'done' ? 0 : state === 'unsure' ? STOPS_IN_A_ROW : stops + Number(before !== 'stopped');
      result = { row, state, text };
    }
    results.push(result);
    onResult(result, results.length);
  }
  return results;
}
