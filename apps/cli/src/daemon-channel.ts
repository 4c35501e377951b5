// Finds or starts the daemon, and proves both ends to each other.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DAEMON_REVISION, homePaths, isRunning, readLock } from '@sitelore/home';
import { Channel, greetDaemon, LIMITS, parseRunPass, type RunPass, randomHex, SiteloreError } from '@sitelore/protocol';
import { WebSocket } from 'ws';
import { inTurn, startDetached } from './detached.js';
import { clearStopMark } from './stop-mark.js';

const DAEMON = fileURLToPath(new URL('../../daemon/dist/main.js', import.meta.url));
/** Left to grow from its least, the young heap is collected dozens of times during the start. */
const V8_FLAGS = ['--min-semi-space-size=8', '--max-semi-space-size=8'];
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
export async function findChannel(id = CLIENT_ID, paths = homePaths()): Promise<Channel | undefined> {
  const lock = readLock(paths);
  if (!lock || !isRunning(lock.pid)) return undefined;
  return connect({ ...lock, id });
}

/** The daemon as the MCP server of one run meets it. It never reads the lock, and never starts a daemon. */
export async function joinRun(passText: string): Promise<Channel> {
  const pass = parseRunPass(passText);
  const daemon = pass && (await connect(pass));
  if (daemon) return daemon;
  throw new SiteloreError('denied', 'The run that started this server has ended.', 'Send a new message.');
}

export const startChannel = (id = CLIENT_ID, paths = homePaths()): Promise<Channel> =>
  inTurn(join(paths.root, 'starting'), async () => {
    const startedMeanwhile = await findChannel(id, paths);
    if (startedMeanwhile) return startedMeanwhile;
    await startDetached({
      title: 'The daemon',
      args: [...V8_FLAGS, DAEMON],
      cwd: paths.root,
      env: { ...process.env, SITELORE_HOME: paths.root },
      logFile: join(paths.logs, 'daemon.log'),
    });
    return (await findChannel(id, paths)) ?? (await Promise.reject(lost()));
  });

/** The daemon, started if need be, which ends an earlier `sitelore stop`. */
export async function ensureChannel(id = CLIENT_ID, paths = homePaths()): Promise<Channel> {
  const running = await findChannel(id, paths);
  if (!running) clearStopMark(paths);
  const channel = running ?? (await startChannel(id, paths));
  if ((readLock(paths)?.revision ?? DAEMON_REVISION) >= DAEMON_REVISION) return channel;
  channel.close();
  throw new SiteloreError(
    'daemon_unavailable',
    'The daemon that is running is of an earlier Sitelore, and would ignore some settings of this one. Nothing was done.',
    'Run `sitelore stop`, and try again.',
  );
}
