// An empty file that `sitelore stop` leaves, so that a browser does not undo it. Any other start takes it away.
import { existsSync, rmSync } from 'node:fs';
import { homePaths, writePrivateFile } from '@sitelore/protocol/node';

export const isStopped = (): boolean => existsSync(homePaths().stopped);

export function clearStopMark({ stopped } = homePaths()): void {
  if (existsSync(stopped)) rmSync(stopped, { force: true });
}

export function markStopped(): void {
  const { root, stopped } = homePaths();
  if (existsSync(root)) writePrivateFile(stopped, '');
}
