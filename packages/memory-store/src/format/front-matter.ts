import { scrubLine } from '@sitelore/scrubber';
import { parse } from 'yaml';
import { MemoryError } from '../errors.js';

const MAX_FRONT_MATTER_CHARS = 16 * 1024;
/** YAML pasted between the rules may bring its own opening marker. */
const OPENING = /^\s*---[ \t]*\n(?:---[ \t]*\n(?=[\w-]+:[\s\S]*\n---))?/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$\n?/m;
const isMapping = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value);

const broken = (what: string, nextStep: string) => new MemoryError('invalid_file', what, nextStep);

/** `header + body` is the content; `yaml` is what lies between the header's two rules. */
export function splitFrontMatter(content: string): { header: string; yaml: string; body: string } {
  const start = OPENING.exec(content)?.[0].length;
  if (start === undefined) return { header: '', yaml: '', body: content };
  const closing = CLOSING.exec(content.slice(start));
  if (!closing) throw broken('The front matter is never closed.', 'End it with a line of three hyphens.');
  const end = start + closing.index + closing[0].length;
  return { header: content.slice(0, end), yaml: content.slice(start, start + closing.index), body: content.slice(end) };
}

/**
 * The fields of some front matter, with `metadata` folded in. Keys lose their case, separators and `sitelore-`
 * prefix, so `Exact_Host` and `sitelore-exact-host` are one field. Every scalar is a string.
 */
export function readFields(yaml: string): Map<string, unknown> {
  if (yaml.length > MAX_FRONT_MATTER_CHARS) {
    throw new MemoryError('too_large', 'The front matter is over 16 KB.', 'Move long text below it.');
  }
  const top = parseOwnLayout(yaml) ?? parseYaml(yaml) ?? {};
  if (!isMapping(top)) throw broken('The front matter is not a list of fields.', 'Write each as "name: value".');
  const entries: [string, unknown][] = Object.entries(top);
  const metadata = entries.find(([key]) => key.toLowerCase() === 'metadata')?.[1];
  // Other programs keep their own keys in `metadata`, and theirs may mean something else.
  const ours = Object.entries(isMapping(metadata) ? metadata : {}).filter(([key]) =>
    /^sitelore[-_]|^(domains|triggers)$/i.test(key),
  );
  const filled = [...ours, ...entries].filter(([, value]) => value !== '' && value !== null);
  return new Map(filled.map(([key, value]) => [key.toLowerCase().replace(/^sitelore|[-_ ]/g, ''), value]));
}

function parseYaml(yaml: string): unknown {
  try {
    // The blank line stands for the opening rule, so that an error's line number is the file's.
    // Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    return parse(`\n${yaml.replaceAll('\u00a0', ' ')}`, { schema: 'failsafe', logLevel: 'error', maxAliasCount: 20 });
  } catch (error) {
    const [cause = ''] = (error instanceof Error ? error.message : '').split(/:?\n/);
    throw broken(
      `The front matter is not valid YAML: ${scrubLine(cause, 160)}.`,
      'Indent with spaces, and quote a value that holds ": " or starts with "*".',
    );
  }
}

/** Reads the layout that `writeFrontMatter` makes. A YAML parser takes seconds over ten thousand files. */
function parseOwnLayout(yaml: string): object | undefined {
  const match = /^name: (".*")\ndescription: (".*")\nmetadata:\n((?: {2}sitelore-[a-z-]+: ".*"\n)+)$/.exec(yaml);
  if (!match) return undefined;
  try {
    const pairs = [...(match[3] ?? '').matchAll(/(sitelore-[a-z-]+): (".*")/g)];
    const metadata = Object.fromEntries(pairs.map(([, key, value]) => [key, JSON.parse(value ?? '')]));
    return { name: JSON.parse(match[1] ?? ''), description: JSON.parse(match[2] ?? ''), metadata };
  } catch {
    return undefined;
  }
}

/** A JSON string is a YAML string, once the characters that YAML forbids or takes for line breaks are escaped. */
const quote = (value: string): string =>
  JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export function writeFrontMatter(name: string, description: string, ours: Record<string, string | undefined>): string {
  const metadata = Object.entries(ours).map(([key, value]) => (value ? `  sitelore-${key}: ${quote(value)}\n` : ''));
  return `---\nname: ${quote(name)}\ndescription: ${quote(description)}\nmetadata:\n${metadata.join('')}---\n`;
}
