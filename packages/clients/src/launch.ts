import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { homePaths } from '@sitelore/home';
import { lastingNode } from '@sitelore/protocol/node';
import * as z from 'zod';
import { isTable, type Launch, type Table, without } from './types.js';

const defaultHome = (): string => join(homedir(), '.sitelore');

export function isOnPath(script: string): boolean {
  const dir = (process.env.PATH ?? '').split(delimiter).find((each) => existsSync(join(each, 'sitelore')));
  if (dir === undefined) return false;
  // On Windows, npm's command is a script beside the packages, and not a link.
  const targets = [join(dir, 'sitelore'), join(dir, 'node_modules', 'sitelore', 'bin', 'sitelore')];
  return targets.some((target) => existsSync(target) && realpathSync(target) === script);
}

/** Full paths, as desktop apps lack the shell's PATH. A project's file is shared, so it gets the bare name if that works. */
export const programOf = (script: string, isShared: boolean): string[] =>
  isShared && isOnPath(script) ? ['sitelore'] : [lastingNode(), script];

export function launchOf([command = '', ...before]: string[], flags: readonly string[]): Launch {
  const { root } = homePaths();
  return {
    command,
    args: [...before, 'mcp', ...flags],
    ...(root !== defaultHome() && { env: { SITELORE_HOME: root } }),
  };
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

export const variablesOf = (entry: Table): Table => ENV_KEYS.map((key) => entry[key]).find(isTable) ?? {};

/** The installation whose server an entry runs. */
export function homeOf(entry: Table): string {
  const named = variablesOf(entry).SITELORE_HOME;
  return homePaths(typeof named === 'string' && named ? named : defaultHome()).root;
}

export const withoutHome = (entry: Table): Table =>
  ENV_KEYS.reduce((rest, key) => without(rest, [key, 'SITELORE_HOME']), entry);
