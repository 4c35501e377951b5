import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf, SiteloreError } from '../errors.js';
import { parseStorageState, STORAGE_STATE_BYTES, type StorageState } from '../storage-state.js';

/** Reads one byte past `limit` and no further, which is enough for the parser to refuse it. */
export const readUpTo = (path: string, limit: number): Promise<Buffer> =>
  buffer(createReadStream(path, { end: limit })).catch((error) => {
    throw new SiteloreError(
      'invalid_arguments',
      `${path} cannot be read (${messageOf(error).split(',', 1)[0]}).`,
      'Check the path.',
    );
  });

/** UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export async function readTextFile(path: string, limit: number): Promise<string> {
  const bytes = await readUpTo(path, limit);
  if (bytes.length > limit) throw new SiteloreError('too_large', `${path} is over ${limit} bytes.`, 'Make it smaller.');
  try {
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8', { fatal: true }).decode(
      bytes,
    );
  } catch {
    // A letter that is guessed at would make another password.
    throw new SiteloreError('invalid_arguments', `${path} is not UTF-8.`, 'Save it as UTF-8.');
  }
}

export const readStorageState = async (path: string): Promise<StorageState> =>
  parseStorageState(await readTextFile(path, STORAGE_STATE_BYTES), path);
