import type { BrowserChoice, ToolGroup } from '@sitelore/protocol';
import type { Environment } from '@sitelore/protocol/node';
import type { Command } from 'commander';
import { UsageError, warn } from '../output.js';
import { capsRemarks, groupsOf } from './caps.js';
import { choiceOf } from './choice.js';
import { EXPLAINED } from './explained.js';
import { optionOf } from './flag.js';
import { honoured, type Settings } from './honoured.js';
import { explain, merged, settingsOf } from './settings.js';
import { fromCommandLine, fromConfig, fromEnvironment } from './sources.js';

/** The flags as they were typed. */
export type ServerFlags = { [Name in keyof Settings]?: string | string[] | boolean };

export interface ServerSetup {
  browser: BrowserChoice;
  groups: ToolGroup[];
  /** The value of each flag, from the command line, the environment or the file of --config. */
  settings: Settings;
}

export function withServerFlags(command: Command): Command {
  for (const { usage, help } of honoured.values()) if (usage) command.addOption(optionOf(usage, help));
  for (const { usage } of Object.values(EXPLAINED)) if (usage) command.addOption(optionOf(usage));
  return command.option('--no-sandbox', 'launch Chromium without its sandbox');
}

/**
 * Reads the files that the flags name, so that the daemon needs neither this folder nor this environment. Each flag
 * that has no effect gets a line on stderr.
 */
export async function resolveServerFlags(flags: ServerFlags, env: Environment = process.env): Promise<ServerSetup> {
  const direct = [fromEnvironment(env), fromCommandLine(flags)];
  const { config } = settingsOf(direct.flat());
  const sources = [config ? await fromConfig(config) : [], ...direct];
  const settings = sources.map(settingsOf).reduce(merged);
  const remarks = [...explain(sources.flat()), ...capsRemarks(settings)];
  const browser = await choiceOf(settings, remarks);
  for (const remark of remarks) warn(remark);
  return { browser, groups: groupsOf(settings), settings };
}

/** For a command that takes the server's flags, and serves no port. */
export function refuseHttpFlags({ port, host }: ServerFlags): void {
  if (port === undefined && host === undefined) return;
  throw new UsageError(
    '--port and --host are for `sitelore mcp`, which prints the entry for a client. Leave them out.',
  );
}

/**
 * The flags as words for a client's entry, or undefined if there are none. A client starts its servers in a folder of
 * its own choice, so paths are made whole, unless the entry is a project's, which others share.
 */
export function wordsOf(flags: ServerFlags & { project?: boolean }): string[] | undefined {
  refuseHttpFlags(flags);
  const typed = fromCommandLine(flags);
  const settings = settingsOf(typed);
  const values = new Map(Object.entries(settings));
  for (const remark of explain(typed)) warn(remark);
  const words = typed.flatMap(({ name = '', value, label }) => {
    if (name === 'tools') return settings.tools?.length ? [label, groupsOf({ tools: settings.tools }).join()] : [];
    if (!honoured.has(name)) return [];
    if (typeof value === 'boolean') return label;
    return [label, ...[honoured.get(name)?.isPath && !flags.project ? values.get(name) : value].flat().map(String)];
  });
  return typed.length > 0 ? words : undefined;
}
