import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type HomePaths, readDisposable, writePrivateFile } from '@sitelore/home';
import { type Engine, type LaunchSettings, SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import type { Place } from '../place.js';
import { putSavedTabsBack, refuseIfOpenElsewhere, setSavedTabsAside } from '../sign-in/profile.js';

const preferences = z.looseObject({ download: z.unknown().optional() });
const FIREFOX_MARK = 'sitelore-profile';

export const removeFolder = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/** The browser that a client's flags ask for. */
export class ClientPlace implements Place {
  readonly profile: string;
  readonly downloads: string;
  readonly flags: string[];
  private readonly folder: string;
  /** Where the profile of --user-data-dir saved its downloads before we opened it. */
  private before: z.output<typeof preferences> | undefined;

  constructor(
    paths: HomePaths,
    readonly id: string,
    readonly engine: Engine,
    readonly headless: boolean,
    readonly launch: LaunchSettings,
  ) {
    this.folder = join(paths.browsers, id);
    this.profile = launch.userDataDir ?? join(this.folder, 'profile');
    this.downloads = paths.downloads;
    // Playwright encrypts a profile's cookies with this stand-in on macOS, and without it Chromium would drop them.
    this.flags = launch.userDataDir || launch.isolated ? ['--use-mock-keychain'] : [];
  }

  private get preferencesFile(): string {
    return join(this.profile, 'Default', 'Preferences');
  }

  beforeLaunch(): void {
    if (!this.launch.userDataDir) return;
    if (this.engine === 'firefox') this.claimForFirefox();
    else this.borrowForChromium();
  }

  /** Leaves nothing of an isolated browser, and the person's own folder set as it was. */
  afterClose(): void {
    const now = this.before && readDisposable(this.preferencesFile, preferences);
    if (now) writePrivateFile(this.preferencesFile, JSON.stringify({ ...now, download: this.before?.download }));
    if (this.before) putSavedTabsBack(this.profile);
    this.before = undefined;
    if (this.launch.isolated || this.launch.userDataDir) removeFolder(this.folder);
  }

  /** The person's tabs must not be lost, nor load before the origins and blocked sites are in force. */
  private borrowForChromium(): void {
    refuseIfOpenElsewhere(this.profile);
    if (this.before) return;
    setSavedTabsAside(this.profile);
    this.before = readDisposable(this.preferencesFile, preferences) ?? {};
  }

  /** Driving Firefox takes settings that stay in the profile. */
  private claimForFirefox(): void {
    const names = existsSync(this.profile) ? readdirSync(this.profile) : [];
    if (names.length > 0 && !names.includes(FIREFOX_MARK))
      throw new SiteloreError(
        'unsupported',
        `${this.profile} was not made by Sitelore, and opening it in Firefox would change its settings for good.`,
        'Give --user-data-dir an empty folder, and bring the sign-ins with --storage-state.',
      );
    writePrivateFile(join(this.profile, FIREFOX_MARK), '');
  }
}
