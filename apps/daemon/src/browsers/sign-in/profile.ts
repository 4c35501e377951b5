// What a profile needs so that a sign-in made in it by hand is still there when an agent gets it.
import { existsSync, readlinkSync, renameSync, rmSync } from 'node:fs';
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

const savedTabsIn = (profile: string): string[] =>
  ['Sessions', 'Sessions_Encrypted'].map((name) => join(profile, 'Default', name));
const asideOf = (folder: string): string => `${folder}.before-sitelore`;

/** Loading the last run's tabs again could repeat what they did. */
export function dropSavedTabs(profile: string): void {
  for (const folder of savedTabsIn(profile)) rmSync(folder, { recursive: true, force: true });
}

/** In a folder of the person's, the saved tabs are theirs. Any that are aside already were left by a killed daemon. */
export function setSavedTabsAside(profile: string): void {
  for (const folder of savedTabsIn(profile))
    if (existsSync(folder) && !existsSync(asideOf(folder))) renameSync(folder, asideOf(folder));
  dropSavedTabs(profile);
}

export function putSavedTabsBack(profile: string): void {
  dropSavedTabs(profile);
  for (const folder of savedTabsIn(profile)) if (existsSync(asideOf(folder))) renameSync(asideOf(folder), folder);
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

function isOpenElsewhere(profile: string): boolean {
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

/** A second Chromium would hand its page to the first and exit, and we would have changed the first one's files. */
export function refuseIfOpenElsewhere(profile: string): void {
  if (isOpenElsewhere(profile))
    throw new SiteloreError(
      'busy',
      `Another browser has ${profile} open.`,
      'Quit it, and try again. If none is open, delete SingletonLock in that folder.',
    );
}
