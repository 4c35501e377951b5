import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeIssues, SiteloreError } from '@sitelore/protocol';
import { expandHome } from '@sitelore/protocol/node';
import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import * as z from 'zod';
import { decodeText } from './files.js';
import { type HomePaths, homePaths } from './home.js';

const MAX_CONFIG_BYTES = 64 * 1024;

const configSchema = z.strictObject({
  version: z.literal(1).default(1),
  /** An extra folder of notes, which is only read. */
  notesFolder: z
    .string()
    .min(1)
    .regex(/^\P{Cc}*$/u, 'write each backslash twice')
    .optional(),
  /** Whether outside MCP clients are given the person's profile. */
  shareProfile: z.boolean().default(false),
  /** Whether drafts are made unasked, from what agents do. */
  learn: z.boolean().default(true),
  /** Whether a client with the `sessions` tools must give a `why` with every call. */
  requireWhy: z.boolean().default(false),
  /** The one port on which the daemon may listen, in place of the usual ones. */
  port: z.int().min(1024).max(65_535).optional(),
  /** How long a download is kept. */
  downloadDays: z.number().min(1).max(3_650).optional(),
  /** How long a daemon with no visible browser and no client stays. */
  idleSeconds: z.number().min(1).max(86_400).default(120),
});
export type Config = z.output<typeof configSchema>;

const keyByLowerCase = new Map(Object.keys(configSchema.shape).map((key) => [key.toLowerCase(), key]));

/** People put numbers and switches in quotation marks, and write null for the default. */
function settingOf(key: string, value: unknown): unknown {
  const isQuoted = key !== 'notesFolder' && typeof value === 'string' && /^(?:true|false|[1-9]\d*)$/.test(value);
  return isQuoted ? JSON.parse(value) : (value ?? undefined);
}

export function readConfig(paths: HomePaths = homePaths()): Config {
  const refuse = (cause: string): SiteloreError =>
    new SiteloreError('bad_config', `${paths.config} ${cause}.`, 'Correct the file, or remove it to use the defaults.');
  const stat = statSync(paths.config, { throwIfNoEntry: false });
  if (!stat) return configSchema.parse({});
  if (!stat.isFile() || stat.size > MAX_CONFIG_BYTES) throw refuse('is not a file of at most 64 KB');

  const text = decodeText(readFileSync(paths.config));
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const { error, offset, length } = errors[0];
    const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 40)));
    throw refuse(
      `is not JSON: ${printParseErrorCode(error)} on line ${text.slice(0, offset).split('\n').length}, at ${found}`,
    );
  }
  if (tree && tree.type !== 'object' && tree.type !== 'null') throw refuse('must hold one JSON object');

  const settings = new Map<string, unknown>();
  for (const { children: [name, node] = [] } of tree?.children ?? []) {
    const key = keyByLowerCase.get(String(name?.value).toLowerCase()) ?? String(name?.value);
    const value = settingOf(key, node && getNodeValue(node));
    if (settings.has(key) && settings.get(key) !== value) throw refuse(`has ${key} twice`);
    settings.set(key, value);
  }
  const parsed = configSchema.safeParse(Object.fromEntries(settings));
  if (!parsed.success) throw refuse(`is not valid: ${describeIssues(parsed.error)}`);
  const { notesFolder } = parsed.data;
  return {
    ...parsed.data,
    notesFolder:
      notesFolder && (notesFolder.startsWith('~') ? expandHome(notesFolder) : resolve(paths.root, notesFolder)),
  };
}
