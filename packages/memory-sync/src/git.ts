import { execFile } from 'node:child_process';
import { MemoryError } from '@sitelore/memory-store';
import { scrubLine } from '@sitelore/scrubber';

const TIMEOUT_MS = 120_000;
const MAX_OUTPUT_BYTES = 128 * 1024 * 1024;
/** Set inside a git hook, where they would send our commands to that repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|OBJECT_DIRECTORY|QUARANTINE_PATH)$/;

export type Git = (args: string[], input?: Buffer) => Promise<Buffer>;

export const withoutCredentials = (text: string): string =>
  text.replace(/\b(https?:\/\/)[^/\s]*@/gi, '$1').replace(/(:\/\/[^/\s:@]*):[^/\s]*@/g, '$1@');

function explain(command: string, error: { code?: unknown; killed?: boolean }, stderr: Buffer): MemoryError {
  if (error.code === 'ENOENT')
    return new MemoryError('sync_failed', 'git was not found.', 'Install it, and sync again.');
  if (error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
    return new MemoryError('too_large', 'The remote holds over 128 MB of memory.', 'Use a repository of its own.');
  }
  const cause = error.killed ? 'it took over 2 minutes' : scrubLine(withoutCredentials(String(stderr)), 400);
  return new MemoryError(
    'sync_failed',
    `git ${command} failed: ${cause.replace(/\.$/, '')}.`,
    'Check the address and your access to it, and sync again; nothing was lost.',
  );
}

/** Runs the person's own git, so that their keys and credential helpers apply. */
export function gitIn(gitDir: string, ...more: string[]): Git {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
  const options = {
    env,
    encoding: 'buffer',
    timeout: TIMEOUT_MS,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  } as const;
  return (args, input) =>
    new Promise((resolve, reject) => {
      const settings = ['gc.auto=0', 'maintenance.auto=false', ...more].flatMap((setting) => ['-c', setting]);
      const child = execFile('git', ['--git-dir', gitDir, ...settings, ...args], options, (error, stdout, stderr) =>
        error ? reject(explain(args[0] ?? '', error, stderr)) : resolve(stdout),
      );
      // A git that stops reading has failed, and says why above.
      child.stdin?.on('error', () => {}).end(input);
    });
}
