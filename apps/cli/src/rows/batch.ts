import { messageOf, type ToolResult } from '@sitelore/protocol';
import type { Values, Workflow } from '@sitelore/recorder';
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
  workflow: Workflow;
  rows: Row[];
  journal: Journal;
  /** The unsure rows that the person has checked, and wants run again. */
  again: number[];
  run(values: Values): Promise<Pick<ToolResult, 'text' | 'isError' | 'replay'>>;
  onResult(result: RowResult, place: number): void;
}

/** By then it is the site that has changed, and not the rows that are at fault. */
const STOPS_IN_A_ROW = 3;

/** An imported step's effects are not known, so it may have sent anything. */
function mayHaveChanged({ steps }: Workflow, replay: ToolResult['replay']): boolean {
  if (!replay) return true;
  const reached = [...replay.done, ...(replay.stoppedAt === undefined ? [] : [replay.stoppedAt])].flatMap(
    (index) => steps[index] ?? [],
  );
  return (
    replay.committed ||
    reached.some(({ action, effects }) => !effects && ['click', 'key', 'select', 'check', 'handoff'].includes(action))
  );
}

/** Runs the rows in order. A row is noted as unsure before it begins, so not even a crash can repeat it. */
export async function runBatch({ workflow, rows, journal, again, run, onResult }: Batch): Promise<RowResult[]> {
  const results: RowResult[] = [];
  let stops = 0;
  for (const { number: row, key, values } of identify(rows)) {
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
      const state = !isError ? 'done' : mayHaveChanged(workflow, replay) ? 'unsure' : 'stopped';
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
