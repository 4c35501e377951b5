import { setTimeout as sleep } from 'node:timers/promises';
import { SiteloreError } from '@sitelore/protocol';
import type { Command } from 'commander';
import { findDaemon } from '../daemon-client.js';
import { print } from '../output.js';
import { markStopped } from '../stop-mark.js';

const STOP_MS = 15_000;

/** Whether there was a daemon to stop. */
export async function stopDaemon(): Promise<boolean> {
  markStopped();
  const daemon = await findDaemon();
  if (!daemon) return false;
  await daemon.request('stop', {}).catch(() => undefined);
  // The connection closes as the daemon exits, which is after its browsers have.
  const hasStopped = await Promise.race([
    daemon.channel.closed.then(() => true),
    sleep(STOP_MS, false, { ref: false }),
  ]);
  daemon.channel.close();
  if (!hasStopped)
    throw new SiteloreError(
      'timeout',
      `The daemon has not stopped after ${STOP_MS / 1000} s.`,
      '`sitelore status` gives its pid.',
    );
  return true;
}

export function registerStop(program: Command): void {
  program
    .command('stop')
    .description('stop the daemon and the browsers that it manages')
    .action(async () => print((await stopDaemon()) ? 'Stopped.' : 'Sitelore is not running.'));
}
