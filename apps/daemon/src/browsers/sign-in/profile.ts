// What a profile needs so that a sign-in made in it by hand is still there when an agent gets it.
import { readlinkSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { isRunning, readDisposable, writePrivateFile } from '@sitelore/home';
import { SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';

/** Whoever opens a Chromium profile gives these. Cookies that were encrypted with another store's key are dropped. */
export const PROFILE_FLAGS = [
  '--password-store=basic',
  '--no-first-run',
  '--no-default-browser-check',
  '--hide-crash-restore-bubble',
];

/** It is there once the person has signed in, and names the process that has the profile for as long as they are at it. */
const markSchema = z.object({ version: z.literal(1), pid: z.int().positive().optional() });
const markIn = (profile: string): string => join(profile, 'sitelore-sign-in.json');

export const markSignIn = (profile: string, pid: number | undefined): void =>
  writePrivateFile(markIn(profile), JSON.stringify({ version: 1, pid }));

export function refuseDuringSignIn(profile: string): void {
  const pid = readDisposable(markIn(profile), markSchema)?.pid;
  if (pid && isRunning(pid))
    throw new SiteloreError(
      'busy',
      'The person has this profile open to sign in.',
      `Try again once they have quit that browser. If none is open, they can delete ${markIn(profile)}.`,
    );
}

/** Loading the last run's tabs again could repeat what they did. */
export function dropSavedTabs(profile: string): void {
  for (const name of ['Sessions', 'Sessions_Encrypted'])
    rmSync(join(profile, 'Default', name), { recursive: true, force: true });
}

/** Many sign-ins are cookies with no expiry, which Chromium keeps only if it is to restore its tabs. */
export function keepSignIn(profile: string): string[] {
  if (!readDisposable(markIn(profile), markSchema)) return [];
  dropSavedTabs(profile);
  return ['--restore-last-session'];
}

/**
 * Closing the last window, unlike quitting, heeds that setting and not the flag. Elsewhere than on Linux, Chromium guards
 * the setting against other programs. Returns the function that sets it back.
 */
export function keepSignInAtClose(profile: string): () => void {
  const file = join(profile, 'Default', 'Preferences');
  const read = () => readDisposable(file, z.looseObject({ session: z.looseObject({}).optional() }));
  const before = read()?.session;
  function set(session: object | undefined): void {
    const all = process.platform === 'linux' && read();
    if (all) writePrivateFile(file, JSON.stringify({ ...all, session }));
  }
  set({ ...before, restore_on_startup: 1 });
  return () => set(before);
}

/** A second Chromium would hand its page to the first, and exit as if the person had finished. */
export function isOpenElsewhere(profile: string): boolean {
  const isWindows = process.platform === 'win32';
  try {
    // Windows refuses this while a browser holds the file.
    if (isWindows) rmSync(join(profile, 'lockfile'), { force: true });
    const [, host, pid] = (!isWindows && /^(.*)-(\d+)$/.exec(readlinkSync(join(profile, 'SingletonLock')))) || [];
    return host === hostname() && isRunning(Number(pid));
  } catch {
    return isWindows;
  }
}
