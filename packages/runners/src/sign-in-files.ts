// A CLI that runs in a home of its own is lent the person's sign-in files. It may refresh a token there, which ends the
// old one, so what it writes must reach the person's file.
import { createHash } from 'node:crypto';
import fs from 'node:fs';

const digestOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** Undefined for a file that is not there. */
export const versionOf = (path: string): string | undefined =>
  fs.statSync(path, { throwIfNoEntry: false })?.isFile() ? digestOf(fs.readFileSync(path)) : undefined;

/** Through a link, the person's other terminals see a refresh at once. */
export function lend(own: string, lent: string): void {
  try {
    // Windows allows a symbolic link only in Developer Mode.
    if (process.platform === 'win32') fs.linkSync(fs.realpathSync(own), lent);
    else fs.symlinkSync(own, lent);
  } catch {
    // It is on another drive, or on one that has no links.
    fs.writeFileSync(lent, fs.readFileSync(own), { mode: 0o600 });
  }
}

/** A CLI that was killed may have written half of a file. */
function isWhole(path: string, bytes: Buffer): boolean {
  try {
    return path.endsWith('.json') ? Boolean(JSON.parse(String(bytes))) : bytes.length > 0;
  } catch {
    return false;
  }
}

/** Keeps a change to a copy, or to a file that took a link's place, unless the person's own has changed as well. */
export function takeBack(own: string, lent: string, version: string): void {
  if (!fs.existsSync(lent) || versionOf(own) !== version) return;
  const bytes = fs.readFileSync(lent);
  // In place, since other turns may have links to it.
  if (digestOf(bytes) !== version && isWhole(own, bytes)) fs.writeFileSync(own, bytes, { flush: true });
}
