// A write on its way out, and what may be noted of it.
import { type Field, isSecret, type Write } from '@sitelore/gates';
import type { RecordedEvent } from '../format/event.js';
import { MAX_FIELDS, type Reply, type SeenWrite } from '../format/write.js';
import { decoded, isNumber, spells } from '../match/spelling.js';
import { plain } from '../match/traits.js';
import { storedAddress } from '../steps/address.js';
import { partsOf } from '../steps/marks.js';
import { isSecretEntry } from '../steps/privacy.js';

export interface Outgoing extends Pick<Write, 'route' | 'fields'> {
  url: string;
  /** The address of the tab. */
  page: string;
  /** It loads a page, as a form does. */
  isPage?: boolean;
}

/** The site's answer. `status` is 0 if none came, and `body` is there only for a short one in JSON. */
export interface Answer {
  status: number;
  body?: string;
}

/** A write that leaves later than this after an input was sent by a timer. */
const LATE_MS = 900;
const ID_LIKE = /^(?:[1-9]\d*|[\da-f-]{16,})(?:,(?:\d+|[\da-f-]{16,}))*$/i;
const CODE = /^(?:code|err(?:or)?_?code|errno|ret)$/i;
const VERDICT = /^(?:ok|success|true|false|error|fail(?:ed|ure)?|invalid)$/i;
const OUTCOME = /^(?:ok|success|successful|succeeded|saved|valid|status|result|errors?|failed|error_?message)$/i;

export function destinationOf({ route, url }: Outgoing): Pick<SeenWrite, 'method' | 'path' | 'command'> {
  const [, method = '', where = '', command] = /^(\S+) (\S*)(?: \((.*)\))?/s.exec(route) ?? [];
  const { hostname, pathname } = new URL(url);
  return { method, path: where.startsWith(`//${hostname}`) ? `//${hostname}${pathname}` : pathname, command };
}

/** Stands for the name of a field that no recording has seen. */
export const ANY_FIELD = '**';

/** A form numbers its rows, and the numbers are others the next time. */
export const patternOf = (name: string): string => name.slice(0, 200).replace(/\d+/g, '*');

/** An editor wraps a text in markup, and a form changes its line ends. */
const wordsOf = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/<\/?[a-z][^<>]*>|&#?\w+;/g, '')
    .replace(/(?<!\d)[.,]|[.,](?!\d)|[^\p{L}\p{N}.,]/gu, '');

export const fileNameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;

export function isValue({ value: sent }: Field, value: string): boolean {
  if (isNumber(value) && isNumber(sent))
    return Number(sent.replace(',', '.')) === Number(value.replace(',', '.')) || sent.trim() === value.trim();
  return spells(sent, value) || (wordsOf(value) !== '' && wordsOf(sent) === wordsOf(value));
}

/** A page may put marks into a number, and an editor into a text. Any other change makes it another value. */
export function isVerbatim(field: Field, value: string): boolean {
  const isFormatted =
    !/\p{L}{3}/u.test(value) || /<\/?[a-z]|&#?\w+;|\\\W/.test(field.value) || /\d{4}/.test(value.replaceAll(' ', ''));
  return isFormatted ? isValue(field, value) : plain(field.value) === plain(value);
}

export const hasValue = (field: Field, value: string): boolean =>
  isValue(field, value) || plain(field.value).includes(plain(value)) || wordsOf(field.value).includes(wordsOf(value));

function enteredIn(event: RecordedEvent): string[] {
  if (event.action === 'upload') return event.paths.map(fileNameOf);
  if (event.action !== 'fill' && event.action !== 'edit') return [];
  return event.text?.trim() && !isSecretEntry(event.target, event.text) ? [event.text] : [];
}

function chosenIn(event: RecordedEvent): string[] {
  if (event.action === 'navigate') return partsOf(event.to).map(decoded);
  const { name = '', pieces = [], record = [] } = ('target' in event && event.target) || {};
  return [name, ...pieces, ...record].filter(Boolean);
}

/** What a recording keeps of a write that left `delayMs` after the last of `events`. No value is in it that they do not hold already. */
export function seenWriteOf(write: Outgoing, events: readonly RecordedEvent[], delayMs: number): SeenWrite {
  const entered = [...new Set(events.flatMap(enteredIn))].slice(-40);
  const known = [...entered, ...[...new Set(events.flatMap(chosenIn))].slice(-200)];
  const { method, path, command } = destinationOf(write);
  const commands = command?.split(', ') ?? [];
  const fields = write.fields.slice(0, 10 * MAX_FIELDS).flatMap((field): SeenWrite['fields'] => {
    if (field.value.trim() === '' || isSecret(field)) return [];
    const is = field.value.length > 50_000 ? undefined : known.find((text) => isValue(field, text));
    const has = is ? [] : entered.filter((text) => /\p{L}/u.test(text) && hasValue(field, text)).slice(0, 20);
    const holds = commands.includes(field.value) ? 'command' : ID_LIKE.test(field.value) ? 'id' : undefined;
    const noted = {
      name: field.name.slice(0, 200),
      is,
      verbatim: (is !== undefined && isVerbatim(field, is)) || undefined,
      has: has.length > 0 ? has : undefined,
      holds,
    } as const;
    return (is ?? noted.has ?? holds) ? [noted] : [];
  });
  const { origin } = new URL(write.url);
  return {
    method,
    path: path.startsWith('//')
      ? `${/^\/\/[^/]*/.exec(path)}${storedAddress(new URL(write.url).pathname, origin)}`
      : storedAddress(path, origin),
    command,
    fields: [...fields.filter(({ is, has }) => is ?? has), ...fields.filter(({ is, has }) => !(is ?? has))].slice(
      0,
      MAX_FIELDS,
    ),
    isPage: write.isPage || undefined,
    late: delayMs > LATE_MS || undefined,
  };
}

export function jsonOf({ body = '' }: Answer): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

function flagsIn(data: unknown, path: string): [string, string][] {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return [];
  return Object.entries(data).flatMap(([key, value]): [string, string][] => {
    // GraphQL answers for each mutation under its name.
    if (path === '' && CODE.test(key) && typeof value === 'number')
      return [['code', String(value === 0 || value === 200)]];
    if (!OUTCOME.test(key) && key !== 'userErrors')
      return (path === '' && key === 'data') || path === 'data.' ? flagsIn(value, `${path}${path ? '*' : key}.`) : [];
    const name = (path + key).slice(0, 40);
    if (/error|failed/i.test(key))
      return [[name, String(Boolean(value && (typeof value !== 'object' || Object.keys(value).length > 0)))]];
    const isVerdict = VERDICT.test(String(value));
    return isVerdict || (/^(?:ok|success)$/i.test(key) && (value === 0 || value === 1))
      ? [[name, String(value).toLowerCase()]]
      : [];
  });
}

/** What a recording keeps of an answer. */
export function replyOf(answer: Answer): Reply {
  const word = answer.body?.trim().toLowerCase() ?? '';
  const flags = VERDICT.test(word) ? [['body', word]] : flagsIn(jsonOf(answer), '').slice(0, 10);
  return { status: answer.status, ...(flags.length > 0 && { flags: Object.fromEntries(flags) }) };
}
