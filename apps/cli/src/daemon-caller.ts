import {
  type Answer,
  type Caller,
  type Channel,
  daemonToMcp,
  mcpToDaemon,
  Peer,
  type Prompt,
  type Seat,
  type ToolCall,
  type ToolResult,
} from '@sitelore/protocol';
import { lost } from './daemon-channel.js';

export type Ask = (prompt: Prompt, signal: AbortSignal) => Promise<Answer>;
export type CallerSettings = Pick<Caller, 'browser' | 'groups'>;
type Daemon = Peer<typeof daemonToMcp, typeof mcpToDaemon>;

export interface Asker extends Pick<Caller, 'name' | 'cwd'> {
  /** Without it, a question goes to a window of the browser. */
  ask?: Ask;
}

/** For a session that can be new without its agent knowing: misnamed, or expired. It must not act in the person's tab. */
export const lookingFirst = (browser: Caller['browser']): Caller['browser'] => ({
  ...browser,
  settings: { ...browser.settings, looksFirst: true },
});

/** One client of the daemon, with tabs of its own. It connects at once, and again if the daemon has gone. */
export class DaemonCaller {
  /** Resolves when a connection that it had is lost. */
  readonly firstLoss: Promise<void>;
  private onLoss = (): void => {};
  private connection: Promise<Daemon>;
  private readonly asks = new Map<number | undefined, Ask>();
  private calls = 0;

  constructor(
    private readonly open: () => Promise<Channel>,
    private readonly settings: CallerSettings,
    public seat?: Seat,
  ) {
    this.firstLoss = new Promise((resolve) => {
      this.onLoss = resolve;
    });
    this.connection = this.connect();
    this.connection.catch(() => undefined);
  }

  /** Settles when the daemon has been reached, or cannot be. */
  get connected(): Promise<Channel | undefined> {
    return this.connection.then(
      ({ channel }) => channel,
      () => undefined,
    );
  }

  /** A window would disturb someone whose agent never browses; a headless browser can be ready ahead of the first call. */
  warmUp(): void {
    const { browser } = this.settings;
    if (browser.headless)
      this.connection.then((daemon) => daemon.request('openBrowser', browser)).catch(() => undefined);
  }

  async call({ name, cwd, ask }: Asker, { tool, input, why }: ToolCall, signal: AbortSignal): Promise<ToolResult> {
    const callTag = ++this.calls;
    if (ask) this.asks.set(callTag, ask);
    try {
      this.connection = this.connection.then(
        (daemon) => (daemon.channel.isOpen ? daemon : this.connect()),
        () => this.connect(),
      );
      const daemon = await this.connection;
      const caller = { ...this.settings, name, cwd, canAsk: ask !== undefined, callTag, seat: this.seat };
      const result = await daemon.request('call', { caller, tool, arguments: { ...input, why } }, signal);
      if (result.seat !== undefined) this.seat = result.seat ?? undefined;
      return result;
    } finally {
      this.asks.delete(callTag);
    }
  }

  /** Waits for a start of the daemon that is under way, whose lock would otherwise be left behind. */
  async close(): Promise<void> {
    (await this.connected)?.close();
  }

  private async connect(): Promise<Daemon> {
    const channel = await this.open();
    void channel.closed.then(this.onLoss);
    return new Peer(channel, {
      serves: daemonToMcp,
      handlers: { ask: ({ callTag, ...prompt }, signal) => this.asks.get(callTag)?.(prompt, signal) ?? 'nobody' },
      calls: mcpToDaemon,
      lost,
    });
  }
}
