import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Answer,
  type Channel,
  daemonToMcp,
  type Handlers,
  mapPassTools,
  mcpToDaemon,
  Peer,
  type Prompt,
  RUN_VARIABLE,
  type Tool,
  type ToolGroup,
} from '@sitelore/protocol';
import { type Command, Option } from 'commander';
import { browserChoice } from '../browser-choice.js';
import { ensureChannel, joinRun, lost } from '../daemon-channel.js';
import type { McpDaemon } from '../mcp-server.js';
import { resolveServerFlags, type ServerFlags, withServerFlags } from '../server-flags/index.js';

/** Loading the server holds this process up, and meanwhile the daemon can start or open a tab. So it goes first. */
const HEAD_START_MS = 60;

const daemonOn = (channel: Channel, ask: Handlers<typeof daemonToMcp>['ask']): McpDaemon =>
  new Peer(channel, { serves: daemonToMcp, handlers: { ask }, calls: mcpToDaemon, lost });

/** An agent CLI that the daemon started has this server for as long as its turn lasts. */
async function serveRun(pass: string, groups: ToolGroup[], tools?: Tool[]): Promise<never> {
  const [channel, { serveMcp }] = await Promise.all([joinRun(pass), import('../mcp-server.js')]);
  const daemon = daemonOn(channel, () => 'nobody');
  const server = await serveMcp({ daemon: async () => daemon, browser: browserChoice({}), groups, tools });
  await Promise.race([server.closed, daemon.channel.closed]);
  process.exit(0);
}

async function serve(options: ServerFlags & { mapPass?: boolean }): Promise<void> {
  const pass = process.env[RUN_VARIABLE];
  // The daemon chooses a run's browser, whatever the environment says.
  const { browser, groups } = await resolveServerFlags(options, pass === undefined ? process.env : {});
  if (pass !== undefined) return serveRun(pass, groups, options.mapPass ? mapPassTools() : undefined);
  let ask = async (_prompt: Prompt, _signal: AbortSignal): Promise<Answer> => 'nobody';
  const connect = async (): Promise<McpDaemon> =>
    daemonOn(await ensureChannel(), (prompt, signal) => ask(prompt, signal));
  let connection = connect();
  const daemon = (): Promise<McpDaemon> => {
    connection = connection.then((peer) => (peer.channel.isOpen ? peer : connect()), connect);
    return connection;
  };
  // A window would disturb someone whose agent never browses; a headless browser can be ready ahead of the first call.
  connection
    .then((peer) => (browser.headless ? peer.request('openBrowser', browser) : undefined))
    .catch(() => undefined);

  await Promise.race([connection.catch(() => undefined), sleep(HEAD_START_MS)]);
  const { serveMcp } = await import('../mcp-server.js');
  const server = await serveMcp({ daemon, browser, groups });
  ask = server.ask;
  await server.closed;
  // Leaving while the daemon is being started would leave its start lock behind.
  await connection.catch(() => undefined);
  process.exit(0);
}

export function registerMcp(program: Command): void {
  withServerFlags(program.command('mcp'))
    .description('serve the page tools to an MCP client over stdio')
    .addOption(new Option('--map-pass').hideHelp())
    .action(serve);
}
