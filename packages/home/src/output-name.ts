// Where in a folder an agent's filename leads. A page can talk an agent into any name.
import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep, win32 } from 'node:path';
import { SiteloreError } from '@sitelore/protocol';
import { expandHome } from '@sitelore/protocol/node';

/** Windows opens a device for these, with any ending. */
export const namesDevice = (name: string): boolean =>
  /^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/i.test(name.normalize('NFKC'));
/** All else becomes `_`: the `:` of a Windows stream, the `~` of a short name, and what a shell would act on. */
const NOT_PLAIN = /[^\p{L}\p{N}\p{M} ._+,@()-]|\p{Default_Ignorable_Code_Point}|^[ -]|[ .]$/gu;

export const refuseName = (name: string, cause: string, nextStep = 'Choose another filename.'): SiteloreError =>
  new SiteloreError('file_refused', `${JSON.stringify(name)} ${cause}.`, nextStep);

export function realPathOf(path: string): string | undefined {
  try {
    // Only the system's own call gives a name's true case, and undoes a short name such as SSH~1.
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** The path's parts below a directory; undefined if it is not below it. */
export function partsBelow(directory: string, path: string): string[] | undefined {
  const below = relative(directory, path);
  return isAbsolute(below) || below.split(sep)[0] === '..' ? undefined : below.split(sep);
}

/** The first of the folders that a name lies in, and its parts there. A relative name is from the first folder. */
export function locate(name: string, folders: [string, ...string[]]): { folder: string; parts: string[] } {
  const [first] = folders;
  const slashed = name.replaceAll('\\', '/');
  const path = slashed.startsWith('~/') ? expandHome(slashed) : resolve(first, slashed);
  const isForeign = win32.isAbsolute(slashed) && !isAbsolute(slashed);
  // The nearest comes first, since the output folder may be a hidden one inside the workspace.
  const nearestFirst = isAbsolute(slashed) ? folders.toSorted((a, b) => b.length - a.length) : [first];
  for (const folder of isForeign ? [] : nearestFirst) {
    const parts = partsBelow(folder, path) ?? partsBelow(realPathOf(folder) ?? folder, path);
    if (parts?.[0]) return { folder, parts };
  }
  throw refuseName(name, `is not in ${first}`, 'Give a path relative to that folder.');
}

/** The parts as they are safe to create on any system. */
export function plainParts(name: string, parts: string[]): string[] {
  if (parts.some((part) => part.startsWith('.'))) throw refuseName(name, 'is hidden, or in a hidden folder');
  if (parts.some(namesDevice)) throw refuseName(name, 'names a device on Windows');
  return parts.map((part) => part.replace(NOT_PLAIN, '_'));
}

/**
 * Agents take instructions from Markdown files whose name is one word in capitals. On a disk that ignores case, that
 * word opens the file in whatever case it is written.
 */
export function readsAsInstructions(file: string, ignoresCase: boolean): boolean {
  const plain = file.normalize('NFKC');
  const isOneWord = /^[A-Z]+\.(?:.*\.)?MD$/.test(plain.toUpperCase());
  return isOneWord && (ignoresCase || /^[A-Z]/.test(plain));
}
