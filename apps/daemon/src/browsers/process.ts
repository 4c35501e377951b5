import type { ChildProcess } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type HomePaths, makePrivateDir, writePrivateFile } from '@sitelore/home';
import type { ManagedPairing } from '@sitelore/protocol';
import type { Environment } from '@sitelore/protocol/node';
import { canonicalZone, screenOf } from './launch/chromium.js';
import { writeOriginRules } from './launch/origin-rules.js';
import type { Place } from './place.js';
import { refuseDuringSignIn } from './sign-in/profile.js';

/** A private copy, so that the pairing key is on no command line and in no shared folder. */
function copyExtension(build: string, extension: string, pairing: ManagedPairing): void {
  rmSync(extension, { recursive: true, force: true });
  makePrivateDir(extension);
  cpSync(build, extension, { recursive: true });
  writePrivateFile(join(extension, 'pairing.json'), JSON.stringify(pairing));
}

interface Folders {
  profile: string;
  downloads: string;
  extension: string;
  /** A second extension, if the place limits the origins. */
  originRules: string | undefined;
}

export const profileOf = (paths: HomePaths, id: string, place: Place | undefined): string =>
  place?.profile ?? join(paths.browsers, id, 'profile');

/** Where a browser's files go: in its place if it has one, and else in the home folder. */
export function prepareFolders(
  build: string,
  paths: HomePaths,
  pairing: ManagedPairing,
  place: Place | undefined,
): Folders {
  const own = join(paths.browsers, pairing.id);
  const extension = join(own, 'extension');
  const profile = profileOf(paths, pairing.id, place);
  refuseDuringSignIn(profile);
  place?.beforeLaunch();
  copyExtension(build, extension, { ...pairing, screen: place && screenOf(place.launch) });
  return {
    profile,
    downloads: place?.downloads ?? paths.downloads,
    extension,
    originRules: place && writeOriginRules(join(own, 'origin-rules'), place.launch),
  };
}

export function environmentOf(place: Place | undefined): Environment {
  const timeZone = place?.launch.timeZone;
  return timeZone ? { TZ: canonicalZone(timeZone) } : {};
}

/** The running program of a managed browser, in a process group of its own. */
export class BrowserProcess {
  readonly exited: Promise<void>;
  hasExited = false;
  /** The end of what it printed, to explain a failure. */
  output = '';

  constructor(protected readonly child: ChildProcess) {
    child.stderr?.on('data', (chunk) => {
      this.output = (this.output + chunk).slice(-600);
    });
    this.exited = new Promise<unknown>((resolve) => child.once('exit', resolve).once('error', resolve)).then(() => {
      this.hasExited = true;
      this.kill();
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** For a browser that has been asked to close. */
  protected async endWithin(ms: number): Promise<void> {
    await Promise.race([this.exited, sleep(ms, undefined, { ref: false })]);
    if (!this.hasExited) this.kill();
    await this.exited;
  }

  /** Ends the process group that we started, helpers included. */
  private kill(): void {
    try {
      // Windows has no groups, and soon gives the id of a process that has ended to another.
      if (process.platform === 'win32') this.child.kill();
      else if (this.pid) process.kill(-this.pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
  }
}
