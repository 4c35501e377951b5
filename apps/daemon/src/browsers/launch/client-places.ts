import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { HomePaths } from '@sitelore/home';
import { type BrowserChoice, FLAG_LIMITS, messageOf, randomHex, SiteloreError } from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import { ClientPlace, removeFolder } from './client-place.js';

const ISOLATED = 'isolated-';

interface Open {
  place: ClientPlace;
  clients: Set<object>;
  calls: number;
  idle?: NodeJS.Timeout;
  /** Its browser is not launched again until the last one has ended. */
  closing?: Promise<void> | undefined;
}

const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/**
 * The browsers that clients' flags ask for. An isolated one serves one client. Any other serves the clients with the
 * very same flags, and each is closed when its last client leaves.
 */
export class ClientPlaces {
  private readonly opened = new Map<string, Open>();
  private readonly byClient = new WeakMap<object, Open>();
  private readonly gone = new WeakSet<object>();

  constructor(
    private readonly paths: HomePaths,
    private readonly endBrowser: (id: string) => Promise<void>,
  ) {}

  of(client: object): ClientPlace | undefined {
    return this.byClient.get(client)?.place;
  }

  async enter(client: object, choice: BrowserChoice, headless: boolean): Promise<ClientPlace> {
    const isInTheWay = (open: Open): boolean =>
      this.byClient.has(client) ? open.clients.has(client) : !open.place.launch.isolated;
    const closing = (): Promise<void> | undefined =>
      [...this.opened.values()].find((open) => open.closing && isInTheWay(open))?.closing;
    while (closing()) await closing();
    if (this.gone.has(client)) throw new SiteloreError('cancelled', 'The client has left.', 'Connect again.');
    const open = this.byClient.get(client) ?? this.join(choice, headless);
    this.byClient.set(client, open);
    open.clients.add(client);
    return open.place;
  }

  /** Closes the client's browser once no call has been made in it for `idleMs`. The next call launches it again. */
  async during<Result>(client: object, idleMs: number | undefined, call: Promise<Result>): Promise<Result> {
    const before = this.byClient.get(client);
    clearTimeout(before?.idle);
    if (before) before.calls++;
    try {
      return await call;
    } finally {
      if (before) before.calls--;
      const open = this.byClient.get(client);
      clearTimeout(open?.idle);
      // Another client's tabs are not this one's to close.
      if (open && idleMs)
        open.idle = setTimeout(() => open.calls === 0 && open.clients.size === 1 && this.shut(open), idleMs).unref();
    }
  }

  async departed(client: object): Promise<void> {
    this.gone.add(client);
    const open = this.byClient.get(client);
    if (open?.clients.delete(client) && open.clients.size === 0) await this.shut(open);
  }

  async close(): Promise<void> {
    await Promise.all([...this.opened.values()].map((open) => this.shut(open)));
  }

  /** Removes the isolated profiles that a killed daemon has left. */
  sweep(): void {
    const { browsers } = this.paths;
    const left = existsSync(browsers) ? readdirSync(browsers).filter((name) => name.startsWith(ISOLATED)) : [];
    for (const name of left)
      try {
        removeFolder(join(browsers, name));
      } catch (error) {
        console.error(`An isolated profile was not removed: ${messageOf(error)}`);
      }
  }

  private join(choice: BrowserChoice, headless: boolean): Open {
    const { launch = {} } = choice;
    const engine = engineOf(choice);
    const id = launch.isolated ? ISOLATED + randomHex(8) : `flags-${digestOf([engine, headless, launch])}`;
    const same = this.opened.get(id);
    if (same) return same;
    if (launch.userDataDir && [...this.opened.values()].some(({ place }) => place.profile === launch.userDataDir))
      throw new SiteloreError(
        'busy',
        `Another client has ${launch.userDataDir} open, with other flags.`,
        'Wait until it leaves, or give this one another --user-data-dir or --isolated.',
      );
    if (this.opened.size >= FLAG_LIMITS.browsers)
      throw new SiteloreError(
        'busy',
        `${FLAG_LIMITS.browsers} browsers with flags of their own are open, which is the limit.`,
        'Wait for a client to leave.',
      );
    const place = new ClientPlace(this.paths, id, engine, headless, launch);
    const open = { place, clients: new Set<object>(), calls: 0 };
    this.opened.set(id, open);
    return open;
  }

  private shut(open: Open): Promise<void> {
    const { place, clients, idle } = open;
    clearTimeout(idle);
    open.closing ??= this.endBrowser(place.id)
      .then(() => place.afterClose())
      .catch((error) => console.error(`A client's browser was not cleared away: ${messageOf(error)}`))
      .then(() => {
        open.closing = undefined;
        if (clients.size === 0) this.opened.delete(place.id);
      });
    return open.closing;
  }
}
