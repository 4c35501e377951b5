// On Windows, npm and pnpm install a command as a batch file. cmd.exe would parse the arguments twice, and cut them at
// a line break or at 8,191 characters, so what the file runs is started directly.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const TARGET =
  /^.*?(?<node>(?:"%_prog%"|\bnode(?:\.exe")?) +(?<flags>(?:-\S+ +)*))?"%~?dp0%?\\(?<file>[^"]+)" +%\*\s*$/m;

/** The program and its first arguments. `folders` are searched for Node, since the CLI may need a newer one than ours. */
export function commandOf(path: string, folders: string[]): [string, ...string[]] {
  const { node, flags = '', file } = (path.endsWith('.cmd') && TARGET.exec(readFileSync(path, 'utf8'))?.groups) || {};
  const target = file && join(dirname(path), file);
  if (!target || !existsSync(target)) return [path];
  if (!node) return [target.endsWith('.exe') ? target : path];
  const program = [dirname(path), ...folders].map((folder) => join(folder, 'node.exe')).find(existsSync);
  return [program ?? process.execPath, ...flags.split(' ').filter(Boolean), target];
}
