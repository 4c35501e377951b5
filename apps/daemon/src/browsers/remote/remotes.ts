import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserChoice, cancelled, type RemoteChoice } from '@sitelore/protocol';
import type { HostHandlers, RemoteBrowser } from './remote-browser.js';

/** How long a client or a daemon that is ending waits for a Grid to give a session that must then be deleted. */
const PARTING_MS = 10_000;

/** The browsers behind a DevTools endpoint or a Grid. Each serves one client, and is given back when that leaves. */
export class Remotes {
  private readonly open = new Map<object, RemoteBrowser>();
  private readonly opening = new Map<object, Promise<RemoteBrowser>>();
  private readonly departed = new WeakSet<object>();
  private readonly closing = new Set<Promise<void>>();

  constructor(private readonly handlersFor: (browser: string) => HostHandlers) {}

  list(): RemoteBrowser[] {
    return [...this.open.values()].filter((browser) => browser.isOpen());
  }

  /** A Grid has yet to answer, or to be told that a session is over. */
  get isBusy(): boolean {
    return this.opening.size + this.closing.size > 0;
  }

  current(client: object): RemoteBrowser | undefined {
    const browser = this.open.get(client);
    return browser?.isOpen() ? browser : undefined;
  }

  /** In the place of one that was lost, it opens another. */
  async for(client: object, remote: RemoteChoice, launch: BrowserChoice['launch']): Promise<RemoteBrowser> {
    const ready = this.current(client) ?? this.opening.get(client);
    if (ready) return ready;
    void this.giveBack(client);
    const opening = import('./hosted.js')
      .then(({ openRemote }) => openRemote(remote, launch, this.handlersFor))
      .then(async (browser) => {
        this.open.set(client, browser);
        if (!this.departed.has(client)) return browser;
        // A Grid cannot be told to forget a request, so its session is waited for and deleted.
        await this.giveBack(client);
        throw cancelled();
      })
      .finally(() => this.opening.delete(client));
    this.opening.set(client, opening);
    return opening;
  }

  async leave(client: object): Promise<void> {
    this.departed.add(client);
    await this.giveBack(client);
    await Promise.race([
      this.opening.get(client)?.catch(() => undefined),
      sleep(PARTING_MS, undefined, { ref: false }),
    ]);
  }

  async close(): Promise<void> {
    const clients = [...this.open.keys(), ...this.opening.keys()];
    await Promise.all([...this.closing, ...clients.map((client) => this.leave(client))]);
  }

  private async giveBack(client: object): Promise<void> {
    const closing = this.open.get(client)?.close();
    this.open.delete(client);
    if (!closing) return;
    this.closing.add(closing);
    await closing;
    this.closing.delete(closing);
  }
}
