// The three places in which a flag can be given. The command line wins, and then the environment.
import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Environment, expandHome, readTextFile } from '@sitelore/protocol/node';
import * as z from 'zod';
import { UsageError } from '../output.js';
import { EXPLAINED } from './explained.js';
import { type Flag, optionOf } from './flag.js';
import { HONOURED } from './honoured.js';

const VARIABLE_PREFIX = 'PLAYWRIGHT_MCP_';

const CONFIG_BYTES = 1024 * 1024;
const section = z.record(z.string(), z.unknown());

const FLAGS: [string, Flag][] = Object.entries({ ...HONOURED, ...EXPLAINED });

export interface Given {
  /** Its key in the tables. There is none for a key of the file that neither has. */
  name: string | undefined;
  value: unknown;
  /** As the person wrote it, for messages. */
  label: string;
  /** What a relative path starts from. */
  folder: string;
}

export const pathFrom = (folder: string, path: string): string =>
  path.startsWith('~') ? expandHome(path) : resolve(folder, path);

export function fromCommandLine(flags: object): Given[] {
  const values = new Map<string, unknown>(Object.entries(flags));
  return FLAGS.flatMap(([name, { usage }]) => {
    const value = values.get(name);
    if (!usage || value === undefined) return [];
    const { long = '', negate } = optionOf(usage);
    // Commander gives true for a `--no-` flag that is absent.
    if (negate && value) return [];
    return { name, value, label: value === false && !negate ? `--no-${long.slice(2)}` : long, folder: process.cwd() };
  });
}

export function fromEnvironment(env: Environment): Given[] {
  return FLAGS.flatMap(([name, { usage, variable = name.replace(/[A-Z]/g, '_$&').toUpperCase() }]) => {
    const label = VARIABLE_PREFIX + variable;
    const written = env[label]?.trim();
    if (!usage || !written) return [];
    const isOn = usage.includes('<') ? undefined : z.stringbool().safeParse(written).data;
    return {
      name,
      value: isOn === undefined ? written : isOn !== variable.startsWith('NO_'),
      label,
      folder: process.cwd(),
    };
  });
}

export async function fromConfig(file: string): Promise<Given[]> {
  const written = await readTextFile(file, CONFIG_BYTES);
  const folder = dirname(realpathSync(file));
  const names = new Map(FLAGS.flatMap(([name, { config = [] }]) => config.map((key) => [key, name] as const)));

  function walk(value: unknown, key: string): Given[] {
    const label = key ? `${key} in ${file}` : file;
    const isSection = key === '' || [...names.keys()].some((known) => known.startsWith(`${key}.`));
    if (key && (value === null || key === '$schema')) return [];
    if (!isSection) {
      // A restriction with a misspelt name must not just fall away.
      if (!names.has(key) && /^network\.|(?:allowed|blocked).?origins/i.test(key))
        throw new UsageError(`${label} is not known. Use network.allowedOrigins or network.blockedOrigins.`);
      return [{ name: names.get(key), value, label, folder }];
    }
    const { data } = section.safeParse(value);
    if (!data) throw new UsageError(`${label} is not an object.`);
    // A channel says more than the browser's name, wherever it stands.
    const inOrder = Object.entries(data).sort(([a], [b]) => a.localeCompare(b));
    return inOrder.flatMap(([inner, each]) => walk(each, key ? `${key}.${inner}` : inner));
  }

  let json: unknown;
  try {
    json = JSON.parse(written);
  } catch {
    // The parser's own message would quote the file, which may hold secrets.
    throw new UsageError(`${file} is not JSON. --config takes no INI file, comment or trailing comma.`);
  }
  return walk(json, '');
}

/** This process's variables that stand for flags. */
export const flagVariables = (): Record<string, string> =>
  Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      name.startsWith(VARIABLE_PREFIX) && value ? [[name, value]] : [],
    ),
  );
