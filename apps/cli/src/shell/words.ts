// From the words of a command line to a tool's argument, by the argument's JSON Schema. What does not fit is passed on
// as it is, for the tool's own schema to refuse.
import * as z from 'zod';
import { UsageError } from '../output.js';

export const fieldSchema = z.object({
  type: z.string().optional().catch(undefined),
  description: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  get items() {
    return fieldSchema.optional();
  },
  get properties() {
    return z.record(z.string(), fieldSchema).optional();
  },
});
export type Field = z.output<typeof fieldSchema>;

const TRUTHS = new Map([
  ...['true', 'yes', 'accept'].map((word) => [word, true] as const),
  ...['false', 'no', 'dismiss'].map((word) => [word, false] as const),
]);

export const truthOf = (word = ''): boolean | undefined => TRUTHS.get(word.toLowerCase());
export const isRef = (word: string): boolean => /^@?e\d+$/.test(word);
export const takesMany = ({ type }: Field): boolean => type === 'array' || type === 'object';
export const isNumber = (word: string): boolean => /^-?(?:\d+|\d*\.\d+)$/.test(word);
export const isNumeric = ({ type }: Field): boolean => type === 'number' || type === 'integer';

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UsageError(`${name} is not valid JSON. If the shell removed its quotes, give it through --stdin.`);
  }
}

function scalarOf(name: string, field: Field, word: string): unknown {
  if (isNumeric(field) && isNumber(word)) return Number(word);
  if (field.type === 'boolean') return truthOf(word) ?? word;
  // Other browser commands write a ref as @e14.
  return field.type === 'string' && /target$/i.test(name) && isRef(word) ? word.replace('@', '') : word;
}

/** `KEY=VALUE` words. A key that is repeated makes a list. */
function objectOf(name: string, { properties }: Field, words: string[]): unknown {
  const values = new Map<string, unknown[]>();
  for (const word of words) {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (key === undefined || value === undefined) throw new UsageError(`Give ${name} as KEY=VALUE, or as JSON.`);
    values.set(key, [...(values.get(key) ?? []), scalarOf(key, properties?.[key] ?? {}, value)]);
  }
  return Object.fromEntries([...values].map(([key, list]) => [key, list.length === 1 ? list[0] : list]));
}

/** The words of each item's required properties in turn, such as TARGET VALUE TARGET VALUE. */
function itemsOf(name: string, { properties, required = [] }: Field, words: string[]): unknown[] {
  if (required.length < 2) throw new UsageError(`Give ${name} as a JSON list.`);
  if (words.length % required.length > 0)
    throw new UsageError(`Give ${name} as ${required.join(' ').toUpperCase()} for each, or as a JSON list.`);
  return Array.from({ length: words.length / required.length }, (_, item) =>
    Object.fromEntries(
      required.map((key, at) => [
        key,
        scalarOf(key, properties?.[key] ?? {}, words[item * required.length + at] ?? ''),
      ]),
    ),
  );
}

export function argumentOf(name: string, field: Field, words: string[]): unknown {
  const [first = ''] = words;
  if (!takesMany(field)) return scalarOf(name, field, first);
  const { items = {} } = field;
  if (field.type === 'array' && items.type !== 'object') return words.map((word) => scalarOf(name, items, word));
  if (words.length === 1 && /^\s*[[{]/.test(first)) return parseJson(name, first);
  return field.type === 'object' ? objectOf(name, field, words) : itemsOf(name, items, words);
}

/** `--accept false` means `--no-accept`. Left alone, it would turn the switch on, and `false` would be another argument. */
export function joinSwitches(words: string[], switches: string[]): string[] {
  const joined: string[] = [];
  const left = [...words];
  for (let word = left.shift(); word !== undefined; word = left.shift()) {
    if (word === '--') return [...joined, word, ...left];
    const [, flag = '', attached] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const truth = switches.includes(flag) ? truthOf(attached ?? left[0]) : undefined;
    if (truth !== undefined && attached === undefined) left.shift();
    joined.push(truth === undefined ? word : truth ? flag : flag.replace('--', '--no-'));
  }
  return joined;
}
