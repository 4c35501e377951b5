// Each tool as a command. Its required arguments are words in the order of their declaration, and any is an option too.
import { TOOL_GROUPS, type Tool, type ToolName, toolsFor } from '@sitelore/protocol';
import { type Command, Option } from 'commander';
import { collect, UsageError } from '../output.js';
import { argumentOf, type Field, fieldSchema, isNumber, isNumeric, isRef, joinSwitches, takesMany } from './words.js';

interface Habit {
  /** Shorter names, as other browser commands have them. */
  aliases?: string[];
  /** Optional arguments that may follow the required ones as plain words. */
  optional?: string[];
}

const HABITS: Partial<Record<ToolName, Habit>> = {
  browser_navigate: { aliases: ['open', 'goto'] },
  browser_navigate_back: { aliases: ['back'] },
  browser_snapshot: { optional: ['target'] },
  browser_extract: { optional: ['target'] },
  browser_find: { optional: ['text'] },
  browser_type: { aliases: ['fill'] },
  browser_select_option: { aliases: ['select'] },
  browser_press_key: { aliases: ['press'] },
  browser_mouse_wheel: { optional: ['deltaX', 'deltaY'] },
  browser_file_upload: { aliases: ['upload'], optional: ['paths'] },
  browser_drop: { optional: ['paths'] },
  browser_handle_dialog: { aliases: ['dialog'], optional: ['promptText'] },
  browser_wait_for: { aliases: ['wait'], optional: ['text'] },
  browser_tabs: { optional: ['index', 'url'] },
  browser_take_screenshot: { aliases: ['screenshot'], optional: ['filename'] },
  browser_evaluate: { aliases: ['eval'], optional: ['target'] },
  browser_pdf_save: { optional: ['filename'] },
  browser_storage_state: { optional: ['filename'] },
  browser_session: { optional: ['name'] },
  site_recall: { aliases: ['recall'], optional: ['url'] },
  site_propose: { aliases: ['propose'], optional: ['text'] },
  site_run: { aliases: ['run'], optional: ['values'] },
};

export interface Verb {
  tool: Tool;
  name: string;
  aliases: string[];
}

interface Arguments {
  fields: Map<string, Field>;
  required: string[];
  optional: string[];
}

const dashed = (name: string): string => name.replace(/_|(?=[A-Z])/g, '-').toLowerCase();

const habitOf = ({ name }: Tool): Habit => HABITS[name as ToolName] ?? {};

function verbOf(tool: Tool): Verb {
  const bare = tool.name.replace(/^browser_/, '');
  const name = dashed(bare);
  // Results name the tools as MCP lists them.
  const aliases = new Set([...(habitOf(tool).aliases ?? []), tool.name, bare].filter((alias) => alias !== name));
  return { tool, name, aliases: [...aliases] };
}

export const allVerbs = (): Verb[] => toolsFor(TOOL_GROUPS).map(verbOf);

export function argumentsOf({ tool }: Verb): Arguments {
  const { properties = {}, required = [] } = fieldSchema.parse(tool.input.toJSONSchema({ io: 'input' }));
  return { fields: new Map(Object.entries(properties)), required, optional: habitOf(tool).optional ?? [] };
}

export function usageOf(verb: Verb): string {
  const { fields, required, optional } = argumentsOf(verb);
  const wordFor = (name: string): string => {
    const field = fields.get(name) ?? {};
    const each = field.items?.required ?? [];
    if (field.type === 'boolean') return 'yes|no';
    if (field.type === 'object') return 'KEY=VALUE…';
    if (field.items?.type === 'object') return each.length > 1 ? `${each.join(' ').toUpperCase()}…` : 'JSON';
    return `${dashed(name).toUpperCase()}${takesMany(field) ? '…' : ''}`;
  };
  return [verb.name, ...required.map(wordFor), ...optional.map((name) => `[${wordFor(name)}]`)].join(' ');
}

/** Gives each of the plain words to an argument that no option has set. Returns the words that are left. */
function placeWords({ fields, required, optional }: Arguments, words: string[], given: Map<string, unknown>): string[] {
  const left = [...words];
  // As in `screenshot e14`, which names no file.
  const isOfElement = required.length === 0 && fields.has('target') && isRef(words[0] ?? '');
  for (const name of [...new Set([...(isOfElement ? ['target'] : required), ...optional])].filter(
    (each) => !given.has(each),
  )) {
    const field = fields.get(name) ?? {};
    const [next] = left;
    if (next === undefined) break;
    if (isNumeric(field) && !isNumber(next) && optional.includes(name)) continue;
    // Other browser commands take `wait 2000` for a time, and a page may well show that number.
    if (name === 'text' && fields.has('time') && isNumber(next))
      throw new UsageError('A number could be a time or a text. Give --time SECONDS, or --text.');
    given.set(name, argumentOf(name, field, left.splice(0, takesMany(field) ? left.length : 1)));
  }
  return left;
}

/** Gives `command` the verb's options. Returns a function from its plain words to the tool's arguments. */
export function takeArguments(command: Command, verb: Verb): (words: string[]) => Record<string, unknown> {
  const takes = argumentsOf(verb);
  const options = [...takes.fields].map(([name, field]) => {
    // The options of `browser` itself count anywhere on the line.
    const isTaken = command.parent?.options.some(({ long }) => long === `--${dashed(name)}`);
    const long = isTaken ? `${verb.name}-${dashed(name)}` : dashed(name);
    const about = [field.description, (field.items ?? field).enum?.join(', ')].filter(Boolean).join('. ');
    const option = new Option(field.type === 'boolean' ? `--${long}` : `--${long} <value>`, about);
    command.addOption(option);
    if (field.type === 'boolean') command.addOption(new Option(`--no-${long}`).hideHelp());
    else option.argParser(collect);
    return { name, field, option };
  });
  const switches = options.flatMap(({ option }) => (option.isBoolean() ? (option.long ?? []) : []));
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (words) => parseOptions(joinSwitches(words, switches));
  return (words) => {
    const given = new Map<string, unknown>();
    for (const { name, field, option } of options) {
      const value: boolean | string[] | undefined = command.getOptionValue(option.attributeName());
      if (Array.isArray(value) && value.length > 1 && !takesMany(field))
        throw new UsageError(`Give ${option.long} only once.`);
      if (value !== undefined) given.set(name, Array.isArray(value) ? argumentOf(name, field, value) : value);
    }
    if (placeWords(takes, words, given).length > 0)
      throw new UsageError(`Too many words for \`${usageOf(verb)}\`. Put quotes around a text that has spaces.`);
    const missing = takes.required.find((name) => !given.has(name));
    if (missing) throw new UsageError(`${dashed(missing).toUpperCase()} is missing from \`${usageOf(verb)}\`.`);
    return Object.fromEntries(given);
  };
}
