// Each tool as a command. Its required arguments are words in the order of their declaration, and any is an option too.
import { TOOL_GROUPS, type Tool, type ToolName, toolsFor } from '@sitelore/protocol';
import { type Command, Option } from 'commander';
import { collect, UsageError } from '../output.js';
import { argumentOf, type Field, fieldSchema, isNumber, isNumeric, takesMany } from './words.js';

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
  browser_session: { optional: ['name'] },
  site_recall: { aliases: ['recall'], optional: ['url'] },
  site_propose: { aliases: ['propose'], optional: ['text'] },
  site_run: { aliases: ['run'], optional: ['values'] },
};

export interface Verb {
  tool: Tool;
  name: string;
  aliases: string[];
  fields: Map<string, Field>;
  required: string[];
  optional: string[];
}

const dashed = (name: string): string => name.replace(/_|(?=[A-Z])/g, '-').toLowerCase();

function verbOf(tool: Tool): Verb {
  const { properties = {}, required = [] } = fieldSchema.parse(tool.input.toJSONSchema({ io: 'input' }));
  const { aliases = [], optional = [] } = HABITS[tool.name as ToolName] ?? {};
  const bare = tool.name.replace(/^browser_/, '');
  const name = dashed(bare);
  // Results name the tools as MCP lists them.
  const others = new Set([...aliases, tool.name, bare].filter((alias) => alias !== name));
  return { tool, name, aliases: [...others], fields: new Map(Object.entries(properties)), required, optional };
}

let verbs: Verb[] | undefined;
export function allVerbs(): Verb[] {
  verbs ??= toolsFor(TOOL_GROUPS).map(verbOf);
  return verbs;
}

export function usageOf({ fields, required, optional }: Verb): string {
  const wordFor = (name: string): string => {
    const field = fields.get(name) ?? {};
    const each = field.items?.required ?? [];
    if (field.type === 'boolean') return 'yes|no';
    if (field.type === 'object') return 'KEY=VALUE…';
    if (field.items?.type === 'object') return each.length > 1 ? `${each.join(' ').toUpperCase()}…` : 'JSON';
    return `${dashed(name).toUpperCase()}${takesMany(field) ? '…' : ''}`;
  };
  return [...required.map(wordFor), ...optional.map((name) => `[${wordFor(name)}]`)].join(' ');
}

/** Gives each of the plain words to an argument that no option has set. */
function placeWords(verb: Verb, words: string[], given: Map<string, unknown>): void {
  const left = [...words];
  for (const name of [...verb.required, ...verb.optional].filter((each) => !given.has(each))) {
    const field = verb.fields.get(name) ?? {};
    const [next] = left;
    if (next === undefined) return;
    if (isNumeric(field) && !isNumber(next) && verb.optional.includes(name)) continue;
    given.set(name, argumentOf(name, field, left.splice(0, takesMany(field) ? left.length : 1)));
  }
  if (left.length > 0)
    throw new UsageError(
      `Too many words for \`${`${verb.name} ${usageOf(verb)}`.trim()}\`. Put quotes around a text that has spaces.`,
    );
}

/** Gives `command` the verb's options. Returns a function from its plain words to the tool's arguments. */
export function takeArguments(command: Command, verb: Verb): (words: string[]) => Record<string, unknown> {
  const options = [...verb.fields].map(([name, field]) => {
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
  return (words) => {
    const given = new Map<string, unknown>();
    for (const { name, field, option } of options) {
      const value: boolean | string[] | undefined = command.getOptionValue(option.attributeName());
      if (Array.isArray(value) && value.length > 1 && !takesMany(field))
        throw new UsageError(`Give ${option.long} only once.`);
      if (value !== undefined) given.set(name, Array.isArray(value) ? argumentOf(name, field, value) : value);
    }
    placeWords(verb, words, given);
    const missing = verb.required.find((name) => !given.has(name));
    if (missing)
      throw new UsageError(`${dashed(missing).toUpperCase()} is missing from \`${verb.name} ${usageOf(verb)}\`.`);
    return Object.fromEntries(given);
  };
}
