import { setTimeout as sleep } from 'node:timers/promises';
import { SiteloreError } from '@sitelore/protocol';
import type { Command } from 'commander';
import { findDaemon } from '../daemon-client.js';
import { print } from '../output.js';

const STOP_MS = 15_000;

async function stop(): Promise<void> {
  const daemon = await findDaemon();
  if (!daemon) return print('Sitelore is not running.');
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
  print('Stopped.');
}

export function registerStop(program: Command): void {
  program.command('stop').description('stop the daemon and the browsers that it manages').action(stop);
}
