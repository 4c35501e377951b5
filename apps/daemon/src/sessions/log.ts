import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { parseJsonLines, rotateLog } from '@sitelore/home';
import * as z from 'zod';
import type { SessionFolder } from './folder.js';

const ROTATE_BYTES = 5 * 1024 * 1024;

/** `target` is an element's name or an address. There is no field for what was typed or read. */
const started = z.object({
  at: z.string(),
  client: z.string(),
  tool: z.string(),
  target: z.string(),
  why: z.string().optional(),
});
const settled = z.object({ outcome: z.string(), ms: z.number(), page: z.string().optional() });
const lineSchema = z.object({ version: z.literal(1), call: z.int() }).and(z.union([started, settled]));

type Started = z.output<typeof started>;
type Settled = z.output<typeof settled>;
export type Row = { call: number } & Started & Partial<Settled>;

/** One row for each call, oldest first. A row with no outcome is under way, or was cut off. */
export function readLog(folder: SessionFolder): Row[] {
  const rows = new Map<number, Row>();
  for (const file of [folder.path('earlierLog'), folder.path('log')].filter((each) => existsSync(each))) {
    for (const line of parseJsonLines(readFileSync(file, 'utf8'), lineSchema)) {
      if ('tool' in line) rows.set(line.call, line);
      else Object.assign(rows.get(line.call) ?? {}, line);
    }
  }
  return [...rows.values()];
}

/** Only the holder of the session's lock writes. */
export class CallLog {
  private lastCall: number;
  /** A daemon that was killed may have left half a line. */
  private opening = '\n';

  constructor(private readonly folder: SessionFolder) {
    this.lastCall = readLog(folder).at(-1)?.call ?? 0;
  }

  /** The row is on disk when this returns. The function that it returns settles it. */
  begin(row: Omit<Started, 'at'>): (end: Omit<Settled, 'ms'>) => void {
    const call = ++this.lastCall;
    const began = new Date();
    this.append({ call, at: began.toISOString(), ...row });
    return (end) => this.append({ call, ...end, ms: Date.now() - began.getTime() });
  }

  private append(line: { call: number } & (Started | Settled)): void {
    const file = this.folder.path('log');
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > ROTATE_BYTES) rotateLog(file, this.folder.path('earlierLog'));
    appendFileSync(file, `${size > 0 ? this.opening : ''}${JSON.stringify({ version: 1, ...line })}\n`, {
      mode: 0o600,
    });
    this.opening = '';
  }
}
