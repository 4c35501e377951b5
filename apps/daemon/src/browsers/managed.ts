import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { type HomePaths, makePrivateDir, readDisposable, writePrivateFile } from '@sitelore/home';
import type { ManagedPairing } from '@sitelore/protocol';
import type { Environment } from '@sitelore/protocol/node';
import * as z from 'zod';
import { chromiumFlags, setUpChromium } from './launch/chromium.js';
import { DevtoolsPipe } from './pipe.js';
import type { Place } from './place.js';
import { BrowserProcess, environmentOf, prepareFolders } from './process.js';
import { keepSignIn, PROFILE_FLAGS } from './sign-in/profile.js';

const EXTENSION = fileURLToPath(new URL('../../extension/dist', import.meta.url));
const CLOSE_MS = 3_000;

const DISABLED_FEATURES = [
  'Translate',
  'MediaRouter',
  'OptimizationHints',
  // Each starts a renderer for the browser's own interface, which slows the first page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  // A new frame for each page, and a wait for a paint after each input.
  'RenderDocument',
  'DeferRendererTasksAfterInput',
];

const FLAGS = [
  // Branded Chrome ignores --load-extension, so the extension is loaded through the pipe.
  '--remote-debugging-pipe',
  '--enable-unsafe-extension-debugging',
  '--silent-debugger-extension-api',
  ...PROFILE_FLAGS,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-breakpad',
  '--disable-sync',
  '--disable-component-extensions-with-background-pages',
  '--disable-field-trial-config',
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--enable-features=WebMCP',
  '--window-size=1280,860',
];

const HEADLESS_FLAGS = [
  '--headless',
  '--mute-audio',
  // With no mouse attached, pages would take this for a touch screen and drop their hover styles.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];

/** Tabs and an address bar that nobody sees are still drawn. The screen is as large as the page would be under them. */
const WITHOUT_TOOLBAR = process.platform === 'linux' ? ['--kiosk', '--ozone-override-screen-size=1280,717'] : [];

const preferences = z.looseObject({ download: z.looseObject({}).optional() });
const FIRST_PREFERENCES: z.output<typeof preferences> = {
  credentials_enable_service: false,
  profile: { password_manager_leak_detection: false },
};

const loaded = z.object({ id: z.string() });
const targets = z.object({ targetInfos: z.array(z.object({ targetId: z.string(), type: z.string() })) });
const session = z.object({ sessionId: z.string() });

/** The folder for downloads is set at every launch, since a profile may have been moved. */
export function prepareProfile(profile: string, downloads: string): void {
  const file = join(profile, 'Default', 'Preferences');
  makePrivateDir(downloads);
  const settings = readDisposable(file, preferences) ?? FIRST_PREFERENCES;
  if (settings.download?.default_directory === downloads) return;
  const download = { ...settings.download, default_directory: downloads, prompt_for_download: false };
  writePrivateFile(file, JSON.stringify({ ...settings, download }));
}

/** Chromium refuses to run its sandbox as root. */
export const sandboxFlags = (place: Place | undefined): string[] =>
  (place?.launch.sandbox ?? process.getuid?.() !== 0) ? [] : ['--no-sandbox'];

/** A Chromium that the daemon launched on a profile of its own. It ends with the daemon, however the daemon ends. */
export class ManagedBrowser extends BrowserProcess {
  readonly launchMs = 30_000;
  private readonly pipe: DevtoolsPipe;
  private readonly extension: string;
  private readonly originRules: string | undefined;
  private extensionId = '';

  constructor(
    program: string,
    paths: HomePaths,
    readonly pairing: ManagedPairing,
    env: Environment,
    readonly place?: Place,
  ) {
    const { profile, downloads, extension, originRules } = prepareFolders(EXTENSION, paths, pairing, place);
    prepareProfile(profile, downloads);
    const flags = [
      `--user-data-dir=${profile}`,
      ...FLAGS,
      ...(pairing.headless ? [...HEADLESS_FLAGS, ...WITHOUT_TOOLBAR] : []),
      ...(place ? [...place.flags, ...chromiumFlags(place, pairing.port)] : []),
      ...keepSignIn(profile),
      ...sandboxFlags(place),
    ];
    super(
      spawn(program, [...flags, 'about:blank'], {
        stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
        detached: process.platform !== 'win32',
        // MCP clients often pass no locale, and without one Chromium cannot open a path that is not ASCII.
        env: {
          ...(process.platform === 'linux' && { LC_CTYPE: 'C.UTF-8' }),
          ...process.env,
          ...env,
          ...environmentOf(place),
        },
      }),
    );
    this.extension = extension;
    this.originRules = originRules;
    const [, , , toBrowser, fromBrowser] = this.child.stdio;
    if (!(toBrowser instanceof Writable && fromBrowser instanceof Readable))
      throw new Error('the pipe to the browser did not open');
    this.pipe = new DevtoolsPipe(toBrowser, fromBrowser);
  }

  async loadExtension(): Promise<void> {
    await this.place?.afterLaunch?.(this.pipe);
    if (this.place) await setUpChromium(this.pipe, this.place);
    if (this.originRules) await this.pipe.send('Extensions.loadUnpacked', { path: this.originRules });
    this.extensionId = loaded.parse(await this.pipe.send('Extensions.loadUnpacked', { path: this.extension })).id;
  }

  /** Starts the extension's worker now. Left alone, its own alarm would take up to half a minute. */
  async wakeWorker(): Promise<void> {
    const page = targets
      .parse(await this.pipe.send('Target.getTargets'))
      .targetInfos.find(({ type }) => type === 'page');
    const { sessionId } = session.parse(
      await this.pipe.send('Target.attachToTarget', { targetId: page?.targetId, flatten: true }),
    );
    try {
      await this.pipe.send('ServiceWorker.enable', {}, sessionId);
      await this.pipe.send(
        'ServiceWorker.startWorker',
        { scopeURL: `chrome-extension://${this.extensionId}/` },
        sessionId,
      );
    } finally {
      await this.pipe.send('Target.detachFromTarget', { sessionId });
    }
  }

  /** Asks first, so that the profile's cookies are written out. */
  async close(): Promise<void> {
    this.pipe.send('Browser.close').catch(() => undefined);
    await this.endWithin(CLOSE_MS);
  }
}
