import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as z from 'zod';
import { SiteloreError } from '../errors.js';
import { describeIssues } from '../tools/index.js';
import { decodeText } from './files.js';
import { expandHome, type HomePaths, homePaths } from './home.js';

const MAX_CONFIG_BYTES = 64 * 1024;

const configSchema = z.strictObject({
  version: z.literal(1).default(1),
  /** An extra folder of notes, which is only read. */
  notesFolder: z.string().min(1).optional(),
  /** Whether outside MCP clients are given the person's profile. */
  shareProfile: z.boolean().default(false),
  /** Whether a client with the `sessions` tools must give a `why` with every call. */
  requireWhy: z.boolean().default(false),
  /** The one port on which the daemon may listen, in place of the usual ones. */
  port: z.int().min(1024).max(65_535).optional(),
  /** How long a download is kept. */
  downloadDays: z.number().min(1).max(3_650).default(14),
  /** How long a daemon with no visible browser and no client stays. */
  idleSeconds: z.number().min(1).max(86_400).default(120),
});
export type Config = z.output<typeof configSchema>;

const keyByLowerCase = new Map(Object.keys(configSchema.shape).map((key) => [key.toLowerCase(), key]));

export function readConfig(paths: HomePaths = homePaths()): Config {
  const refuse = (cause: string): SiteloreError =>
    new SiteloreError('bad_config', `${paths.config} ${cause}.`, 'Correct the file, or remove it to use the defaults.');
  const stat = statSync(paths.config, { throwIfNoEntry: false });
  if (!stat) return configSchema.parse({});
  if (!stat.isFile() || stat.size > MAX_CONFIG_BYTES) throw refuse('is not a file of at most 64 KB');

  const text = decodeText(readFileSync(paths.config));
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors[0])
    throw refuse(
      `is not JSON: ${printParseErrorCode(errors[0].error)} on line ${text.slice(0, errors[0].offset).split('\n').length}`,
    );
  if (typeof json !== 'object' || json === null || Array.isArray(json)) throw refuse('must hold one JSON object');

  const parsed = configSchema.safeParse(
    Object.fromEntries(
      Object.entries(json).map(([key, value]) => [keyByLowerCase.get(key.toLowerCase()) ?? key, value]),
    ),
  );
  if (!parsed.success) throw refuse(`is not valid: ${describeIssues(parsed.error)}`);
  const { notesFolder } = parsed.data;
  return {
    ...parsed.data,
    notesFolder:
      notesFolder && (notesFolder.startsWith('~') ? expandHome(notesFolder) : resolve(paths.root, notesFolder)),
  };
}
