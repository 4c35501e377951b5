import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { HomePaths } from '@sitelore/home';
import { BIDI_EVENTS, type BidiCommand, type BidiEvent, type ManagedPairing } from '@sitelore/protocol';
import { type Environment, lastingNode } from '@sitelore/protocol/node';
import { firefoxPreferences, setUpFirefox } from '../launch/firefox.js';
import type { Place } from '../place.js';
import { BrowserProcess, environmentOf, prepareFolders } from '../process.js';
import { BidiSocket } from './bidi.js';
import { prepareProfile } from './profile.js';

const EXTENSION = fileURLToPath(new URL('../../extension/dist-firefox', import.meta.url));
const CLOSE_MS = 10_000;

/** Firefox has no pipe whose closing ends it. Left behind by a killed daemon, it would be open to any local program. */
function endWithUs({ pid }: ChildProcess): ChildProcess {
  const target = process.platform === 'win32' ? pid : -Number(pid);
  const script = `process.stdin.resume().on('close', () => process.kill(${target}, 'SIGKILL'))`;
  return spawn(lastingNode(), ['-e', script], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
}

/** A Firefox that the daemon launched on a profile of its own. It ends with the daemon, however the daemon ends. */
export class ManagedFirefox extends BrowserProcess {
  /** Its first start on a new profile is slow. */
  readonly launchMs = 90_000;
  onEvent: (event: BidiEvent) => void = () => {};
  private readonly extensions: string[];
  private bidi: BidiSocket | undefined;

  constructor(
    program: string,
    paths: HomePaths,
    readonly pairing: ManagedPairing,
    env: Environment,
    readonly place?: Place,
  ) {
    const { profile, downloads, extension, originRules } = prepareFolders(EXTENSION, paths, pairing, place);
    prepareProfile(profile, downloads, pairing.headless, place && firefoxPreferences(place.launch, pairing.port));
    const flags = ['--no-remote', '--profile', profile, '--remote-debugging-port', '0', ...(place?.launch.args ?? [])];
    const size = { MOZ_HEADLESS_WIDTH: '1280', MOZ_HEADLESS_HEIGHT: '860' };
    super(
      spawn(program, [...flags, ...(pairing.headless ? ['--headless'] : []), 'about:blank'], {
        stdio: ['ignore', 'ignore', 'pipe'],
        detached: process.platform !== 'win32',
        env: { ...process.env, ...env, ...environmentOf(place), ...size, MOZ_CRASHREPORTER_DISABLE: '1' },
      }),
    );
    this.extensions = originRules ? [originRules, extension] : [extension];
    if (this.pid === undefined) return;
    const watchdog = endWithUs(this.child);
    void this.exited.then(() => watchdog.kill());
  }

  async loadExtension(): Promise<void> {
    const bidi = new BidiSocket(`${await this.address()}/session`);
    this.bidi = bidi;
    bidi.onEvent = (name, params) => {
      const method = BIDI_EVENTS.find((known) => known === name);
      if (method) this.onEvent({ method, params });
    };
    const unhandledPromptBehavior = {
      default: 'ignore',
      beforeUnload: 'ignore',
      file: this.pairing.headless ? 'dismiss' : 'ignore',
    };
    const acceptInsecureCerts = this.place?.launch.ignoreHttpsErrors ?? false;
    await bidi.send('session.new', { capabilities: { alwaysMatch: { unhandledPromptBehavior, acceptInsecureCerts } } });
    await bidi.send('session.subscribe', { events: BIDI_EVENTS });
    if (this.place) await setUpFirefox(bidi, this.place.launch);
    await this.place?.afterFirefoxLaunch?.(bidi);
    for (const path of this.extensions)
      await bidi.send('webExtension.install', { extensionData: { type: 'path', path } });
  }

  async relay({ method, params }: BidiCommand): Promise<unknown> {
    return this.bidi?.send(method, params);
  }

  /** The extension's background page keeps itself awake. */
  async wakeWorker(): Promise<void> {}

  /** Asks first, so that the profile's cookies are written out. */
  async close(): Promise<void> {
    this.bidi?.send('browser.close').catch(() => undefined);
    await this.endWithin(this.bidi ? CLOSE_MS : 0);
  }

  private address(): Promise<string> {
    return new Promise((resolve, reject) => {
      void this.exited.then(() => reject(new Error('the browser has exited')));
      if (this.child.stderr)
        createInterface(this.child.stderr).on('line', (line) => {
          const url = /^WebDriver BiDi listening on (ws:\S+)/.exec(line)?.[1];
          if (url) resolve(url);
        });
    });
  }
}
