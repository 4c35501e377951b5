import fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errnoOf, MemoryError } from '../errors.js';
import {
  IN_USE,
  ifPresent,
  lstatIfPresent,
  makeDir,
  randomHex,
  removeIfEmpty,
  sha256,
  tolerating,
  whenFree,
} from './files.js';
import { LOCK, TEMP } from './layout.js';

// The lock is a folder holding one file named after its owner. It is taken by renaming such a folder into place,
// which fails while another is there, and broken by deleting that one name, so two breakers cannot undo each other.
// Lock libraries judge an owner by age alone, which would stall every process for seconds after each kill.

const PATIENCE_MS = 30_000;
/** An owner that cannot be asked (another machine, or a reused process id) is taken for dead after this long. */
const ABANDONED_MS = 120_000;

let cachedMachine: string | undefined;

/** Process ids only mean something on one host, in one container. */
function machine(): string {
  const namespace = () => tolerating(['ENOENT', 'EACCES', 'EINVAL'], () => fs.readlinkSync('/proc/self/ns/pid'));
  cachedMachine ??= sha256(`${hostname()} ${process.platform === 'linux' ? namespace() : undefined}`).slice(0, 12);
  return cachedMachine;
}

/** Runs synchronous `work` while no other process that has the folder open runs any. */
export async function withLock<Result>(root: string, work: () => Result): Promise<Result> {
  const lock = join(root, LOCK);
  const owner = `${machine()}-${process.pid}-${randomHex(4)}`;
  const deadline = performance.now() + PATIENCE_MS;
  while (!take(lock, join(root, TEMP, owner), owner)) {
    if (performance.now() > deadline) {
      throw new MemoryError('busy', 'Another process holds the memory folder.', `If none does, delete ${lock}.`);
    }
    if (!breakIfAbandoned(lock)) await sleep(1 + Math.random() * 8);
  }
  try {
    return work();
  } finally {
    release(lock, owner);
  }
}

function take(lock: string, claim: string, owner: string): boolean {
  makeDir(claim);
  try {
    fs.writeFileSync(join(claim, owner), '', { mode: 0o600 });
    fs.renameSync(claim, lock);
    return true;
  } catch (error) {
    tolerating(IN_USE, () => fs.rmSync(claim, { recursive: true, force: true }));
    // ENOENT: the lock's owner swept our claim away with the other temporary files.
    if (['ENOTEMPTY', 'EEXIST', 'EPERM', 'ENOENT', ...IN_USE].includes(errnoOf(error) ?? '')) return false;
    throw error;
  }
}

function release(lock: string, owner: string): void {
  whenFree(() => ifPresent(() => fs.unlinkSync(join(lock, owner))));
  removeIfEmpty(lock);
}

function breakIfAbandoned(lock: string): boolean {
  const [owner] = tolerating(IN_USE, () => ifPresent(() => fs.readdirSync(lock))) ?? [];
  if (!owner) {
    removeIfEmpty(lock);
    return false;
  }
  const [ownerMachine, pid] = owner.split('-');
  const age = Date.now() - (tolerating(IN_USE, () => lstatIfPresent(join(lock, owner)))?.mtimeMs ?? Date.now());
  const abandoned = age > ABANDONED_MS || (ownerMachine === machine() && !isRunning(Number(pid)));
  if (abandoned) release(lock, owner);
  return abandoned;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === 'EPERM';
  }
}
