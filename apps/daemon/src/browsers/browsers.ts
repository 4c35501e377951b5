import { setTimeout as sleep } from 'node:timers/promises';
import type { HomePaths } from '@sitelore/home';
import {
  type BrowserChoice,
  type BrowserInfo,
  browserToDaemon,
  type Channel,
  daemonToBrowser,
  type Handlers,
  type mapsToDaemon,
  type memoryToDaemon,
  messageOf,
  Peer,
  type panelToDaemon,
  randomHex,
  SiteloreError,
  type sessionsToDaemon,
  type tabsToDaemon,
  type tasksToDaemon,
  type watchingToDaemon,
  type workflowsToDaemon,
} from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import { type Browser, browserLost as lost } from './browser.js';
import { ManagedFirefox } from './firefox/managed-firefox.js';
import { ClientPlaces } from './launch/client-places.js';
import { programFor } from './launch/program.js';
import { ManagedBrowser } from './managed.js';
import { hasDisplay, managedId } from './managed-id.js';
import type { Pairings } from './pairings.js';
import type { Place } from './place.js';
import { Remotes } from './remote/remotes.js';
import { waitFor } from './wait-for.js';

export type { Browser };

export type RunHandlers = Handlers<typeof panelToDaemon & typeof tabsToDaemon>;
export type BrowserHandlers = Omit<
  Handlers<typeof browserToDaemon>,
  | 'announce'
  | 'bidi'
  | 'blockedSites'
  | 'inheritedBlocked'
  | 'unpair'
  | keyof RunHandlers
  | keyof typeof watchingToDaemon
  | keyof typeof memoryToDaemon
  | keyof typeof mapsToDaemon
  | keyof typeof sessionsToDaemon
  | keyof typeof tasksToDaemon
  | keyof typeof workflowsToDaemon
>;

interface Hooks {
  handlers(
    browser: string,
  ): BrowserHandlers &
    RunHandlers &
    Handlers<
      typeof watchingToDaemon &
        typeof memoryToDaemon &
        typeof mapsToDaemon &
        typeof sessionsToDaemon &
        typeof tasksToDaemon &
        typeof workflowsToDaemon
    >;
  clients(): string[];
}

const LAUNCH_TRIES = 3;
const WAKE_MS = 5_000;
const FAREWELL_MS = 1_000;
/** The longest that a running extension waits between attempts to connect. */
const RECONNECT_MS = 10_000;
/** A worker that was stopped is woken by its alarm, twice a minute. */
const REVIVE_MS = 40_000;

const hasWindows = ({ kind }: BrowserInfo): boolean => kind === 'own' || kind === 'managed';

/** Every connected browser, the person's own and the managed ones, and which of them serves a client. */
export class Browsers {
  private readonly connected = new Map<string, Browser>();
  private readonly managed = new Map<string, ManagedBrowser | ManagedFirefox>();
  private readonly preparing = new Map<string, Promise<Browser>>();
  private readonly used = new WeakMap<object, BrowserInfo>();
  private readonly places = new WeakMap<object, Place>();
  readonly remotes = new Remotes((id) => this.hooks.handlers(id));
  private readonly startedAt = Date.now();
  private isClosing = false;
  readonly flagged: ClientPlaces;

  constructor(
    private readonly paths: HomePaths,
    private readonly port: number,
    readonly pairings: Pairings,
    private readonly hooks: Hooks,
  ) {
    this.flagged = new ClientPlaces(paths, (id) => this.end(id));
  }

  list(): BrowserInfo[] {
    return [...this.connected.values(), ...this.remotes.list()].map(({ info }) => info);
  }

  keyOf(id: string): string | undefined {
    return (this.managed.get(id)?.pairing ?? this.pairings.list().find((pairing) => pairing.id === id))?.key;
  }

