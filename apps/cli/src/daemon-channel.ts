// Finds or starts the daemon, and proves both ends to each other.

import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type HomePaths, homePaths, isRunning, makePrivateDir, readLock } from '@sitelore/home';
import { Channel, greetDaemon, LIMITS, parseRunPass, type RunPass, randomHex, SiteloreError } from '@sitelore/protocol';
import { lastingNode } from '@sitelore/protocol/node';
import { WebSocket } from 'ws';
import { clearStopMark } from './stop-mark.js';

const DAEMON = fileURLToPath(new URL('../../daemon/dist/main.js', import.meta.url));
/** Left to grow from its least, the young heap is collected dozens of times during the start. */
const V8_FLAGS = ['--min-semi-space-size=8', '--max-semi-space-size=8'];
const START_MS = 30_000;
/** One for the life of this process, so that its tabs are still its own after the daemon restarts. */
const CLIENT_ID = randomHex(8);

export const lost = (): SiteloreError =>
  new SiteloreError(
    'daemon_unavailable',
    'The Sitelore daemon stopped during the call.',
    'The next call starts a new one. The action may or may not have happened: check before repeating it.',
  );

async function connect({ port, id, token }: RunPass): Promise<Channel | undefined> {
  const channel = new Channel(new WebSocket(`ws://127.0.0.1:${port}/`, { maxPayload: LIMITS.frameBytes }));
  const { proven } = await greetDaemon(channel, port, { role: 'client', id }, token);
  return proven ? channel : undefined;
}

/** The running daemon, if there is one. A lock whose holder cannot prove itself is stale, whoever has its pid or port now. */
export async function findChannel(paths = homePaths()): Promise<Channel | undefined> {
  const lock = readLock(paths);
  if (!lock || !isRunning(lock.pid)) return undefined;
  return connect({ ...lock, id: CLIENT_ID });
}

/** The daemon as the MCP server of one run meets it. It never reads the lock, and never starts a daemon. */
export async function joinRun(passText: string): Promise<Channel> {
  const pass = parseRunPass(passText);
  const daemon = pass && (await connect(pass));
  if (daemon) return daemon;
  throw new SiteloreError('denied', 'The run that started this server has ended.', 'Send a new message.');
}

async function spawnDaemon(paths: HomePaths): Promise<void> {
  makePrivateDir(paths.logs);
  const logFile = join(paths.logs, 'daemon.log');
  const log = openSync(logFile, 'w', 0o600);
  const child = spawn(lastingNode(), [...V8_FLAGS, DAEMON], {
    cwd: paths.root,
    env: { ...process.env, SITELORE_HOME: paths.root },
    detached: true,
    windowsHide: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const isReady = await new Promise<boolean>((resolve) => {
    child
      .once('message', () => resolve(true))
      .once('exit', () => resolve(false))
      .once('error', () => resolve(false));
    setTimeout(resolve, START_MS, false).unref();
  });
  if (child.connected) child.disconnect();
  child.unref();
  if (isReady) return;
  child.kill();
  throw new SiteloreError(
    'daemon_unavailable',
    `The daemon did not start: ${readFileSync(logFile, 'utf8').trim().slice(-400) || 'it gave no reason'}`,
    `See ${logFile}.`,
  );
}

/** Of clients that start together, one starts the daemon and the others wait their turn. */
export async function startChannel(paths = homePaths()): Promise<Channel> {
  try {
    makePrivateDir(paths.root);
  } catch (error) {
    throw new SiteloreError(
      'daemon_unavailable',
      `${paths.root} cannot be used as a folder (${String(error)}).`,
      'Set SITELORE_HOME to one that you can write to.',
    );
  }
  const { default: lockfile } = await import('proper-lockfile');
  const release = await lockfile.lock(paths.root, {
    lockfilePath: join(paths.root, 'starting'),
    stale: 8_000,
    update: 1_000,
    retries: { retries: 600, factor: 1, minTimeout: 50, randomize: true },
    // At worst two daemons start, and the one whose lock file was replaced exits.
    onCompromised: () => undefined,
  });
  try {
    const startedMeanwhile = await findChannel(paths);
    if (startedMeanwhile) return startedMeanwhile;
    await spawnDaemon(paths);
    return (await findChannel(paths)) ?? (await Promise.reject(lost()));
  } finally {
    await release().catch(() => undefined);
  }
}

/** The daemon, started if need be, which ends an earlier `sitelore stop`. */
export async function ensureChannel(paths = homePaths()): Promise<Channel> {
  const running = await findChannel(paths);
  if (running) return running;
  clearStopMark(paths);
  return startChannel(paths);
}
