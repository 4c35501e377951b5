import * as z from 'zod';
import { errnoOf, readDisposable, writePrivateFile } from './files.js';
import type { HomePaths } from './home.js';

/** Raised when clients come to send something that an earlier daemon would ignore, such as a limit on origins. */
export const DAEMON_REVISION = 2;

const lockSchema = z.object({
  version: z.literal(1),
  pid: z.int().positive(),
  port: z.int().min(1).max(65_535),
  token: z.string().min(1),
  revision: z.int().default(1),
});
/** Where the running daemon listens. It is a claim: only a handshake shows that the daemon is there. */
export type DaemonLock = z.output<typeof lockSchema>;

export const readLock = (paths: HomePaths): DaemonLock | undefined => readDisposable(paths.lock, lockSchema);

export const writeLock = (paths: HomePaths, lock: DaemonLock): void =>
  writePrivateFile(paths.lock, JSON.stringify(lock));

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === 'EPERM';
  }
}
