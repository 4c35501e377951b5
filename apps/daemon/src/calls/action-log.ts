import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Verdict } from '@sitelore/protocol';
import { makePrivateDir } from '@sitelore/protocol/node';

const ROTATE_BYTES = 5 * 1024 * 1024;

/** It has no field for arguments or page text, so that none can get in. */
type Entry =
  | { event: 'started'; call: string; client: string; tool: string }
  | { event: 'ended'; call: string; outcome: string; site: string | undefined; verdicts: Verdict[]; ms: number };

export function logAction(logs: string, entry: Entry): void {
  const file = join(logs, 'actions.jsonl');
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) makePrivateDir(logs);
  else if (size > ROTATE_BYTES) renameSync(file, join(logs, 'actions.1.jsonl'));
  appendFileSync(file, `${JSON.stringify({ version: 1, at: new Date().toISOString(), ...entry })}\n`, { mode: 0o600 });
}
