import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The shortest waits are minutes long, so the first stored task or timer is moved nearer. The clock is the real one. */
export function bringForward({ home }, kind, changes) {
  const file = join(home, `${kind}.json`);
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  Object.assign(stored[kind][0], changes);
  writeFileSync(`${file}.new`, JSON.stringify(stored));
  renameSync(`${file}.new`, file);
}
