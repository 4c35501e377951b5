import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { refreshClient } from '@sitelore/clients';
import { messageOf, SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { describeChange } from '../commands/client.js';
import { stopDaemon } from '../commands/stop.js';
import { ensureDaemon } from '../daemon-client.js';
import { print, UsageError, warn } from '../output.js';
import { OWN_COMMAND } from '../own-command.js';
import { clearStopMark, isStopped } from '../stop-mark.js';
import { clientEntries } from './client-health.js';
import { extensionRoot, isExtensionPlaced, placeExtension } from './extension.js';
import { ownHelpers, registerHelper } from './helper-registration.js';
import { type Origin, originOf, PACKAGE_ROOT } from './package.js';

const HOW_TO_UPDATE: Record<Origin['kind'], string> = {
  global: '`sitelore update SOURCE` installs another version, from a tarball, a git URL or an npm name.',
  checkout: `For another version, run \`git pull\` in ${PACKAGE_ROOT}, then \`sitelore update\`.`,
  npx: 'Install Sitelore with `npm install -g`, then run `sitelore update`.',
  other: 'For another version, use the package manager that installed this one, then run `sitelore update`.',
};

const packedSchema = z.tuple([z.object({ name: z.string(), filename: z.string() })]);

function npm(args: string[], nextStep: string): string {
  // On Windows npm is a batch file, which only a shell runs.
  const shell = process.platform === 'win32';
  const { status, stdout, error } = spawnSync('npm', shell ? args.map((word) => `"${word}"`) : args, {
    shell,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status === 0) return stdout;
  const code = args[0] === 'pack' && !error ? 'invalid_arguments' : 'internal';
  throw new SiteloreError(code, `\`npm ${args[0]}\` failed${error ? `: ${error.message}` : ''}.`, nextStep);
}

/** Fetches and builds first, so that a source that fails leaves the installed version as it is. */
function fetchTarball(source: string, dir: string): string {
  const spec = existsSync(source) ? resolve(source) : source;
  const unchanged = 'Nothing was changed. Check the source.';
  const report = npm(['pack', '--json', '--loglevel=error', '--pack-destination', dir, '--', spec], unchanged);
  const [{ name, filename }] = packedSchema.parse(JSON.parse(report.slice(Math.max(report.search(/^\[$/m), 0))));
  if (name !== 'sitelore')
    throw new SiteloreError('invalid_arguments', `${source} is ${name}, not Sitelore.`, unchanged);
  return join(dir, filename);
}

/** Keeps the daemon away while files change, even from a browser, and then leaves it as it was found. */
async function withDaemonAway(work: () => void, restart: () => unknown): Promise<void> {
  const wasStopped = isStopped();
  const wasRunning = await stopDaemon();
  try {
    work();
  } finally {
    if (!wasStopped) clearStopMark();
    if (wasRunning) await restart();
  }
}

/** Brings everything that points at the package into line with it. */
function refresh(): void {
  if (isExtensionPlaced()) {
    placeExtension();
    print(`The extension in ${extensionRoot()} is up to date. A paired browser reloads it by itself.`);
  }
  for (const { browser } of ownHelpers()) registerHelper(browser);
  for (const { client, project, file, title } of clientEntries().filter(({ isOurs }) => isOurs)) {
    try {
      const change = refreshClient(OWN_COMMAND, { client, project, file });
      if (change.entry !== 'unchanged') print(describeChange(change, title));
    } catch (error) {
      warn(messageOf(error));
      process.exitCode = 1;
    }
  }
}

export interface UpdateOptions {
  /** Set by the version that has just installed this one, and that stopped the daemon for it. */
  finish?: 'refresh' | 'restart';
}

async function install(source: string, prefix: string): Promise<void> {
  // This process still runs the old code, so the new version does the rest.
  const finish = (step: UpdateOptions['finish']): void => {
    const { status } = spawnSync(process.execPath, [OWN_COMMAND, 'update', `--finish=${step}`], { stdio: 'inherit' });
    if (status !== 0) process.exitCode = 1;
  };
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-update-'));
  try {
    warn(`Fetching ${source}`);
    const tarball = fetchTarball(source, dir);
    const work = (): void => {
      const flags = ['--global', '--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund'];
      npm(['install', ...flags, tarball], `Check that you may write to ${prefix}.`);
      finish('refresh');
    };
    await withDaemonAway(work, () => finish('restart'));
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

export async function update(source: string | undefined, { finish }: UpdateOptions): Promise<void> {
  const origin = originOf();
  const restart = async (): Promise<void> => (await ensureDaemon()).channel.close();
  if (finish === 'restart') return restart();
  if (source !== undefined) {
    if (origin.kind === 'global') return install(source, origin.prefix);
    throw new UsageError(`This copy was not installed by \`npm install -g\`. ${HOW_TO_UPDATE[origin.kind]}`);
  }
  if (finish) refresh();
  else await withDaemonAway(refresh, restart);
  print(
    `Sitelore ${manifest.version} is in place, with your pairings, memory and settings. Restart MCP clients that are open.`,
  );
  if (!finish) print(HOW_TO_UPDATE[origin.kind]);
}
