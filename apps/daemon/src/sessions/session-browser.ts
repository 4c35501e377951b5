import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makePrivateDir, readDisposable, writePrivateFile } from '@sitelore/home';
import {
  type BrowserChoice,
  type Engine,
  type LaunchSettings,
  refuseFlagsFirefoxLacks,
  type SessionOptions,
} from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import * as z from 'zod';
import type { BidiSocket } from '../browsers/firefox/bidi.js';
import type { DevtoolsPipe } from '../browsers/pipe.js';
import type { Place } from '../browsers/place.js';
import { dropSavedTabs } from '../browsers/sign-in/profile.js';
import { NetworkCapture } from './capture.js';
import { FirefoxSession, refuseWhatFirefoxLacks } from './firefox-session.js';
import type { SessionFolder } from './folder.js';
import { noteLogins } from './logins.js';
import { startTrace } from './trace.js';

const SAVE_MS = 8_000;
const COOKIES_MS = 2_000;

/** A profile opens only in the kind of browser that made it. */
const engineOfProfile = (profile: string): Engine | undefined =>
  existsSync(join(profile, 'Default')) ? 'chromium' : existsSync(join(profile, 'user.js')) ? 'firefox' : undefined;

/** One run of a session's browser: where its files are, and how this run's options are put into effect. */
export class SessionBrowser implements Place {
  readonly id: string;
  readonly session: string;
  readonly engine: Engine;
  readonly profile: string;
  readonly downloads: string;
  readonly headless: boolean;
  readonly launch: LaunchSettings;
  /** Many sign-ins are cookies with no expiry, which the browser keeps only if it is to restore its tabs. */
  readonly flags = ['--restore-last-session'];
  readonly watchesNetwork: boolean | undefined;
  private pipe: DevtoolsPipe | undefined;
  private inFirefox: FirefoxSession | undefined;
  private capture: NetworkCapture | undefined;
  private saveTrace: (() => Promise<void>) | undefined;

  constructor(
    private readonly folder: SessionFolder,
    private readonly options: SessionOptions,
    private readonly isBlocked: (url: string) => boolean,
    choice: BrowserChoice,
  ) {
    const { headed, captureNetwork, trace: _, ...forThisRun } = options;
    this.id = `session-${createHash('sha256').update(folder.dir).digest('hex').slice(0, 16)}`;
    this.session = folder.name;
    this.profile = folder.path('profile');
    this.engine = engineOfProfile(this.profile) ?? engineOf(choice);
    this.downloads = folder.path('downloads');
    this.headless = !headed;
    this.watchesNetwork = captureNetwork;
    // A session is no way around the client's proxy or origins. Its sign-ins are its own.
    const { storageState: __, executablePath, channel, args, ...flagged } = choice.launch ?? {};
    const program = this.engine === engineOf(choice) ? { executablePath, channel, args } : {};
    this.launch = { ...flagged, ...program, ...forThisRun };
    if (this.engine !== 'firefox') return;
    refuseWhatFirefoxLacks(options);
    refuseFlagsFirefoxLacks(this.launch);
  }

  beforeLaunch(): void {
    this.folder.read();
    dropSavedTabs(this.profile);
    // The browser writes the language that it was started with into the profile.
    const file = join(this.profile, 'Default', 'Preferences');
    const { intl, ...others } = readDisposable(file, z.looseObject({})) ?? {};
    if (intl) writePrivateFile(file, JSON.stringify(others));
  }

  async afterLaunch(pipe: DevtoolsPipe): Promise<void> {
    const { captureNetwork, trace } = this.options;
    this.pipe = pipe;
    await pipe.send('Browser.getVersion');
    makePrivateDir(this.folder.path('output'));
    const archive = (kind: string, ending: string): string =>
      join(this.folder.path('output'), `${kind}-${new Date().toISOString().replace(/[:.]/g, '-')}.${ending}`);
    this.capture?.close();
    if (captureNetwork) this.capture = new NetworkCapture(archive('network', 'har'), pipe, this.isBlocked);
    if (trace) this.saveTrace = await startTrace(archive('trace', 'json.gz'), pipe);
  }

  afterFirefoxLaunch(bidi: BidiSocket): Promise<void> {
    this.inFirefox = new FirefoxSession(this.folder);
    return this.inFirefox.afterLaunch(bidi);
  }

  async noteLogins(): Promise<void> {
    const noting = this.pipe ? noteLogins(this.folder, this.pipe) : this.inFirefox?.noteLogins();
    if (noting) await Promise.race([noting.catch(() => undefined), sleep(COOKIES_MS)]);
  }

  /** Saves what only a running browser can give. */
  async beforeClose(): Promise<void> {
    await Promise.race([Promise.allSettled([this.noteLogins(), this.saveTrace?.()]), sleep(SAVE_MS)]);
    this.capture?.close();
    this.pipe = undefined;
  }
}
