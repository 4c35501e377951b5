// What turns leave on disk. It is noted before a CLI starts, so that it can be removed after a crash too.

import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import * as z from 'zod';
import { takeBack } from './sign-in-files.js';

const FILE = 'leftovers.json';
const schema = z.object({
  version: z.literal(1),
  /** The latest turn's settings, relative to its folder. */
  settings: z.array(z.string()),
  /** Its sign-in files: the person's, where each was lent, and a digest of what it held then. */
  loans: z.array(z.object({ own: z.string(), lent: z.string(), version: z.string() })).default([]),
  /** Folders elsewhere, in which a CLI has a folder of transcripts for each working directory. */
  projects: z.array(z.string()),
});
type Leftovers = z.output<typeof schema>;

function read(dir: string): Leftovers {
  try {
    return schema.parse(JSON.parse(readFileSync(join(dir, FILE), 'utf8')));
  } catch {
    return { version: 1, settings: [], loans: [], projects: [] };
  }
}

/** Where the CLI runs. No other conversation, and nothing of the person's, has this working directory. */
export const cwdIn = (dir: string): string => join(dir, 'cwd');

export function noteLeftovers(
  dir: string,
  settings: string[],
  loans: Leftovers['loans'],
  projects: string | undefined,
): void {
  const noted: Leftovers = {
    version: 1,
    settings: settings.map((path) => relative(dir, path)),
    loans: loans.map((loan) => ({ ...loan, lent: relative(dir, loan.lent) })),
    projects: [...new Set([...read(dir).projects, ...(projects ? [projects] : [])])],
  };
  writeFileSync(join(dir, FILE), JSON.stringify(noted), { mode: 0o600 });
}

/** Removes the last turn's settings, which may hold a key, and keeps a sign-in that it refreshed. No turn may be running in `dir`. */
export function removeTurnSettings(dir: string): void {
  const { settings, loans } = read(dir);
  for (const name of settings) {
    const path = resolve(dir, name);
    const loan = loans.find(({ lent }) => lent === name);
    if (!path.startsWith(resolve(dir) + sep)) continue;
    try {
      if (loan) takeBack(loan.own, path, loan.version);
      rmSync(path, { force: true, recursive: true, maxRetries: 3 });
    } catch {
      // It is in use, or its original is read-only. The next turn tries again.
    }
  }
}

/** Removes `dir`, and the transcripts that Claude Code and Qwen Code keep elsewhere of the turns that ran in it. */
export function eraseTurns(dir: string): void {
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  removeTurnSettings(dir);
  if (existsSync(cwdIn(dir))) {
    // Both name the folder so.
    const name = realpathSync(cwdIn(dir)).replace(/[^a-zA-Z0-9]/g, '-');
    for (const projects of read(dir).projects) remove(join(projects, name));
  }
  remove(dir);
}
