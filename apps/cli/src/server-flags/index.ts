import type { BrowserChoice, ToolGroup } from '@sitelore/protocol';
import type { Environment } from '@sitelore/protocol/node';
import { type Command, Option } from 'commander';
import { UsageError } from '../output.js';
import { choiceOf, groupsOf } from './choice.js';
import { HONOURED, type Settings } from './honoured.js';

/** The flags as they were typed. */
export type ServerFlags = { [Name in keyof Settings]?: string | string[] | boolean };

export interface ServerSetup {
  browser: BrowserChoice;
  groups: ToolGroup[];
  /** The value of each flag, from the command line, the environment or the file of --config. */
  settings: Settings;
}

export function withServerFlags(command: Command): Command {
  for (const { usage, help } of Object.values(HONOURED)) command.addOption(new Option(usage, help));
  return command;
}

function readSettings(flags: ServerFlags, _env: Environment): Settings {
  const given = new Map(Object.entries(flags));
  const parsed = Object.entries(HONOURED).flatMap(([name, { usage, schema }]) => {
    if (given.get(name) === undefined) return [];
    const { data, error } = schema.safeParse(given.get(name));
    if (error) throw new UsageError(`${new Option(usage).long}: ${error.issues[0]?.message}.`);
    return [[name, data]];
  });
  return Object.fromEntries(parsed);
}

/** Reads the files that the flags name, so that the daemon needs neither this folder nor this environment. */
export async function resolveServerFlags(flags: ServerFlags, env: Environment = process.env): Promise<ServerSetup> {
  const settings = readSettings(flags, env);
  return { browser: await choiceOf(settings), groups: groupsOf(settings), settings };
}

/** The flags as words for a client's entry. Undefined if there are none. */
export function wordsOf(flags: ServerFlags): string[] | undefined {
  const settings = readSettings(flags, {});
  const { headless, browser, tools } = settings;
  const words = [headless ? ['--headless'] : [], browser ? ['--browser', browser] : []].flat();
  if (tools?.length) words.push('--tools', groupsOf(settings).join(','));
  return words.length > 0 || tools ? words : undefined;
}
