// What a shell session keeps until `close`. With it, a session whose process has ended starts again as it was, and
// never in another browser.
import { readdirSync, rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { homePaths, isRunning, makePrivateDir, readDisposable, writePrivateFile } from '@sitelore/home';
import { seatSchema } from '@sitelore/protocol';
import * as z from 'zod';
import { UsageError } from '../output.js';
import { readAddress, sessionFile } from './wire.js';

const keptSchema = z.object({
  version: z.literal(1),
  /** The daemon knows the session's tabs by it. */
  id: z.string(),
  /** The folder from which the paths among `flags` start. */
  cwd: z.string(),
  /** Each is a flag, with its value if it has one. */
  flags: z.array(z.array(z.string())),
  /** Those that stand for flags. */
  variables: z.record(z.string(), z.string()),
  seat: seatSchema.optional(),
});
export type KeptSession = z.output<typeof keptSchema>;
export type Flags = KeptSession['flags'];

export const readKept = (name: string): KeptSession | undefined =>
  readDisposable(sessionFile(name, 'json'), keptSchema);

export const keep = (name: string, kept: KeptSession): void =>
  writePrivateFile(sessionFile(name, 'json'), JSON.stringify(kept));

export function forget(name: string): void {
  for (const ending of ['address', 'json'] as const) rmSync(sessionFile(name, ending), { force: true });
}

/** Without their values, which may hold a password. */
const namesOf = (flags: Flags): string => [...new Set(flags.map(([name]) => name))].join(' ');

export const choicesOf = ({ flags, variables }: KeptSession): string =>
  namesOf([...flags, ...Object.entries(variables)]);

export function listSessions(): { name: string; isRunning: boolean; flags: string }[] {
  makePrivateDir(homePaths().shell);
  return readdirSync(homePaths().shell).flatMap((file) => {
    const name = /^session-(.+)\.json$/.exec(file)?.[1];
    const kept = name && readKept(name);
    if (!kept) return [];
    const address = readAddress(name);
    return { name, isRunning: address !== undefined && isRunning(address.pid), flags: choicesOf(kept) };
  });
}

export function requireSameFlags(name: string, kept: KeptSession, given: Flags): void {
  const missing = given.filter((flag) => !kept.flags.some((each) => isDeepStrictEqual(each, flag)));
  if (missing.length === 0) return;
  throw new UsageError(
    `Session ${name} was not started with this ${namesOf(missing)}, so nothing was done. Close it first, or start another with --session.`,
  );
}