  admit(channel: Channel, id: string): void {
    const managed = this.managed.get(id);
    const kind = managed ? (managed.pairing.headless ? 'headless' : 'managed') : 'own';
    const announce = ({ name, build }: { name: string; build: string }): Record<string, never> => {
      if (this.connected.get(id)?.peer === peer) return {};
      if (!this.keyOf(id)) throw new SiteloreError('pairing_failed', 'The pairing was revoked.', 'Pair again.');
      this.connected.get(id)?.peer.channel.close();
      this.pairings.update(id, { name });
      this.connected.set(id, {
        peer,
        info: { id, name, kind, build, pid: managed?.pid, session: managed?.place?.session },
      });
      this.tellClients();
      return {};
    };
    const peer: Browser['peer'] = new Peer(channel, {
      serves: browserToDaemon,
      calls: daemonToBrowser,
      lost,
      handlers: {
        ...this.hooks.handlers(id),
        announce,
        bidi: (command) => {
          if (managed instanceof ManagedFirefox) return managed.relay(command);
          throw new SiteloreError(
            'unsupported',
            'Only a managed Firefox is driven by BiDi.',
            'Use `--browser firefox`.',
          );
        },
        blockedSites: ({ patterns }) => {
          this.pairings.update(id, { blocked: patterns });
          return {};
        },
        inheritedBlocked: () => this.pairings.blockedSites(),
        unpair: () => {
          this.pairings.remove(id);
          return {};
        },
      },
    });
    if (managed instanceof ManagedFirefox)
      managed.onEvent = (event) => void peer.request('bidiEvent', event).catch(() => undefined);
    void channel.closed.then(() => this.connected.get(id)?.peer === peer && this.connected.delete(id));
  }

  async dropRevoked(): Promise<void> {
    const revoked = [...this.connected.values()].filter(({ info }) => !this.keyOf(info.id));
    for (const { info } of revoked) this.connected.delete(info.id);
    await Promise.allSettled(revoked.map(({ peer }) => peer.request('revoked', {}, AbortSignal.timeout(FAREWELL_MS))));
    for (const { peer } of revoked) peer.channel.close();
  }

  /** A browser that a person can see: `preferred` if it is one, else their own, else a managed one with a window. */
  visible(preferred: Browser | undefined): Browser | undefined {
    return [preferred, this.own(), ...this.connected.values()].find((each) => each && hasWindows(each.info));
  }

  tellClients(): void {
    for (const { peer } of this.connected.values())
      peer.request('clients', { clients: this.hooks.clients() }).catch(() => undefined);
  }

  /** The browser that would serve this client now, without starting one. */
  current(client: object, choice: BrowserChoice): Browser | undefined {
    const used = this.places.get(client) ?? this.flagged.of(client) ?? this.used.get(client);
    if (used) return this.connected.get(used.id);
    if (choice.remote) return this.remotes.current(client);
    if (choice.launch) return undefined;
    if (choice.ownOnly) return this.own();
    return (choice.managed ? undefined : this.own()) ?? this.connected.get(managedId(choice));
  }

  /** A client stays with the browser that it began in: its tabs and sign-ins are there. */
  async for(client: object, choice: BrowserChoice): Promise<Browser> {
    const place = this.places.get(client);
    if (place) return this.launched(place.id, choice, place);
    if (choice.remote) return this.remotes.for(client, choice.remote, choice.launch);
    if (choice.launch) {
      const flagged = await this.flagged.enter(client, choice, choice.headless || !hasDisplay(choice));
      return this.launched(flagged.id, choice, flagged);
    }
    const browser = await this.choose(this.used.get(client), choice).catch((error) => {
      this.used.delete(client);
      throw error;
    });
    this.used.set(client, browser.info);
    return browser;
  }

  /** The id of the browser that a choice means, whether or not it is open. */
  idFor(choice: BrowserChoice): string {
    return (choice.managed ? undefined : (this.own()?.info ?? this.pairings.list().at(-1))?.id) ?? managedId(choice);
  }

  /** From now on the client is served by this browser alone, or with none by its usual one again. */
  assign(client: object, place: Place | undefined): void {
    if (place) this.places.set(client, place);
    else this.places.delete(client);
  }

  /** Closes one managed browser. */
  async end(id: string): Promise<void> {
    await this.preparing.get(id)?.catch(() => undefined);
    await this.managed.get(id)?.close();
    this.managed.delete(id);
    this.connected.delete(id);
  }

  get(id: string): Browser | undefined {
    return this.connected.get(id);
  }

