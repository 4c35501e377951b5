import type { z } from 'zod';
import { GatesError } from './errors.js';
import { type Policy, policySchema } from './policy.js';
import { ALLOWABLE_CATEGORIES, categorySchema } from './rules.js';

export const MAX_POLICY_BYTES = 8192;

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;
const COMMENT = new RegExp(String.raw`(${STRING})|(?://|#)[^\n]*|/\*[^]*?\*/|[\ufeff\u00a0]`, 'g');
const TRAILING_COMMA = new RegExp(String.raw`(${STRING})|,(?=\s*[}\]])`, 'g');
const KEY = new RegExp(String.raw`(${STRING})(\s*:)?`, 'g');
const EXAMPLE = 'A policy looks like {"allow": ["form_submit"], "upload": {"directories": ["/home/me/Documents"]}}.';

/** Quoted and in ASCII, since an error ends up in a terminal. */
const quote = (value: unknown): string => printable((JSON.stringify(value) ?? 'nothing').slice(0, 80));
const printable = (text: string): string =>
  text.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

const byteLength = (text: string): number =>
  encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replace(/%../g, '.').length;

/** Blanks what JSON does not allow, keeping positions so that a syntax error can name its line. */
const blank = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (all, string?: string) => string ?? all.replace(/[^\n]/g, ' '));

function readJson(text: string): unknown {
  if (text.includes('\0'))
    throw new GatesError('policy_malformed', 'The policy is not UTF-8 text.', 'Save it as UTF-8.');
  const json = blank(blank(text.replace(/\r\n?/g, '\n'), COMMENT), TRAILING_COMMA);
  // A write that failed must not quietly drop `deny` and `sites`.
  if (json.trim() === '') throw new GatesError('policy_malformed', 'The policy is empty.', 'Write {} for the default.');
  try {
    const value: unknown = JSON.parse(json);
    refuseRepeatedKeys(json);
    return value;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const position = /position (\d+)/.exec(error.message)?.[1];
    const where = position ? ` on line ${json.slice(0, Number(position)).split('\n').length}` : '';
    const cause = /[“”]/.test(json) ? 'it has curly quotes' : printable(error.message.replace(/\s+/g, ' '));
    throw new GatesError('policy_malformed', `The policy is not valid JSON${where}: ${cause}.`, EXAMPLE);
  }
}

/** JSON.parse keeps the last of two `deny` lists and drops the other in silence. */
function refuseRepeatedKeys(json: string): void {
  const seen = new Set<string>();
  for (const [, string = '', colon] of json.matchAll(KEY)) {
    if (!colon) continue;
    const key = foldName(String(JSON.parse(string)));
    if (seen.has(key)) throw new GatesError('policy_invalid', `The policy has ${quote(key)} twice.`, 'Keep one.');
    seen.add(key);
  }
}

const foldName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

function foldNames(value: unknown, key = '', depth = 0): unknown {
  if (typeof value === 'string') return key === 'allow' || key === 'deny' ? foldName(value) : value.trim();
  if (typeof value !== 'object' || value === null || depth > 3) return value;
  if (Array.isArray(value)) return value.map((item) => foldNames(item, key, depth + 1));
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name]) => name !== '$schema')
      .map(([name, item]) => [foldName(name), foldNames(item, foldName(name), depth + 1)]),
  );
}

function explain(issue: z.core.$ZodIssue): [what: string, nextStep: string] {
  const place = issue.path.filter((part) => typeof part === 'string').join('.');
  if (issue.code === 'unrecognized_keys') {
    const known = place ? `"${place}" takes only "directories".` : 'The settings are allow, deny, sites and upload.';
    return [`The policy has an unknown setting, ${quote(issue.keys[0])}.`, known];
  }
  const subject = `${quote(issue.input)} in the policy${place ? `'s "${place}"` : ''}`;
  if (issue.code === 'invalid_type') {
    return [`${subject} should be ${issue.expected === 'array' ? 'a list' : `a JSON ${issue.expected}`}.`, EXAMPLE];
  }
  if (place !== 'allow' && place !== 'deny') return [`${subject} ${issue.message}.`, 'Correct or remove it.'];
  return categorySchema.safeParse(issue.input).success
    ? [`${subject} can never be allowed.`, 'Remove it.']
    : [`${subject} is not a category.`, `Choose from ${ALLOWABLE_CATEGORIES.join(', ')}.`];
}

/** Reads `policy.json` as people save it: BOM, CRLF, comments, trailing commas, any letter case. Throws `GatesError`. */
export function parsePolicy(text: string): Policy {
  if (text.length > MAX_POLICY_BYTES || byteLength(text) > MAX_POLICY_BYTES) {
    throw new GatesError('policy_too_large', 'The policy is over 8 KB.', 'Shorten it.');
  }
  const result = policySchema.safeParse(foldNames(readJson(text)), { reportInput: true });
  if (result.success) return result.data;
  const [what, nextStep] = result.error.issues.map(explain)[0] ?? ['The policy is invalid.', EXAMPLE];
  throw new GatesError('policy_invalid', what, nextStep);
}
