// What a `sitelore browser` command and its session's process share. Every command loads this, so it imports little.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { homePaths } from '@sitelore/home';
import * as z from 'zod/mini';

export const SHELL_LIMITS = { sessions: 32, idleMs: 60 * 60_000, stdinBytes: 4 * 1024 * 1024 } as const;
export const SESSION_NAME = /^[a-z\d][\w-]{0,39}$/i;
export const DEFAULT_SESSION = 'default';

/**
 * A command says `greeting`, and sends nothing more until it hears `answer`. Only the owner can read either, so a
 * stranger who has taken the port of a dead session learns nothing that was typed.
 */
const addressSchema = z.object({ pid: z.int(), port: z.int(), greeting: z.string(), answer: z.string() });
export type Address = z.output<typeof addressSchema>;

/** `stdin` is in base64. */
export const commandSchema = z.object({ words: z.array(z.string()), cwd: z.string(), stdin: z.optional(z.string()) });
export type ShellCommand = z.output<typeof commandSchema>;

export const replySchema = z.object({ status: z.int(), stdout: z.string(), stderr: z.string() });
export type Reply = z.output<typeof replySchema>;

/** Windows reserves some names, and neither it nor macOS tells letter case in a file's name. */
export const sessionFile = (name: string, ending: 'address' | 'json' | 'starting'): string =>
  join(homePaths().shell, `session-${name.toLowerCase()}.${ending}`);

export function readAddress(name: string): Address | undefined {
  try {
    return addressSchema.parse(JSON.parse(readFileSync(sessionFile(name, 'address'), 'utf8')));
  } catch {
    return undefined;
  }
}

/** After `--`, every word is an argument. */
export const optionsIn = (words: string[]): string[] =>
  words.includes('--') ? words.slice(0, words.indexOf('--')) : words;

export function sessionIn(words: string[]): string {
  const options = optionsIn(words);
  const at = options.findLastIndex((word) => /^--session(?:=|$)/.test(word));
  if (at < 0) return process.env.SITELORE_SESSION || DEFAULT_SESSION;
  return (options[at] === '--session' ? options[at + 1] : options[at]?.slice('--session='.length)) ?? '';
}
