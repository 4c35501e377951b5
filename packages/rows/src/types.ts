import type { ToolResult } from '@sitelore/protocol';
import type { Values } from '@sitelore/recorder';
import type { Rows } from '@sitelore/recorder/node';
import type { Journal, RowState } from './journal.js';

export interface RowResult {
  row: number;
  /** A row that the site `refused` is tried again by the next run, as one that stopped is. */
  state: RowState | 'refused' | 'not_run';
  /** It got this state in an earlier run, and was not run now. */
  earlier?: true;
  text?: string;
}

export interface Ran extends Pick<ToolResult, 'text' | 'isError' | 'replay'> {
  /** Its worker's browser was lost, and `open` can give the worker another. */
  isLost?: boolean;
}

export type Notice =
  | { kind: 'waiting'; ms: number }
  /** The site wants a longer wait than a run makes, or has refused one row too often. */
  | { kind: 'limited'; ms: number | undefined }
  | { kind: 'one_at_a_time' }
  | { kind: 'worker_gave_up'; error: unknown; left: number };

/** With one, rows run side by side, and a row that a site's 429 or a lost browser kept from being sent is run again. */
export interface Pool {
  workers: number;
  /** Called before each row. It resolves once the worker has a browser, which a Grid may keep it waiting for. */
  open(worker: number): Promise<unknown>;
  /** The workers have one session of the site between them. Rows then run alone until one is done. */
  sharesSession: boolean;
  /** Rows with the same result run one after the other, in the file's order. */
  recordOf(values: Values): string;
  onNotice(notice: Notice): void;
  /** Once it aborts, no more rows begin. */
  signal?: AbortSignal;
}

export interface Batch extends Pick<Rows, 'rows' | 'shared'> {
  journal: Journal;
  /** Rows that the person has checked on the site: those that were not done, and those that were. */
  again: number[];
  done: number[];
  pool?: Pool;
  run(values: Values, turn: { worker: number; checksMessage: boolean }): Promise<Ran>;
  /** `place` counts the rows that have a result. */
  onResult(result: RowResult, place: number): void;
}
