import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { dirname } from 'node:path';
import { errnoOf } from '../errors.js';

// The store's file calls are synchronous on purpose: a change is then one step that nothing else in the process
// can interleave with, and a read is a few stats instead of a few trips through the thread pool.

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');
export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');

/** A level at a time, because Node's recursive `mkdir` reports a read-only disk as ENOENT. */
export function makeDir(dir: string): void {
  if (fs.existsSync(dir)) return;
  if (dirname(dir) !== dir) makeDir(dirname(dir));
  tolerating(['EEXIST'], () => fs.mkdirSync(dir, { mode: 0o700 }));
}

/** Runs `action`, giving undefined if it fails with one of the errors expected. */
export function tolerating<Result>(errnos: readonly string[], action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (errnos.includes(errnoOf(error) ?? '')) return undefined;
    throw error;
  }
}

/** How Windows refuses to move or remove what another program has open. */
export const IN_USE = process.platform === 'win32' ? ['EPERM', 'EACCES', 'EBUSY'] : [];
const IN_USE_TRIES = 300;

/** Waits for a reader, an indexer or a virus scanner to let go. */
export function whenFree(action: () => void): void {
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let tries = 1; tries < IN_USE_TRIES; tries++) {
    if (tolerating(IN_USE, () => [action()])) return;
    Atomics.wait(pause, 0, 0, 10);
  }
  action();
}

export const ifPresent = <Result>(action: () => Result): Result | undefined =>
  tolerating(['ENOENT', 'ENOTDIR'], action);
export const readIfPresent = (file: string): Buffer | undefined => ifPresent(() => fs.readFileSync(file));
export const lstatIfPresent = (path: string): fs.Stats | undefined =>
  ifPresent(() => fs.lstatSync(path, { throwIfNoEntry: false }));
export const removeIfEmpty = (dir: string): void =>
  tolerating(['ENOENT', 'ENOTEMPTY', 'EEXIST', ...IN_USE], () => fs.rmdirSync(dir));

export function writeDurably(file: string, data: string | Uint8Array, flag: 'wx' | 'a' = 'wx'): void {
  const fd = fs.openSync(file, flag, 0o600);
  try {
    fs.writeFileSync(fd, data);
    fs.fsyncSync(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Makes a folder's list of names survive a power cut. Windows cannot, and journals names itself. */
export function syncDir(dir: string): void {
  tolerating(['ENOENT', 'EISDIR', 'EPERM', 'EINVAL', 'ENOTSUP', ...IN_USE], () => {
    const fd = fs.openSync(dir, 'r');
    try {
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
  });
}

/** Replaces one file whole or not at all, readable by its owner only. */
export function replaceFile(file: string, data: string | Uint8Array): void {
  const temp = `${file}.${randomHex(4)}.tmp`;
  makeDir(dirname(file));
  try {
    writeDurably(temp, data);
    whenFree(() => fs.renameSync(temp, file));
  } finally {
    fs.rmSync(temp, { force: true });
  }
  syncDir(dirname(file));
}

export function parseJson(text: string | Buffer | undefined): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}