  /** Keeps a client to one browser, and waits for it if its worker has been stopped. Undefined if it has gone. */
  async tie(client: object, id: string, signal: AbortSignal): Promise<Browser | undefined> {
    const managed = this.managed.get(id);
    if (!this.get(id)) managed?.wakeWorker().catch(() => undefined);
    const browser = await waitFor(
      () => this.get(id),
      REVIVE_MS,
      () => signal.aborted || managed?.hasExited === true,
    );
    if (browser) this.used.set(client, browser.info);
    return browser;
  }

  async close(): Promise<void> {
    this.isClosing = true;
    await Promise.all([...this.managed.values(), this.remotes].map((each) => each.close()));
  }

  private own(): Browser | undefined {
    return [...this.connected.values()].findLast(({ info }) => info.kind === 'own');
  }

  private async choose(used: BrowserInfo | undefined, choice: BrowserChoice): Promise<Browser> {
    if (used?.kind === 'own') {
      const back = await waitFor(
        () => this.connected.get(used.id),
        RECONNECT_MS,
        () => !this.keyOf(used.id),
      );
      if (back) return back;
      throw new SiteloreError(
        'browser_disconnected',
        "The person's browser is no longer connected.",
        `Ask them to open it${choice.ownOnly ? '' : ', or call again to use a managed browser'}.`,
      );
    }
    if (!used && !choice.managed && this.pairings.list().length > 0) {
      const own = await waitFor(() => this.own(), this.startedAt + RECONNECT_MS - Date.now());
      if (own) return own;
    }
    if (choice.ownOnly)
      throw new SiteloreError(
        'no_browser',
        "--extension asks for the person's own browser, and none is connected.",
        `Ask them to ${this.pairings.list().length > 0 ? 'open it' : 'run `sitelore setup`, which pairs it'}.`,
      );
    return this.launched(used?.id ?? managedId(choice), choice);
  }

  private async launched(id: string, choice: BrowserChoice, place?: Place): Promise<Browser> {
    const ready = this.connected.get(id) ?? this.preparing.get(id);
    if (ready) return ready;
    const preparation = this.prepare(id, choice, place).finally(() => this.preparing.delete(id));
    this.preparing.set(id, preparation);
    return preparation;
  }

  private async prepare(id: string, choice: BrowserChoice, place?: Place): Promise<Browser> {
    const running = this.managed.get(id);
    if (running) {
      running.wakeWorker().catch(() => undefined);
      const woken = await waitFor(
        () => this.connected.get(id),
        WAKE_MS,
        () => running.hasExited,
      );
      if (woken) return woken;
      await running.close();
    }
    const engine = place?.engine ?? engineOf(choice);
    const program = programFor(choice.env, engine, place?.launch);
    for (let tries = 1; ; tries++) {
      if (this.isClosing)
        throw new SiteloreError('daemon_unavailable', 'The daemon is stopping.', 'Call again to start a new one.');
      const browser = new (engine === 'firefox' ? ManagedFirefox : ManagedBrowser)(
        program,
        this.paths,
        { port: this.port, id, key: randomHex(32), headless: place?.headless ?? id.endsWith('headless') },
        choice.env,
        place,
      );
      this.managed.set(id, browser);
      let refusal: unknown;
      browser.loadExtension().catch((error) => {
        refusal = error;
      });
      const connected = await waitFor(
        () => this.connected.get(id),
        browser.launchMs,
        () => refusal !== undefined,
      );
      if (connected) return connected;
      await browser.close();
      if (refusal instanceof SiteloreError) throw refusal;
      // A browser that a killed daemon left may hold the profile for a moment longer.
      if (refusal && tries < LAUNCH_TRIES) await sleep(700);
      else {
        const cause =
          `${refusal ? messageOf(refusal) : `its extension did not connect within ${browser.launchMs / 1000} s`}. ${browser.output.trim().split('\n').at(-1)}`.trim();
        throw new SiteloreError(
          'browser_failed',
          `${program} did not start: ${cause}`,
          place?.launch.userDataDir
            ? 'Close any other browser that has the profile of --user-data-dir open.'
            : 'Check that it runs by itself, or set SITELORE_BROWSER to another browser.',
        );
      }
    }
  }
}
