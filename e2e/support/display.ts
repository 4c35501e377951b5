import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findOnPath } from '@sitelore/protocol/node';
import { onTestFinished } from 'vitest';

export const canShowWindows = findOnPath('Xvfb') !== undefined;

/** A virtual screen for one test. Returns the value for DISPLAY. */
export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdio[3], 'data');
  return `:${String(number).trim()}`;
}
