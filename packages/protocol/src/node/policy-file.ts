import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync } from 'node:fs';
import { type Policy, parsePolicy, policySchema } from '@sitelore/gates';
import { messageOf, SiteloreError } from '../errors.js';
import { decodeText } from './files.js';

const MAX_POLICY_BYTES = 8 * 1024;

/** Reads policy.json. It widens what agents may do, so only a file that the owner alone could have written counts. */
export function readPolicy(path: string): Policy {
  const refuse = (cause: string, fix: string): SiteloreError =>
    new SiteloreError('policy_refused', `${path} is refused: ${cause}`, fix);
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return policySchema.parse({});
  if (entry.isSymbolicLink() || (entry.isFile() && entry.nlink > 1))
    throw refuse('it is a link.', 'Put a plain file in its place.');
  if (!entry.isFile()) throw refuse('it is not a file.', 'Put a plain file in its place.');
  if (process.getuid && entry.uid !== process.getuid())
    throw refuse('it belongs to another user.', 'Replace it with a file of your own.');

  const file = openSync(path, constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0));
  try {
    const { mode, size } = fstatSync(file);
    if (process.getuid && (mode & 0o177) !== 0)
      throw refuse(`its mode is 0${(mode & 0o777).toString(8)}, wider than 0600.`, 'Run chmod 600 on it.');
    if (size > MAX_POLICY_BYTES) throw refuse('it is over 8 KB.', 'Shorten it.');
    const text = decodeText(readFileSync(file));
    try {
      return parsePolicy(text);
    } catch (error) {
      throw refuse('it is malformed.', messageOf(error));
    }
  } finally {
    closeSync(file);
  }
}

/** What is in force in a line, or why the file is refused. */
export function describePolicy(path: string): string {
  try {
    const { allow, deny, sites, upload } = readPolicy(path);
    const lists = { allows: allow, denies: deny, 'stays on': sites ?? [], 'uploads from': upload.directories };
    const clauses = Object.entries(lists).flatMap(([verb, list]) =>
      list.length > 0 ? `${verb} ${list.join(', ')}` : [],
    );
    return `${clauses.length > 0 ? `${clauses.join('; ')}; other` : 'all'} actions with consequences ask first (${path})`;
  } catch (error) {
    return messageOf(error);
  }
}
