// How each row of a file has gone, so that a second run repeats none. It holds digests, and no value.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SiteloreError } from '@sitelore/protocol';
import { makePrivateDir, parseJsonLines } from '@sitelore/protocol/node';
import type { Row } from '@sitelore/recorder/node';
import lockfile from 'proper-lockfile';
import * as z from 'zod';

/** `unsure`: it began, and may have changed the site. `stopped`: it is known to have changed nothing. */
const lineSchema = z.object({ version: z.literal(1), row: z.string(), state: z.enum(['unsure', 'done', 'stopped']) });
export type RowState = z.output<typeof lineSchema>['state'];

const digest = (parts: unknown): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);

/** A row is known by its cells, so the file may be sorted or added to. Equal rows are told apart by their count. */
export function identify(rows: Row[]): (Row & { key: string })[] {
  const counts = new Map<string, number>();
  return rows.map((row) => {
    const key = digest(row.cells);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return { ...row, key: `${key}-${counts.get(key)}` };
  });
}

export interface Journal {
  stateOf(row: string): RowState | undefined;
  done(): string[];
  note(row: string, state: RowState): void;
  close(): Promise<void>;
}

/** `subject` names the batch: its workflow, site and file. One process at a time may have it open. */
export async function openJournal(dir: string, subject: string[], restart: boolean): Promise<Journal> {
  makePrivateDir(dir);
  const path = join(dir, `${digest(subject)}.jsonl`);
  const close = await lockfile.lock(path, { realpath: false }).catch(() => {
    throw new SiteloreError(
      'busy',
      'These rows are being run already.',
      'Wait for that run. If it was killed, try again in 10 seconds.',
    );
  });
  if (restart) rmSync(path, { force: true });
  const lines = parseJsonLines(existsSync(path) ? readFileSync(path, 'utf8') : '', lineSchema);
  const states = new Map(lines.map(({ row, state }) => [row, state]));
  return {
    stateOf: (row) => states.get(row),
    done: () => [...states.keys()].filter((row) => states.get(row) === 'done'),
    // The line break comes first, so that half a line from a crash cannot swallow this one.
    note: (row, state) =>
      appendFileSync(path, `\n${JSON.stringify({ version: 1, row, state })}`, { mode: 0o600, flush: true }),
    close,
  };
}
