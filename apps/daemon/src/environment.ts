// Whoever starts the daemon gives it an environment, and desktop apps and some MCP clients pass on very little. Agent
// CLIs need the person's PATH, proxy and keys. All of this stays in memory.
import { type ExecFileOptions, execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { delimiter } from 'node:path';
import { randomHex } from '@sitelore/protocol';
import { type Environment, lastingNode } from '@sitelore/protocol/node';
import * as z from 'zod';

const READ_MS = 10_000;
/** These would change which installation this is, or its clock. */
const FIXED = /^(SITELORE_HOME|TZ)$/;
/** The user's own come last, and win. */
const REGISTRY_KEYS = ['HKLM\\SYSTEM\\CurrentControlSet\\Control\\Session Manager\\Environment', 'HKCU\\Environment'];

let completed: Promise<void> | undefined;

/** Whatever was printed, even by a program that failed or ran late. It may hold keys, so nothing is logged. */
const outputOf = (program: string, args: string[], options: ExecFileOptions): Promise<string> =>
  new Promise((resolve) => {
    const limits = { timeout: READ_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
    execFile(program, args, { ...limits, ...options }, (_, stdout) => resolve(String(stdout))).stdin?.end();
  });

async function fromLoginShell(shell: string): Promise<Environment> {
  // Start-up files print things too.
  const mark = randomHex(8);
  const reader = { SITELORE_NODE: lastingNode(), SITELORE_PRINT: `'${mark}'+JSON.stringify(process.env)` };
  const output = await outputOf(shell, ['-i', '-l', '-c', '"$SITELORE_NODE" -p "$SITELORE_PRINT"'], {
    cwd: homedir(),
    env: { ...process.env, ...reader },
  });
  const all = z
    .record(z.string(), z.string())
    .parse(JSON.parse(new RegExp(`${mark}(\\{.*)`).exec(output)?.[1] ?? '{}'));
  return Object.fromEntries(Object.entries(all).filter(([name]) => !(name in reader)));
}

async function fromRegistry(): Promise<Environment> {
  const found: Environment = {};
  const expand = (text: string): string =>
    text.replace(/%([^%]+)%/g, (whole, name: string) => process.env[name] ?? found[name.toUpperCase()] ?? whole);
  for (const key of REGISTRY_KEYS) {
    const output = await outputOf(`chcp 65001 >nul & reg query "${key}"`, [], { shell: true });
    for (const [, given = '', kind, text = ''] of output.matchAll(/^ {4}(.+?) {4}REG_(EXPAND_)?SZ {4}(.*)$/gm)) {
      const [name, value] = [given.toUpperCase(), kind ? expand(text) : text];
      found[name] = name === 'PATH' && found.PATH ? found.PATH + delimiter + value : value;
    }
  }
  return found;
}

/** Adds what a new terminal would have and this process lacks. It is done once, when an agent is first needed. */
export function completeEnvironment(): Promise<void> {
  if (completed) return completed;
  const { env, platform } = process;
  const read = platform === 'win32' ? fromRegistry() : env.SHELL ? fromLoginShell(env.SHELL) : Promise.resolve({});
  const mine: Promise<void> = read.then(
    ({ PATH = '', ...others }: Environment) => {
      if (completed !== mine) return;
      for (const [name, value] of Object.entries(others)) if (!FIXED.test(name)) env[name] ??= value;
      const folders = [env.PATH ?? '', PATH].flatMap((list) => list.split(delimiter)).filter(Boolean);
      env.PATH = [...new Set(folders)].join(delimiter);
    },
    () => console.error("The login shell's variables could not be read."),
  );
  completed = mine;
  return mine;
}

/** Takes a terminal's environment whole, so that one terminal's key never goes to another's provider. */
export function replaceEnvironment(given: Environment): void {
  completed = Promise.resolve();
  for (const name of Object.keys(process.env)) if (!FIXED.test(name)) delete process.env[name];
  for (const [name, value] of Object.entries(given)) if (!FIXED.test(name)) process.env[name] = value;
}
