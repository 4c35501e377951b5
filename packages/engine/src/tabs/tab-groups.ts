import { scrubLine } from '@sitelore/scrubber';
import type { TabGroupControls } from '../driver/browser.js';
import type { Tab } from './tab.js';

/** News of what a page did comes this much later than the browser's own answer to it, at most. */
const NEWS_LAG_MS = 1_000;
const TITLE_CHARS = 40;

/** Each client's tabs as a group with its name. A tab that cannot be grouped, as in an app's window, works all the same. */
export class TabGroups {
  private readonly titles = new Map<string, string>();
  private readonly watched = new WeakSet<Tab>();
  /** One at a time, or two tabs that open together would each start a group. */
  private queue: Promise<void> = Promise.resolve();

  /** Without `controls`, it does nothing. */
  constructor(
    private readonly controls: TabGroupControls | undefined,
    private readonly tabsOf: (client: string) => number[],
  ) {}

  name(client: string, name: string | undefined): void {
    if (name && this.controls) this.titles.set(client, scrubLine(name, TITLE_CHARS));
  }

  keepOnly(clients: Set<string>): void {
    for (const client of this.titles.keys()) if (!clients.has(client)) this.titles.delete(client);
  }

  add(client: string, tab: Tab): Promise<void> {
    if (this.controls && !this.watched.has(tab)) this.watch(tab);
    const title = this.titles.get(client) || 'Sitelore';
    this.queue = this.queue.then(() => this.controls?.add(tab.id, title, this.tabsOf(client))).catch(() => undefined);
    return this.queue;
  }

  /** A page has opened it, and the browser brings such a tab to the front. */
  addOpened(client: string, tab: Tab): void {
    void this.controls?.keepBehind(tab.id, Date.now() - NEWS_LAG_MS);
    void this.add(client, tab);
  }

  async remove(tabId: number): Promise<void> {
    await this.controls?.remove(tabId);
  }

  /** The browser also shows a page that asks whether to leave, and holds the window until that is answered. */
  private watch(tab: Tab): void {
    this.watched.add(tab);
    let since: number | undefined;
    tab.page.events.on('dialog', (dialog) => {
      if (!dialog && since !== undefined) void this.controls?.keepBehind(tab.id, since);
      since = dialog?.type === 'beforeunload' && tab.custody.agent ? Date.now() - NEWS_LAG_MS : undefined;
    });
  }
}
