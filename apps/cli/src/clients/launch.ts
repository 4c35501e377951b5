import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { homePaths } from '@sitelore/protocol/node';
import * as z from 'zod';
import { isTable, type Launch, type Table, without } from './types.js';

/** This file is bundled into apps/cli/dist. */
export const OWN_COMMAND = fileURLToPath(new URL('../../../bin/sitelore', import.meta.url));

function isOnPath(): boolean {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, 'sitelore'))
    .find(existsSync);
  return found !== undefined && realpathSync(found) === OWN_COMMAND;
}

/** Full paths, as desktop apps lack the shell's PATH. A project's file is shared, so it gets the bare name if that works. */
export function launchOf(flags: readonly string[], isShared: boolean): Launch {
  const [command, ...before] = isShared && isOnPath() ? ['sitelore'] : [process.execPath, OWN_COMMAND];
  const env = process.env.SITELORE_HOME ? { env: { SITELORE_HOME: homePaths().root } } : {};
  return { command, args: [...before, 'mcp', ...flags], ...env };
}

const commandSchema = z.object({
  command: z.union([z.string(), z.array(z.string())]),
  args: z.array(z.string()).default([]),
});
const SITELORE = /(?:^|[\\/])sitelore(?:@[^\\/]+|\.cmd|\.exe)?$/i;

/** The words before and after `mcp`, if an entry runs some Sitelore's server. */
export function readLaunch(entry: unknown): { program: string[]; flags: string[] } | undefined {
  const { data } = commandSchema.safeParse(entry);
  const words = data ? [data.command, data.args].flat() : [];
  const at = words.findIndex((word, index) => word === 'mcp' && SITELORE.test(words[index - 1] ?? ''));
  return at < 0 ? undefined : { program: words.slice(0, at), flags: words.slice(at + 1) };
}

const ENV_KEYS = ['env', 'environment'];

/** The installation whose server an entry runs. */
export function homeOf(entry: Table): string {
  const named = ENV_KEYS.map((key) => entry[key]).find(isTable)?.SITELORE_HOME;
  return homePaths(typeof named === 'string' && named ? named : join(homedir(), '.sitelore')).root;
}

export const withoutHome = (entry: Table): Table =>
  ENV_KEYS.reduce((rest, key) => without(rest, [key, 'SITELORE_HOME']), entry);
