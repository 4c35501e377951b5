import { type ChildProcess, execFile } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import type { Environment } from './types.js';

const GRACE_MS = 2_000;
const MAX_LINE_CHARS = 64 * 1024 * 1024;
const STDERR_CHARS = 4_000;
const isWindows = process.platform === 'win32';

/** Ends the group if this process dies without doing so: the pipe that it waits on then closes. */
const WATCHDOG = 'read _; kill -s TERM -- "-$1"; sleep 2; kill -s KILL -- "-$1"';

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has gone already.
  }
}

/** A child may have left its parent's process group, as Codex's MCP servers do. */
async function descendantsOf(root: number): Promise<number[]> {
  const listing = await new Promise<string>((resolve) =>
    execFile('ps', ['-A', '-o', 'pid=,ppid='], (_, stdout) => resolve(stdout)),
  );
  const pairs = [...listing.matchAll(/(\d+)\s+(\d+)/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
  }));
  const below = (of: number): number[] =>
    pairs.filter(({ parent }) => parent === of).flatMap(({ pid }) => [pid, ...below(pid)]);
  return below(root);
}

/** A running CLI and everything that it starts. */
export class Program {
  /** Why it ended, in words; undefined for a clean exit. */
  readonly exited: Promise<string | undefined>;
  stderr = '';
  private readonly child: ChildProcess;
  private stopping: Promise<void> | undefined;

  constructor(
    [path, ...args]: [string, ...string[]],
    { cwd, env, stdin }: { cwd: string; env: Environment; stdin: string },
  ) {
    const child = spawn(path, args, { cwd, env, detached: !isWindows, windowsHide: true });
    this.child = child;
    child.stdin?.on('error', () => undefined).end(stdin);
    child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      this.stderr = (this.stderr + chunk).slice(-STDERR_CHARS);
    });
    const { pid } = child;
    const watchdog =
      pid && !isWindows
        ? spawn('/bin/sh', ['-c', WATCHDOG, 'sh', String(pid)], {
            detached: true,
            stdio: ['pipe', 'ignore', 'ignore'],
          }).on('error', () => undefined)
        : undefined;
    this.exited = once(child, 'exit')
      .then(
        ([status, by]) => (by ? `was ended by ${by}` : status === 0 ? undefined : `exited with status ${status}`),
        (error: Error) => `could not be started (${error.message})`,
      )
      .finally(() => {
        if (pid && !isWindows) signal(-pid, 'SIGKILL');
        watchdog?.kill('SIGKILL');
      });
  }

  /** Its output, to the end. A line that is too long to be an event is dropped. */
  async *lines(): AsyncGenerator<string> {
    const { stdout } = this.child;
    if (!stdout) return;
    let isWaiting = false;
    // Something that outlives the CLI may hold the pipe open for ever.
    const giveUp = (): unknown =>
      stdout.destroyed || setTimeout(() => (isWaiting ? stdout.destroy() : giveUp()), GRACE_MS).unref();
    void this.exited.then(giveUp);
    let line = '';
    try {
      isWaiting = true;
      for await (const chunk of stdout.setEncoding('utf8')) {
        isWaiting = false;
        const [first = '', ...rest] = String(chunk).split('\n');
        if (line.length < MAX_LINE_CHARS) line += first;
        for (const next of rest) {
          if (line.length < MAX_LINE_CHARS) yield line;
          line = next;
        }
        isWaiting = true;
      }
    } catch {
      // The pipe was given up.
    }
    if (line) yield line;
  }

  stop(): Promise<void> {
    this.stopping ??= this.endTree();
    return this.stopping;
  }

  private async endTree(): Promise<void> {
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined || exitCode !== null || signalCode !== null) return;
    if (isWindows)
      execFile('taskkill', ['/pid', String(pid), '/T', '/F'], { windowsHide: true }, () => this.child.kill());
    else {
      const all = [-pid, ...(await descendantsOf(pid))];
      for (const each of all) signal(each, 'SIGTERM');
      await Promise.race([this.exited, sleep(GRACE_MS, undefined, { ref: false })]);
      for (const each of all) signal(each, 'SIGKILL');
    }
    await this.exited;
  }
}
