import { messageOf } from '@sitelore/protocol';
import type { KnownRow } from './identity.js';
import { RowQueue, type Turn } from './queue.js';
import { applyRulings } from './rulings.js';
import type { Batch, Ran, RowResult } from './types.js';

const OPEN_TRIES = 3;
const OPEN_AGAIN_MS = 2_000;

class Run {
  private readonly results = new Map<number, RowResult>();
  private readonly queue: RowQueue;
  private readonly sleepers = new Set<() => void>();
  private workersLeft: number;
  private hasOpened = false;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly batch: Batch,
    private readonly rows: KnownRow[],
  ) {
    const again = new Set(batch.again);
    for (const { number: row, before } of rows)
      if (before === 'done' || (before === 'unsure' && !again.has(row)))
        this.tell({ row, state: before, earlier: true });
    const open = rows.filter(({ number }) => !this.results.has(number));
    this.queue = new RowQueue(open, batch.pool);
    this.workersLeft = Math.min(batch.pool?.workers ?? 1, open.length);
  }

  async toEnd(): Promise<RowResult[]> {
    const { signal } = this.batch.pool ?? {};
    const end = (): void => {
      this.queue.end();
      this.wake();
    };
    if (signal?.aborted) end();
    signal?.addEventListener('abort', end);
    // They are not waited for, since one may still be in a Grid's queue when the others have done all rows.
    for (const worker of Array(this.workersLeft).keys()) this.work(worker).catch((error) => this.fail(error));
    while (!this.queue.isOver) await this.change();
    signal?.removeEventListener('abort', end);
    if (this.failure) throw this.failure.error;
    return this.rows.map(({ number: row }) => this.results.get(row) ?? this.tell({ row, state: 'not_run' }));
  }

  private async work(worker: number): Promise<void> {
    const { queue } = this;
    while (!queue.isOver && (await this.open(worker))) {
      const { waitMs } = queue;
      const turn = queue.take();
      if (turn) await this.runRow(worker, turn);
      else if (!queue.isOver) await this.change(waitMs > 0 ? waitMs : undefined);
    }
  }

  /** If no worker has ever had a browser, it is the settings that are wrong, and trying again would not help. */
  private async open(worker: number): Promise<boolean> {
    const { pool } = this.batch;
    for (let tries = 1; !this.queue.isOver; tries++) {
      try {
        await pool?.open(worker);
        this.hasOpened = true;
        return true;
      } catch (error) {
        if (this.queue.isOver) break;
        if (this.hasOpened && tries < OPEN_TRIES) {
          for (const until = Date.now() + OPEN_AGAIN_MS; Date.now() < until && !this.queue.isOver; )
            await this.change(until - Date.now());
          continue;
        }
        pool?.onNotice({ kind: 'worker_gave_up', error, left: --this.workersLeft });
        if (this.workersLeft === 0) this.queue.end();
        this.wake();
        break;
      }
    }
    return false;
  }

  private async runRow(worker: number, turn: Turn): Promise<void> {
    const { journal, run } = this.batch;
    const { row, checksMessage } = turn;
    try {
      journal.note({ ...row.entry, state: 'unsure' });
    } catch (error) {
      this.queue.settle(turn, { text: '', isError: true });
      return this.fail(error);
    }
    const ran = await run(row.values, { worker, checksMessage }).catch(
      (error): Ran => ({ text: messageOf(error), isError: true }),
    );
    try {
      const result = this.queue.settle(turn, ran);
      const state = result?.state === 'done' || result?.state === 'unsure' ? result.state : 'stopped';
      journal.note({ ...row.entry, state });
      if (result) this.tell(result);
    } catch (error) {
      this.fail(error);
    }
    this.wake();
  }

  /** The run rejects once the rows under way have ended. */
  private fail(error: unknown): void {
    this.failure ??= { error };
    this.queue.end();
    this.wake();
  }

  private tell(result: RowResult): RowResult {
    this.results.set(result.row, result);
    this.batch.onResult(result, this.results.size);
    return result;
  }

  /** Resolves when a row or a worker has ended, or after `ms`. */
  private change(ms?: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.sleepers.delete(wake);
        resolve();
      };
      const timer = ms === undefined ? undefined : setTimeout(wake, ms);
      this.sleepers.add(wake);
    });
  }

  private wake(): void {
    for (const wake of [...this.sleepers]) wake();
  }
}

/** The results are in the file's order. A row is noted as unsure before it begins, so not even a crash can repeat it. */
export const runBatch = async (batch: Batch): Promise<RowResult[]> => new Run(batch, applyRulings(batch)).toEnd();
