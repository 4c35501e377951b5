import {
  browserToDaemon,
  Channel,
  daemonToBrowser,
  greetDaemon,
  type Handlers,
  KNOWN_PORTS,
  Peer,
  SiteloreError,
} from '@sitelore/protocol';
import { platform } from '../platform/index.js';
import { managedPairing, onPairingChange, ownPairing } from './pairing.js';

export type Daemon = Pick<Peer<typeof daemonToBrowser, typeof browserToDaemon>, 'request'>;

/** A worker with no traffic is stopped after 30 s. */
const KEEP_ALIVE_MS = 20_000;
const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 8_000;

const lost = (): SiteloreError =>
  new SiteloreError('daemon_unavailable', 'The Sitelore daemon is not connected.', 'Run `sitelore`.');

/** Keeps one proven connection to the daemon, for as long as there is a daemon to be had. */
export class DaemonLink implements Daemon {
  private peer: Peer<typeof daemonToBrowser, typeof browserToDaemon> | undefined;
  private busy = false;
  private retryMs = FIRST_RETRY_MS;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly handlers: Handlers<typeof daemonToBrowser>) {
    onPairingChange(() => {
      this.retryMs = FIRST_RETRY_MS;
      this.peer?.channel.close();
      this.connect();
    });
  }

  readonly request: Daemon['request'] = (method, params, signal) =>
    this.peer?.request(method, params, signal) ?? Promise.reject(lost());

  connect(): void {
    if (this.busy) return;
    this.busy = true;
    clearTimeout(this.retry);
    void this.serve().then((isPaired) => {
      this.busy = false;
      if (!isPaired) return;
      this.retry = setTimeout(() => this.connect(), this.retryMs * (0.75 + Math.random() / 2));
      this.retryMs = Math.min(this.retryMs * 2, SLOWEST_RETRY_MS);
    });
  }

  /** Resolves when there is no connection any more. */
  private async serve(): Promise<boolean> {
    const managed = await managedPairing();
    const pairing = managed ?? (await ownPairing());
    if (!pairing) return false;
    for (const port of new Set([pairing.port, ...(managed ? [] : KNOWN_PORTS)])) {
      const channel = new Channel(new WebSocket(`ws://127.0.0.1:${port}/`));
      if (!(await greetDaemon(channel, port, { role: 'browser', id: pairing.id }, pairing.key)).proven) continue;
      this.retryMs = FIRST_RETRY_MS;
      this.peer = new Peer(channel, { serves: daemonToBrowser, handlers: this.handlers, calls: browserToDaemon, lost });
      const announce = (): unknown =>
        this.request('announce', { name: platform.name, build: platform.build }).catch(() => channel.close());
      announce();
      const keepAlive = setInterval(announce, KEEP_ALIVE_MS);
      await channel.closed;
      clearInterval(keepAlive);
      this.peer = undefined;
      break;
    }
    return true;
  }
}
