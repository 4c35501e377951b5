import { isUtf8 } from 'node:buffer';
import { chmodSync, chownSync, mkdirSync, readFileSync, renameSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type * as z from 'zod';

export const errnoOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;

export function makePrivateDir(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    // The recursive call says ENOENT for a read-only or full disk. A plain one gives the true cause.
    if (errnoOf(error) !== 'ENOENT' || dirname(path) === path) throw error;
    makePrivateDir(dirname(path));
    mkdirSync(path, { mode: 0o700 });
  }
}

const IN_USE_MS = 3_000;

/** Windows refuses while either file is open, as it is for a moment in a reader, an indexer or a virus scanner. */
function renameOver(from: string, to: string): void {
  const deadline = performance.now() + (process.platform === 'win32' ? IN_USE_MS : 0);
  for (;;) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!/^E(PERM|ACCES|BUSY)$/.test(String(errnoOf(error))) || performance.now() >= deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** A log that cannot be moved aside now, because another program shows it, grows until it can. */
export function rotateLog(current: string, earlier: string): void {
  try {
    renameSync(current, earlier);
  } catch {
    // The next line tries again.
  }
}

/** Replaces a file whole or not at all. It is readable by its owner only, unless it is to be `like` the one before. */
export function replaceFile(path: string, content: string | Uint8Array, like?: Stats): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    // Under sudo, as a global update may be, the person would be locked out of their own file.
    if (like && process.getuid?.() === 0) chownSync(draft, like.uid, like.gid);
    if (like) chmodSync(draft, like.mode);
    renameOver(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export function writePrivateFile(path: string, content: string | Uint8Array): void {
  makePrivateDir(dirname(path));
  replaceFile(path, content);
}

/** Text as editors save it: UTF-8, Windows-1252, or UTF-16 with its byte order mark. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');

/** For state that can be made again: a missing or damaged file reads as none. */
export function readDisposable<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

/** The lines of a log that can be read. A process that was killed may leave half of one. */
export function parseJsonLines<Schema extends z.ZodType>(text: string, schema: Schema): z.output<Schema>[] {
  return text.split('\n').flatMap((line) => {
    try {
      return [schema.parse(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}
