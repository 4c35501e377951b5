import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import type { Adapter, Host } from './adapter.js';
import { RunnerError } from './errors.js';
import { Program } from './program.js';
import { commandOf } from './shim.js';
import type { Environment } from './types.js';

const QUERY_MS = 30_000;

/** What any program needs to run, find its sign-in and reach the network. */
const COMMON_VARIABLES =
  /^(HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|LC_.*|XDG_.*|DBUS_SESSION_BUS_ADDRESS|(HTTPS?|ALL|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|DO_NOT_TRACK|VOLTA_HOME|(ASDF|MISE)_DATA_DIR|PATHEXT|COMSPEC|SYSTEM(ROOT|DRIVE)|WINDIR|TE?MP|USER(PROFILE|NAME)|(LOCAL)?APPDATA|PROGRAM(DATA|W6432|FILES(\(X86\))?)|HOME(DRIVE|PATH)|PROCESSOR_ARCHITECTURE)$/i;

const isWindows = process.platform === 'win32';

/** Git Bash sets a HOME that programs for Windows do not read. */
const homeOf = (env: Environment): string => (isWindows && env.USERPROFILE) || env.HOME || homedir();

/** Where installers put programs, under the home folder unless absolute. */
const USUAL_FOLDERS = [
  ...['.local/bin', '.claude/local', '.opencode/bin', '.bun/bin'],
  ...(isWindows
    ? ['AppData/Roaming/npm', 'AppData/Local/pnpm', 'AppData/Local/Microsoft/WinGet/Links', 'scoop/shims']
    : ['.npm-global/bin', '.volta/bin', 'Library/pnpm', '.local/share/pnpm']),
  ...(isWindows ? [] : ['/opt/homebrew/bin', '/usr/local/bin', '/home/linuxbrew/.linuxbrew/bin']),
];

/** A process that a desktop started has a short PATH. An npm package's command needs `node` on it too. */
function foldersOf(env: Environment): string[] {
  const usual = USUAL_FOLDERS.map((folder) => (isAbsolute(folder) ? folder : join(homeOf(env), folder)));
  const folders = [...(env.PATH ?? env.Path ?? '').split(delimiter), dirname(process.execPath), ...usual];
  return [...new Set(folders.filter((folder) => isAbsolute(folder)))];
}

export function environmentFor({ variables }: Adapter, env: Environment): Environment {
  const kept = Object.entries(env).filter(([name]) => COMMON_VARIABLES.test(name) || variables.test(name));
  return { ...Object.fromEntries(kept), PATH: foldersOf(env).join(delimiter) };
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findProgram({ info }: Adapter, env: Environment): string | undefined {
  const folders = foldersOf(env);
  const endings = isWindows ? ['.exe', '.cmd'] : [''];
  return info.commands
    .flatMap((command) => folders.flatMap((folder) => endings.map((ending) => join(folder, command + ending))))
    .find(isProgram);
}

export function findHost(
  adapter: Adapter,
  env: Environment,
  signal?: AbortSignal,
): Host & { command: [string, ...string[]] } {
  const path = findProgram(adapter, env);
  const { name, commands, install } = adapter.info;
  if (!path) {
    throw new RunnerError(
      'not_installed',
      `${name} is not installed: \`${commands[0]}\` is not on PATH.`,
      `Install it: ${install}`,
    );
  }
  const home = homeOf(env);
  const command = commandOf(path, foldersOf(env));
  return {
    command,
    env,
    home,
    async query(args) {
      const program = new Program([...command, ...args], { cwd: home, env: environmentFor(adapter, env), stdin: '' });
      const stop = (): void => void program.stop();
      const timer = setTimeout(stop, QUERY_MS);
      signal?.addEventListener('abort', stop);
      const lines: string[] = [];
      for await (const line of program.lines()) lines.push(line);
      await program.exited;
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
      return lines.join('\n');
    },
  };
}
