import { readFileSync, statSync } from 'node:fs';
import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import * as z from 'zod';
import { RunnerError } from './errors.js';
import type { Environment } from './types.js';

const MAX_SETTINGS_BYTES = 4 * 1024 * 1024;

export const table = z.record(z.string(), z.unknown());

function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parseJsonc(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new Error('not JSON');
  return value ?? {};
}

/**
 * The part of a CLI's own settings (JSON with comments, or TOML) that the schema names. A missing file reads as empty.
 * A broken one is refused, because going on without it could send the conversation to another provider.
 */
export function readSettings<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat) return schema.parse({});
  const isToml = path.endsWith('.toml');
  const refuse = (cause: string): RunnerError =>
    new RunnerError('launch_refused', `${path} ${cause}.`, 'Correct the file, and try again.');
  if (!stat.isFile() || stat.size > MAX_SETTINGS_BYTES) throw refuse('is not a file of at most 4 MB');
  try {
    const text = new TextDecoder().decode(readFileSync(path));
    return schema.parse(isToml ? parseToml(text) : parseJson(text));
  } catch {
    // The parser's own message may quote a line with a key on it.
    throw refuse(`could not be read as ${isToml ? 'TOML' : 'JSON'} settings`);
  }
}

/** The variables that the person's own settings name. */
export const pickVariables = (env: Environment, names: readonly (string | undefined)[]): Environment =>
  Object.fromEntries(names.flatMap((name) => (name && env[name] !== undefined ? [[name, env[name]]] : [])));
