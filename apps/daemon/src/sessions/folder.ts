import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { errnoOf, makePrivateDir, namesDevice, readDisposable, writePrivateFile } from '@sitelore/home';
import { SESSION_LIMITS, SiteloreError } from '@sitelore/protocol';
import { expandHome } from '@sitelore/protocol/node';
import * as z from 'zod';

/** Nothing in a folder says where the folder is, so it can be renamed, moved and copied. */
const ENTRIES = {
  record: 'session.json',
  lock: 'lock.json',
  log: 'log.jsonl',
  earlierLog: 'log.1.jsonl',
  logins: 'logins.json',
  profile: 'profile',
  output: 'output',
  downloads: 'downloads',
} as const;
const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini|\w+\.json\.\d+\.tmp)$/;
const NAME = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,${SESSION_LIMITS.nameChars - 1}}(?<![. ])$`, 'u');
const PATH = /^(~|\.{1,2}|[a-z]:)?[\\/]/i;

const recordSchema = z.object({
  format: z.literal('sitelore-session'),
  version: z.literal(1),
  purpose: z.string(),
  createdAt: z.string(),
});
type SessionRecord = z.output<typeof recordSchema>;

export interface FileInfo {
  path: string;
  bytes: number;
  changedAt: number;
}

/** The files below a folder. Links are not followed, and what vanishes meanwhile is left out. */
export async function filesIn(dir: string): Promise<FileInfo[]> {
  const names = await readdir(dir).catch(() => []);
  const found = names.map(async (name): Promise<FileInfo[]> => {
    const path = join(dir, name);
    const stat = await lstat(path).catch(() => undefined);
    if (stat?.isDirectory()) return filesIn(path);
    return stat?.isFile() ? [{ path, bytes: stat.size, changedAt: stat.mtimeMs }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** One session on disk. Making one checks that the folder is a session. */
export class SessionFolder {
  readonly dir: string;
  readonly name: string;

  constructor(private readonly given: string) {
    if (!existsSync(given))
      throw new SiteloreError(
        'not_found',
        `There is no session at ${given}.`,
        'List the sessions. If its folder was moved, resume it with the new path as the name.',
      );
    this.dir = realpathSync.native(given);
    this.name = basename(given);
    this.read();
  }

  path(entry: keyof typeof ENTRIES): string {
    return join(this.dir, ENTRIES[entry]);
  }

  read(): SessionRecord {
    const file = this.path('record');
    const isSmallFile = existsSync(file) && statSync(file).isFile() && statSync(file).size < 16_384;
    const record = isSmallFile && readDisposable(file, recordSchema);
    if (record) return record;
    throw new SiteloreError(
      'not_a_session',
      `${this.given} is not a session: it has no ${ENTRIES.record} that this version can read.`,
      'Nothing was changed. List the sessions.',
    );
  }

  setPurpose(purpose: string): void {
    writePrivateFile(this.path('record'), JSON.stringify({ ...this.read(), purpose }, null, 2));
  }

  async bytes(): Promise<number> {
    return (await filesIn(this.dir)).reduce((sum, file) => sum + file.bytes, 0);
  }

  /** Refuses a folder whose removal would take more than a session with it. */
  requireRemovable(): void {
    if (lstatSync(this.given).isSymbolicLink())
      throw new SiteloreError(
        'not_a_session',
        `${this.given} is a link.`,
        'Nothing was removed. Name the folder itself.',
      );
    const ours: string[] = Object.values(ENTRIES);
    const foreign = readdirSync(this.dir).filter((name) => !ours.includes(name) && !LITTER.test(name));
    if (foreign.length > 0)
      throw new SiteloreError(
        'not_a_session',
        `${this.given} holds files that are no part of a session.`,
        'Nothing was removed. The person can move them out first.',
        foreign.slice(0, 10).join('\n'),
      );
  }

  /** The record goes last, so that a removal that is cut short can be repeated. */
  remove(): void {
    const options = { recursive: true, force: true, maxRetries: 5 };
    for (const entry of ['profile', 'output', 'downloads'] as const) rmSync(this.path(entry), options);
    rmSync(this.dir, options);
  }
}

const namesIn = (root: string): string[] => (existsSync(root) ? readdirSync(root).sort() : []);
const folded = (name: string): string => name.normalize().toLowerCase();
/** Names ignore case on every system, since they do on some. */
const spelling = (root: string, name: string): string | undefined =>
  [name, ...namesIn(root)].find((each) => folded(each) === folded(name) && existsSync(join(root, each)));

function requireName(name: string): void {
  if (NAME.test(name)) return;
  throw new SiteloreError(
    'invalid_arguments',
    `${JSON.stringify(name.slice(0, 80))} cannot name a session.`,
    `Use up to ${SESSION_LIMITS.nameChars} letters, digits, spaces, dots, dashes and underscores, beginning with a letter or digit.`,
  );
}

export function findFolder(root: string, nameOrPath: string, cwd: string): SessionFolder {
  if (PATH.test(nameOrPath))
    return new SessionFolder(nameOrPath.startsWith('~') ? expandHome(nameOrPath) : resolve(cwd, nameOrPath));
  // A folder that was renamed by hand may have a name that we would not have given it.
  if (!namesIn(root).includes(nameOrPath)) requireName(nameOrPath);
  return new SessionFolder(join(root, spelling(root, nameOrPath) ?? nameOrPath));
}

export function createFolder(root: string, name: string, purpose: string): SessionFolder {
  requireName(name);
  // On every system, since a session can be copied to another. One that has such a name already still opens.
  if (namesDevice(name))
    throw new SiteloreError('invalid_arguments', `"${name}" names a device on Windows.`, 'Choose another name.');
  makePrivateDir(root);
  const dir = join(root, spelling(root, name) ?? name);
  try {
    mkdirSync(dir, { mode: 0o700 });
  } catch (error) {
    if (errnoOf(error) !== 'EEXIST') throw error;
    throw new SiteloreError('session_exists', `${dir} exists already.`, 'Resume it, or choose another name.');
  }
  const record: SessionRecord = {
    format: 'sitelore-session',
    version: 1,
    purpose,
    createdAt: new Date().toISOString(),
  };
  writePrivateFile(join(dir, ENTRIES.record), JSON.stringify(record, null, 2));
  return new SessionFolder(dir);
}

export const listFolders = (root: string): SessionFolder[] =>
  namesIn(root).flatMap((name) => {
    try {
      return [new SessionFolder(join(root, name))];
    } catch {
      return [];
    }
  });
