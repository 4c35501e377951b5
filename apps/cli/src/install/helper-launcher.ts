// The script that a browser runs. A manifest can name only a program: no arguments, and no variables.

import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { homePaths, writePrivateFile } from '@sitelore/home';
import { helperReplySchema } from '@sitelore/protocol';
import { lastingNode } from '@sitelore/protocol/node';
import { OWN_COMMAND } from '../own-command.js';
import { callerOf } from './extension.js';
import { encodeMessage, readMessage } from './native-messages.js';

const PROBE_MS = 30_000;

export const launcherPath = (platform = process.platform): string =>
  join(homePaths().helper, platform === 'win32' ? 'sitelore-helper.bat' : 'sitelore-helper');

/** If its Node has been removed, as a version manager may do, it runs the one on PATH. */
export function launcherText(
  platform: NodeJS.Platform,
  [node = '', ...args]: string[],
  env: Record<string, string>,
): string {
  const variables = Object.entries(env);
  if (platform === 'win32') {
    const quote = (text: string): string => `"${text.replaceAll('"', '').replaceAll('%', '%%')}"`;
    const settings = variables.map(([name, value]) => `set ${quote(`${name}=${value}`)}`);
    const choice = [`set ${quote(`node=${node}`)}`, 'if not exist "%node%" set "node=node"'];
    const run = ['"%node%"', ...args.map(quote), '%*'].join(' ');
    return ['@echo off', 'chcp 65001 >nul <nul', ...settings, ...choice, run, ''].join('\r\n');
  }
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const settings = variables.map(([name, value]) => `export ${name}=${quote(value)}`);
  const choice = [`node=${quote(node)}`, '[ -x "$node" ] || node=node'];
  return ['#!/bin/sh', ...settings, ...choice, `exec "$node" ${args.map(quote).join(' ')} "$@"`, ''].join('\n');
}

export function writeLauncher(platform: NodeJS.Platform): void {
  // A browser that the desktop started lacks the shell's PATH, on which the daemon finds agent CLIs.
  const env = { SITELORE_HOME: homePaths().root, PATH: process.env.PATH ?? '' };
  writePrivateFile(launcherPath(platform), launcherText(platform, [lastingNode(), OWN_COMMAND, 'native-host'], env));
  chmodSync(launcherPath(platform), 0o700);
}

/** Runs the launcher as a browser would, for a pairing that no browser has, so that nothing is started. */
export async function launcherAnswers(): Promise<boolean> {
  const shell = process.platform === 'win32';
  const { stdout } = spawnSync(shell ? `"${launcherPath()}"` : launcherPath(), [callerOf('chromium') ?? ''], {
    input: encodeMessage({ pairing: '' }),
    timeout: PROBE_MS,
    shell,
  });
  return helperReplySchema.safeParse(await readMessage([stdout]).catch(() => undefined)).success;
}
