// The command line of `sitelore browser`. The first command of a session reads it, and then the session's process.
import { decodeText } from '@sitelore/home';
import { parseToolCall, SiteloreError, type ToolCall } from '@sitelore/protocol';
import type { Command } from 'commander';
import { UsageError } from '../output.js';
import { withServerFlags } from '../server-flags/index.js';
import type { Flags } from './kept-session.js';
import { allVerbs, takeArguments, usageOf, type Verb } from './verbs.js';

export interface Parsed {
  verb: Verb;
  /** Those that choose and shape the browser, as they were written. */
  flags: Flags;
  takesStdin: boolean;
  callWith(stdin?: Buffer): ToolCall;
}

interface Actions {
  onVerb(parsed: Parsed): Promise<void>;
  onList(): void;
  /** The line does not parse. The parser then ends, as it does for any command. */
  onSlip(error: UsageError): void;
}

function callOf({ tool, name }: Verb, input: unknown): ToolCall {
  try {
    return parseToolCall(tool.name, input, [tool]);
  } catch (error) {
    if (!(error instanceof SiteloreError)) throw error;
    throw new UsageError(`${error.what} See \`sitelore browser ${name} --help\`.`);
  }
}

/** The line break that `echo` adds is no part of the text. */
function wordOf(stdin: Buffer): string {
  const word = decodeText(stdin).replace(/\r?\n$/, '');
  // The command before the pipe has failed, or a variable is not set. To go on would empty a field.
  if (word === '') throw new UsageError("Standard input is empty, so nothing was done. For an empty text, give ''.");
  return word;
}

function slipOf(complaint: string): UsageError {
  const cause = complaint
    .replace(/^error: /, '')
    .trim()
    .replaceAll('\n', ' ');
  const hint = cause.startsWith('unknown option') ? 'Put -- before a text that begins with a dash. ' : '';
  return new UsageError(`${cause.replace(/[^.)]$/, '$&.')} ${hint}See --help.`);
}

export function defineBrowser(browser: Command, { onVerb, onList, onSlip }: Actions): void {
  const flags: Flags = [];
  for (const option of withServerFlags(browser).options) {
    const flag = `--${option.name()}`;
    option.hideHelp(flag !== '--headless');
    browser.on(`option:${option.name()}`, (value) => flags.push(typeof value === 'string' ? [flag, value] : [flag]));
  }
  const verbs = new Map<Command, Verb>();
  function termOf(command: Command): string {
    const verb = verbs.get(command);
    return verb ? usageOf(verb) : command.name();
  }
  browser
    .description('use the page tools from a shell, on a tab that lasts between commands')
    .enablePositionalOptions(false)
    .showHelpAfterError(false)
    .configureOutput({ outputError: (complaint) => onSlip(slipOf(complaint)) })
    .option('--session <name>', 'keep to tabs of its own; also SITELORE_SESSION')
    .option('--stdin', 'read the last word from standard input')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', "\nA session's first command takes the flags of `sitelore mcp`, which hold until `close`.")
    .configureHelp({
      commandUsage: (command) =>
        `sitelore browser ${command === browser ? 'VERB [WORDS…]' : termOf(command)} [options]`,
      subcommandTerm: termOf,
      subcommandDescription: (command) => command.description().split(/(?<=\.) /, 1)[0] ?? '',
    });

  for (const verb of allVerbs()) {
    const command = browser.command(verb.name).aliases(verb.aliases).description(verb.tool.description);
    verbs.set(command.argument('[words...]'), verb);
  }
  // Only the verb that was named needs its options.
  browser.helpCommand(false).hook('preSubcommand', (_, command) => {
    const verb = verbs.get(command);
    if (!verb) return;
    const inputOf = takeArguments(command, verb);
    command.action((words: string[]) =>
      onVerb({
        verb,
        flags,
        takesStdin: browser.getOptionValue('stdin') === true,
        callWith: (stdin) => callOf(verb, inputOf(stdin ? [...words, wordOf(stdin)] : words)),
      }),
    );
  });
  browser.command('list').description('List the sessions.').action(onList);
}
