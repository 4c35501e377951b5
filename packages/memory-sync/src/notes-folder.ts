// A note in the read-only folder has no history to say that it was forgotten. Deleting its file says so.
import fs from 'node:fs';
import { resolve, sep } from 'node:path';

/** The file's full path, if it is in the folder. */
export function fileIn(folder: string | undefined, file: string | undefined): string | undefined {
  return folder && file && resolve(file).startsWith(resolve(folder) + sep) ? resolve(file) : undefined;
}

/** Not so if the whole folder is away, cannot be read, or is no longer the one in use. */
export function wasDeletedFrom(folder: string | undefined, file: string | undefined): boolean {
  const path = fileIn(folder, file);
  if (!folder || !path || !fs.existsSync(folder)) return false;
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    return false;
  }
}
