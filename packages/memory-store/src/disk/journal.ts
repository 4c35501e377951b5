import fs from 'node:fs';
import { dirname, join, posix } from 'node:path';
import * as z from 'zod';
import { MemoryError } from '../errors.js';
import {
  IN_USE,
  ifPresent,
  lstatIfPresent,
  makeDir,
  parseJson,
  randomHex,
  readIfPresent,
  removeIfEmpty,
  syncDir,
  tolerating,
  whenFree,
  writeDurably,
} from './files.js';
import { HEAD, LOG, PENDING, SKILL_FILE, staysInside, TEMP } from './layout.js';
import { type Actor, type Change, GENESIS, type Head, nextLine, readRange } from './log.js';

// A change is made in three steps, under the lock. Its new files and its plan are written aside; its line is added
// to the log, which commits it; the files are renamed into place. Only the first two need disk space. After a crash,
// the next holder of the lock finishes a plan whose line is whole and drops any other.

export interface Transaction {
  changes: Change[];
  writes?: { path: string; bytes: Uint8Array }[];
  removes?: string[];
}

const inside = z.string().refine(staysInside);
const planSchema = z.object({
  v: z.literal(1),
  seq: z.int(),
  hash: z.string(),
  logStart: z.int(),
  logEnd: z.int(),
  moves: z.array(z.object({ from: inside, to: inside })),
  removes: z.array(inside),
});
type Plan = z.output<typeof planSchema>;

const readPlan = (file: string): Plan | undefined => planSchema.safeParse(parseJson(readIfPresent(file))).data;
const logSize = (root: string): number => lstatIfPresent(join(root, LOG))?.size ?? 0;

/** The last entry written. It is kept apart from the log, so that cutting the log's end shows. */
export const lastWritten = (root: string): Head => readPlan(join(root, HEAD)) ?? GENESIS;
export const isMidChange = (root: string): boolean => fs.existsSync(join(root, PENDING));

export function commit(root: string, logHead: Head, at: string, actor: Actor, transaction: Transaction): void {
  const { changes, writes = [], removes = [] } = transaction;
  const written = lastWritten(root);
  const { seq, hash, line } = nextLine(written.seq > logHead.seq ? written : logHead, at, actor, changes);
  const logStart = logSize(root);
  const endsMidLine = logStart > 0 && readRange(join(root, LOG), logStart - 1, logStart).toString() !== '\n';
  const addition = endsMidLine ? `\n${line}` : line;
  let plan: Plan;
  try {
    const moves = writes.map(({ path, bytes }) => ({ from: writeAside(root, path, bytes), to: path }));
    for (const path of removes) ifPresent(() => fs.accessSync(dirname(join(root, path)), fs.constants.W_OK));
    plan = { v: 1, seq, hash, logStart, logEnd: logStart + Buffer.byteLength(addition), moves, removes };
    writeDurably(join(root, PENDING), JSON.stringify(plan));
    syncDir(join(root, TEMP));
    writeDurably(join(root, LOG), addition, 'a');
    if (logStart === 0) syncDir(root);
  } catch (error) {
    cutLog(root, logStart);
    sweep(root);
    throw error;
  }
  finish(root, plan);
}

export function recover(root: string): void {
  const plan = readPlan(join(root, PENDING));
  if (plan && isCommitted(root, plan)) finish(root, plan);
  else if (plan && logSize(root) <= plan.logEnd) cutLog(root, plan.logStart);
  sweep(root);
}

function isCommitted(root: string, { logStart, logEnd, hash }: Plan): boolean {
  return ifPresent(() => readRange(join(root, LOG), logStart, logEnd).includes(`"hash":"${hash}"}`)) ?? false;
}

function cutLog(root: string, size: number): void {
  if (logSize(root) > size) fs.truncateSync(join(root, LOG), size);
}

/** Does now whatever could fail later, because after the commit the file has to go into place. */
function writeAside(root: string, path: string, bytes: Uint8Array): string {
  const parts = path.split('/');
  const linked = parts
    .slice(1)
    .some((_, end) => lstatIfPresent(join(root, ...parts.slice(0, end + 1)))?.isSymbolicLink());
  if (linked || lstatIfPresent(join(root, path))?.isDirectory()) {
    throw new MemoryError('conflict', `A link or a folder is in the way of ${join(root, path)}.`, 'Move it away.');
  }
  const temp = `${TEMP}/${randomHex(8)}`;
  writeDurably(join(root, temp), bytes);
  makeDir(dirname(join(root, path)));
  fs.accessSync(dirname(join(root, path)), fs.constants.W_OK);
  return temp;
}

/** Safe to repeat, since a crash can interrupt it too. */
function finish(root: string, { moves, removes }: Plan): void {
  for (const { from, to } of moves) {
    if (!fs.existsSync(join(root, from))) continue;
    makeDir(dirname(join(root, to)));
    whenFree(() => fs.renameSync(join(root, from), join(root, to)));
  }
  for (const path of removes) {
    whenFree(() => fs.rmSync(join(root, path), { recursive: true, force: true }));
    if (path.endsWith(`/${SKILL_FILE}`)) removeIfEmpty(dirname(join(root, path)));
  }
  const touched = [...moves.map(({ to }) => to), ...removes].map((path) => posix.dirname(path));
  for (const dir of new Set(touched.flatMap((dir) => [dir, posix.dirname(dir)]))) syncDir(join(root, dir));
  whenFree(() => fs.renameSync(join(root, PENDING), join(root, HEAD)));
}

function sweep(root: string): void {
  for (const name of fs.readdirSync(join(root, TEMP))) {
    // A process that is waiting for the lock may be filling its claim here.
    tolerating(['ENOTEMPTY', 'ENOENT', ...IN_USE], () =>
      fs.rmSync(join(root, TEMP, name), { recursive: true, force: true }),
    );
  }
}
