import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Answer,
  type Channel,
  daemonToMcp,
  engineSchema,
  type Handlers,
  mapPassTools,
  mcpToDaemon,
  Peer,
  type Prompt,
  RUN_VARIABLE,
  TOOL_GROUPS,
  type Tool,
  type ToolGroup,
} from '@sitelore/protocol';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { browserChoice } from '../browser-choice.js';
import { ensureChannel, joinRun, lost } from '../daemon-channel.js';
import type { McpDaemon } from '../mcp-server.js';

/** Loading the server holds this process up, and meanwhile the daemon can start or open a tab. So it goes first. */
const HEAD_START_MS = 60;

const daemonOn = (channel: Channel, ask: Handlers<typeof daemonToMcp>['ask']): McpDaemon =>
  new Peer(channel, { serves: daemonToMcp, handlers: { ask }, calls: mcpToDaemon, lost });

function parseGroups(list: string): ToolGroup[] {
  const names = list
    .split(',')
    .map((name) => name.trim().toLowerCase())
    .filter(Boolean);
  const unknown = names.find((name) => name !== 'all' && !TOOL_GROUPS.some((group) => group === name));
  if (unknown)
    throw new InvalidArgumentError(`There is no group "${unknown}". Choose from ${TOOL_GROUPS.join(', ')} or all.`);
  return TOOL_GROUPS.filter((group) => names.includes(group) || names.includes('all'));
}

/** An agent CLI that the daemon started has this server for as long as its turn lasts. */
async function serveRun(pass: string, groups: ToolGroup[], tools?: Tool[]): Promise<never> {
  const [channel, { serveMcp }] = await Promise.all([joinRun(pass), import('../mcp-server.js')]);
  const daemon = daemonOn(channel, () => 'nobody');
  const server = await serveMcp({ daemon: async () => daemon, browser: browserChoice({}), groups, tools });
  await Promise.race([server.closed, daemon.channel.closed]);
  process.exit(0);
}

export interface ServerFlags {
  headless?: boolean;
  browser?: string;
  tools?: ToolGroup[];
}

async function serve(options: ServerFlags & { mapPass?: boolean }): Promise<void> {
  const pass = process.env[RUN_VARIABLE];
  if (pass !== undefined) return serveRun(pass, options.tools ?? [], options.mapPass ? mapPassTools() : undefined);
  const browser = browserChoice(options);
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
  const server = await serveMcp({ daemon, browser, groups: options.tools ?? [] });
  ask = server.ask;
  await server.closed;
  // Leaving while the daemon is being started would leave its start lock behind.
  await connection.catch(() => undefined);
  process.exit(0);
}

export function withServerFlags(command: Command): Command {
  return command
    .option('--headless', 'use a managed browser with no window')
    .addOption(new Option('--browser <name>', 'use a managed browser, never your own').choices(engineSchema.options))
    .option('--tools <groups>', `add tool groups: ${TOOL_GROUPS.join(', ')} or all`, parseGroups);
}

export function registerMcp(program: Command): void {
  withServerFlags(program.command('mcp'))
    .description('serve the page tools to an MCP client over stdio')
    .addOption(new Option('--map-pass').hideHelp())
    .action(serve);
}
