import { setTimeout as sleep } from 'node:timers/promises';
import { homePaths } from '@sitelore/home';
import { mapPassTools, RUN_VARIABLE, randomHex, type Tool, toolsFor } from '@sitelore/protocol';
import { type Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { DaemonCaller, lookingFirst } from '../daemon-caller.js';
import { ensureChannel, joinRun } from '../daemon-channel.js';
import { UsageError, warn } from '../output.js';
import { resolveServerFlags, type ServerFlags, type ServerSetup, withServerFlags } from '../server-flags/index.js';

/** Loading the server holds this process up, and meanwhile the daemon can start or open a tab. So it goes first. */
const HEAD_START_MS = 60;

/** An agent CLI that the daemon started has this server for as long as its turn lasts. */
async function serveRun(pass: string, { browser, groups }: ServerSetup, tools: Tool[]): Promise<never> {
  const [channel, { serveOverStdio }] = await Promise.all([joinRun(pass), import('../mcp/stdio.js')]);
  await Promise.race([
    serveOverStdio(new DaemonCaller(async () => channel, { browser, groups }), tools),
    channel.closed,
  ]);
  process.exit(0);
}

async function serveOneClient({ browser, groups }: ServerSetup): Promise<never> {
  const caller = new DaemonCaller(() => ensureChannel(), { browser, groups });
  caller.warmUp();
  await Promise.race([caller.connected, sleep(HEAD_START_MS)]);
  const { serveOverStdio } = await import('../mcp/stdio.js');
  await serveOverStdio(caller, toolsFor(groups));
  await caller.close();
  process.exit(0);
}

async function serveOnPort(port: number, { browser, groups, settings: { host } }: ServerSetup): Promise<void> {
  const [{ serveOverHttp }, { tokenOf }] = await Promise.all([
    import('../mcp/http.js'),
    import('../mcp/http-access.js'),
  ]);
  const { token, isGiven } = tokenOf(homePaths());
  const newCaller = (): DaemonCaller => {
    const id = randomHex(8);
    return new DaemonCaller(() => ensureChannel(id), { browser: lookingFirst(browser), groups });
  };
  const url = await serveOverHttp({
    host: host === '::1' ? host : '127.0.0.1',
    port,
    token,
    tools: toolsFor(groups),
    newCaller,
  });
  const entry = { type: 'http', url, headers: { Authorization: `Bearer ${isGiven ? 'YOUR_TOKEN' : token}` } };
  warn(
    `Listening on ${url}\nGive your client this entry:\n${JSON.stringify({ mcpServers: { sitelore: entry } }, null, 2)}`,
  );
}

async function serve(options: ServerFlags & { mapPass?: boolean }): Promise<void> {
  const pass = process.env[RUN_VARIABLE];
  // The daemon chooses a run's browser, whatever the environment says.
  const setup = await resolveServerFlags(options, pass === undefined ? process.env : {});
  const { port, host } = setup.settings;
  if (pass !== undefined) return serveRun(pass, setup, options.mapPass ? mapPassTools() : toolsFor(setup.groups));
  if (port === undefined && options.host) throw new UsageError(`--host ${host} needs --port.`);
  return port === undefined ? serveOneClient(setup) : serveOnPort(port, setup);
}

export function registerMcp(program: Command): void {
  withServerFlags(program.command('mcp'))
    .description('serve the page tools to an MCP client, over stdio or HTTP')
    .version(manifest.version)
    .addOption(new Option('--map-pass').hideHelp())
    .action(serve);
}
