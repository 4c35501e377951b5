// The files that an agent has saved: in its client's workspace if it names them, and else in the output folder.
import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { LIMITS, type OutputFile, randomHex, SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import { errnoOf, makePrivateDir, readDisposable, replaceFile, writePrivateFile } from './files.js';
import type { HomePaths } from './home.js';
import { locate, partsBelow, plainParts, readsAsInstructions, realPathOf, refuseName } from './output-name.js';

export interface OutputPlace {
  /** The folder that the client works in. */
  workspace?: string;
  /** For files with no name, and for all where there is no workspace. By default, the home folder's own. */
  output?: string;
}

const REMEMBERED_FILES = 2_000;
/** A digest of each saved file's path and content, newest last. */
const savedSchema = z.object({ version: z.literal(1), digests: z.array(z.string()) });

const digestOf = (path: string, bytes: Uint8Array): string =>
  createHash('sha256').update(`${path}\0`).update(bytes).digest('base64url').slice(0, 22);

/** A desktop client starts its servers in `/`, the home folder or its own, and none of those is a project. */
function isWorkspace(folder: string, paths: HomePaths): boolean {
  const real = isAbsolute(folder) ? realPathOf(folder) : undefined;
  if (!real || dirname(real) === real || basename(real).startsWith('.')) return false;
  if (partsBelow(real, realPathOf(homedir()) ?? homedir()) || isSitelores(real, paths)) return false;
  try {
    accessSync(real, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

const isSitelores = (path: string, { root }: HomePaths): boolean =>
  partsBelow(realPathOf(root) ?? root, path) !== undefined;

/** Makes the folders on the way, and follows no link. */
function enter(folder: string, parts: string[], name: string): string {
  return parts.reduce((parent, part) => {
    const path = join(parent, part);
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found) mkdirSync(path);
    else if (!found.isDirectory()) throw refuseName(name, 'leads through a link or a file');
    return path;
  }, folder);
}

/** Whether nothing is there, or only what was saved by us and has not been changed since. */
function isFree(path: string, digests: string[]): boolean {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return true;
  return found.isFile() && found.size <= LIMITS.frameBytes && digests.includes(digestOf(path, readFileSync(path)));
}

function write(paths: HomePaths, folders: [string, ...string[]], { name, base64 }: OutputFile): string {
  const located = locate(name, folders);
  const parts = plainParts(name, located.parts);
  makePrivateDir(located.folder);
  const folder = realPathOf(located.folder) ?? located.folder;
  const isOwnFolder = isSitelores(folder, paths);
  const top = join(folder, ...parts.slice(0, -1));
  if (!isOwnFolder && isSitelores(top, paths)) throw refuseName(name, "is in Sitelore's own folder");
  const parent = enter(folder, parts.slice(0, -1), name);

  const bytes = Buffer.from(base64, 'base64');
  const draftName = `sitelore-${randomHex(6)}.tmp`;
  const draft = join(parent, draftName);
  replaceFile(draft, bytes);
  try {
    const file = parts.at(-1) ?? '';
    const ignoresCase = existsSync(join(parent, draftName.toUpperCase()));
    const path = join(parent, readsAsInstructions(file, ignoresCase) ? `${file}.txt` : file);
    const { digests = [] } = readDisposable(paths.savedFiles, savedSchema) ?? {};
    if (!isOwnFolder && !isFree(path, digests))
      throw refuseName(name, 'exists, and Sitelore replaces only what it saved itself');
    renameSync(draft, path);
    const saved = { version: 1, digests: [...digests, digestOf(path, bytes)].slice(-REMEMBERED_FILES) };
    if (!isOwnFolder) writePrivateFile(paths.savedFiles, JSON.stringify(saved));
    return path;
  } finally {
    rmSync(draft, { force: true });
  }
}

const foldersOf = (paths: HomePaths, { workspace, output = paths.output }: OutputPlace): [string, ...string[]] =>
  workspace && isWorkspace(workspace, paths) ? [workspace, output] : [output];

/** Saves a file for its owner alone. Its name cannot lead out of the folder, hide it, or replace another's file. */
export function saveOutput(paths: HomePaths, place: OutputPlace, file: OutputFile): { path: string } {
  try {
    return { path: write(paths, foldersOf(paths, file.isNamed ? place : { output: place.output }), file) };
  } catch (error) {
    if (error instanceof SiteloreError || !errnoOf(error)) throw error;
    throw refuseName(file.name, `cannot be written (${errnoOf(error)})`);
  }
}

/** The file that a name stands for, where `saveOutput` would look. It may be hidden, but no link leads elsewhere. */
export function findSaved(paths: HomePaths, place: OutputPlace, name: string): string {
  const { folder, parts } = locate(name, foldersOf(paths, place));
  const path = realPathOf(join(folder, ...parts));
  if (path && partsBelow(realPathOf(folder) ?? folder, path) && lstatSync(path).isFile()) return path;
  throw refuseName(name, `is no file in ${folder}`, 'Check the path.');
}
