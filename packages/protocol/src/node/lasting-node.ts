import { existsSync, realpathSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/** A folder that is named after a version: `20.11.0_1`, `v20.11.0`, `nodejs-20.11.0`, or a snap's revision. */
const VERSION = /(?<=[\\/])(?:(?:[^\\/]*-)?v?\d+(?:\.\d+)+[^\\/]*|\d+(?:_\d+)?)(?=[\\/])/;

/** Where installers keep a link to the version in use. */
const LINKS: [RegExp, string][] = [
  // Homebrew
  [/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/'],
  // fnm
  [/node-versions([\\/])[^\\/]+[\\/]installation/, 'aliases$1default'],
  // Scoop and snap; mise
  ...['current', 'latest'].map((name): [RegExp, string] => [new RegExp(`^(.*)${VERSION.source}`), `$1${name}`]),
];

/**
 * A path of this Node that outlasts an upgrade, if there is one. `process.execPath` has its links resolved, so it often
 * names a folder that the next upgrade deletes.
 */
export function lastingNode(node = process.execPath, path = process.env.PATH ?? ''): string {
  if (!VERSION.test(node)) return node;
  const linked = LINKS.map(([folder, link]) => node.replace(folder, link)).filter((other) => other !== node);
  // The upgrade has happened under a running process.
  if (!existsSync(node)) return linked.find(existsSync) ?? node;
  const onPath = path.split(delimiter).map((dir) => join(dir, process.platform === 'win32' ? 'node.exe' : 'node'));
  const candidates = [...linked, ...onPath.filter((other) => isAbsolute(other) && !VERSION.test(other))];
  return candidates.find((other) => existsSync(other) && realpathSync(other) === realpathSync(node)) ?? node;
}
