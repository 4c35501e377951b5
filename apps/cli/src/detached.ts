// Starts a process of ours that outlives the command.
import { spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { makePrivateDir } from '@sitelore/home';
import { SiteloreError } from '@sitelore/protocol';
import { lastingNode } from '@sitelore/protocol/node';

const START_MS = 30_000;

interface Start {
  /** Its name in an error, such as "The daemon". */
  title: string;
  /** Node's arguments. */
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  logFile: string;
}

/** Resolves when the process says that it is ready, by any message to its parent. */
export async function startDetached({ title, args, cwd, env, logFile }: Start): Promise<void> {
  makePrivateDir(dirname(logFile));
  const log = openSync(logFile, 'w', 0o600);
  const child = spawn(lastingNode(), args, {
    cwd,
    env,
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
    `${title} did not start: ${readFileSync(logFile, 'utf8').trim().slice(-400) || 'it gave no reason'}`,
    `See ${logFile}.`,
  );
}

/** Of commands that would start the same process together, one does `work` while the others wait their turn. */
export async function inTurn<Result>(lockfilePath: string, work: () => Promise<Result>): Promise<Result> {
  const folder = dirname(lockfilePath);
  try {
    makePrivateDir(folder);
  } catch (error) {
    throw new SiteloreError(
      'daemon_unavailable',
      `${folder} cannot be used as a folder (${String(error)}).`,
      'Set SITELORE_HOME to one that you can write to.',
    );
  }
  const { default: lockfile } = await import('proper-lockfile');
  const release = await lockfile.lock(lockfilePath, {
    lockfilePath,
    realpath: false,
    stale: 8_000,
    update: 1_000,
    retries: { retries: 600, factor: 1, minTimeout: 50, randomize: true },
    // At worst two start, and the one whose file was replaced exits.
    onCompromised: () => undefined,
  });
  return work().finally(() => release().catch(() => undefined));
}
