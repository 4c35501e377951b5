import type { Change, ClientName, Registration } from '@sitelore/clients';
import { type Command, Option } from 'commander';
import { print, printJson, printTable, UsageError } from '../output.js';
import { OWN_COMMAND } from '../own-command.js';
import { type ServerFlags, withServerFlags, wordsOf } from '../server-flags/index.js';

interface Flags extends ServerFlags {
  project?: boolean;
  json?: boolean;
}

const ALIASES: Record<string, ClientName> = {
  'claude-code': 'claude',
  'gemini-cli': 'gemini',
  'qwen-code': 'qwen',
  'vs-code': 'vscode',
  code: 'vscode',
};

/** The parsers load only now, so that `sitelore mcp` starts fast. */
export async function loadClient(
  typed: string,
): Promise<typeof import('@sitelore/clients') & { client: ClientName; title: string }> {
  const registration = await import('@sitelore/clients');
  const { CLIENT_NAMES, CLIENTS } = registration;
  const wanted = typed.trim().toLowerCase().replace(/\s+/g, '-');
  const client = CLIENT_NAMES.find((name) => name === wanted || name === ALIASES[wanted]);
  if (client) return { ...registration, client, title: CLIENTS[client].title };
  throw new UsageError(
    `Choose a client from ${CLIENT_NAMES.join(', ')}. For any other, use \`sitelore client config\`.`,
  );
}

export function describeChange({ entry, file, skill, skillFile }: Change, title: string): string {
  const entries = {
    added: `Added Sitelore to ${title}, in ${file}\nRestart ${title} to load it.`,
    updated: `Updated Sitelore's entry in ${file}\nRestart ${title} to load it.`,
    unchanged: `${title} already has Sitelore, in ${file}`,
    removed: `Removed Sitelore from ${file}`,
    none: `Sitelore is not in ${file}`,
  };
  const skills = {
    installed: `\nA short usage skill is at ${skillFile}`,
    edited: `\n${skillFile} was edited, so it was left as it is.`,
    unwritable: `\nThe usage skill at ${skillFile} cannot be written or removed. Check your rights to its folder.`,
    removed: '',
    none: '',
  };
  return entries[entry] + skills[skill];
}

const stateOf = ({ program, problem, found, isHidden }: Registration): string =>
  problem ?? (isHidden ? 'not read' : program ? 'registered' : found ? 'not registered' : 'not found');

export function registerClientCommand(program: Command): void {
  const command = program.command('client').description('register Sitelore with an MCP client');
  const json = new Option('--json', 'print JSON');
  const edit = (name: string, description: string) =>
    command
      .command(`${name} <name>`)
      .description(description)
      .option('--project', 'in the project in this folder, not for your user')
      .addOption(json)
      .action(async (typed: string, flags: Flags) => {
        const { client, title, addClient, removeClient } = await loadClient(typed);
        const target = { client, project: flags.project ? process.cwd() : undefined };
        const change = name === 'add' ? addClient(OWN_COMMAND, target, wordsOf(flags)) : removeClient(target);
        if (flags.json) printJson(change);
        else print(describeChange(change, title));
      });

  withServerFlags(edit('add', "add the server to a client's settings, with a short usage skill"));
  edit('remove', 'take out what add put in');
  withServerFlags(command.command('config [name]'))
    .description("print the entry to paste into any client's settings")
    .action(async (typed: string | undefined, flags: ServerFlags) => {
      const { client, sampleConfig } = await loadClient(typed ?? 'claude-desktop');
      print(sampleConfig(OWN_COMMAND, client, wordsOf(flags) ?? []).trimEnd());
    });
  command
    .command('list')
    .description('show which clients are here, and which have Sitelore')
    .addOption(json)
    .action(async (flags: Flags) => {
      const clients = (await import('@sitelore/clients')).listClients();
      if (flags.json) printJson(clients);
      else printTable([['NAME', 'STATE', 'FILE'], ...clients.map((each) => [each.client, stateOf(each), each.file])]);
    });
}
