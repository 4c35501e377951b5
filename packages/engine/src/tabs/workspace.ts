import { type BrowserInfo, LIMITS, SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import type { TabControls, TabInfo } from '../driver/browser.js';
import type { Storage } from '../host.js';
import { SpareTab } from './spare-tab.js';
import type { Tab } from './tab.js';
import { TabGroups } from './tab-groups.js';
import type { Tabs } from './tabs.js';

const seatSchema = z.object({
  /** The tab that the client opened or selected. */
  current: z.int().optional(),
  /** With none, the person's tab that it last read. */
  borrowed: z.int().optional(),
  /** For a conversation, the person's tab that it is open on. */
  lent: z.int().optional(),
  /** The tabs as last listed to it: an index must not come to mean another tab. */
  listed: z.array(z.int()).default([]),
});
type Seat = z.output<typeof seatSchema>;

const stateSchema = z.object({
  seats: z.record(z.string(), seatSchema).default({}),
  /** The tabs that agents opened, oldest first. All others are the person's. */
  opened: z.array(z.object({ tabId: z.int(), client: z.string(), opener: z.int().optional() })).default([]),
});
type State = z.output<typeof stateSchema>;

const noTab = (): SiteloreError => new SiteloreError('no_tab', 'No page is open.', 'Open one with browser_navigate.');

/** Which client has which tab. It outlives the engine, in the host's storage. */
export class Workspace {
  private connected = new Set<string>();
  /** The tabs that are watched or mocked, and for what. They stay driven and open when their client leaves. */
  private readonly held = new Map<number, Set<string>>();
  readonly controls: TabControls;
  readonly groups: TabGroups;
  private readonly spare: SpareTab;

  private constructor(
    private readonly tabs: Tabs,
    readonly kind: BrowserInfo['kind'],
    private readonly storage: Storage,
    private readonly state: State,
  ) {
    this.controls = tabs.context.browser.tabs;
    this.groups = new TabGroups(kind === 'own' ? tabs.context.browser.tabGroups : undefined, (id) => this.ownedBy(id));
    this.spare = new SpareTab(this.controls);
    this.controls.onOpenedBy((openerId, tabId) => this.adoptPopup(openerId, tabId));
  }

  static async open(tabs: Tabs, kind: BrowserInfo['kind'], storage: Storage): Promise<Workspace> {
    return new Workspace(
      tabs,
      kind,
      storage,
      stateSchema.safeParse(await storage.get('workspace')).data ?? stateSchema.parse({}),
    );
  }

  setConnected(clients: string[]): void {
    const hasNewcomer = clients.some((client) => !this.connected.has(client));
    if (hasNewcomer && this.kind === 'headless' && this.state.opened.length > 0) this.spare.prepare();
    this.connected = new Set(clients);
    this.groups.keepOnly(this.connected);
    this.tabs.keepOnly(this.inUse());
    // A client may come back after the daemon restarts, so a seat goes only with the last of its tabs.
    for (const client of Object.keys(this.state.seats)) {
      if (!this.connected.has(client) && !this.state.opened.some((tab) => tab.client === client))
        delete this.state.seats[client];
    }
    this.save();
  }

  hold(tabId: number, holder: string): Tab {
    this.held.set(tabId, (this.held.get(tabId) ?? new Set<string>()).add(holder));
    return this.tabs.drive(tabId);
  }

  release(tabId: number, holder: string): void {
    this.held.get(tabId)?.delete(holder);
    if (this.held.get(tabId)?.size === 0) this.held.delete(tabId);
    if (!this.inUse().has(tabId)) this.tabs.letGo(tabId);
  }

  ownerOf(tabId: number): string | undefined {
    return this.state.opened.find((tab) => tab.tabId === tabId)?.client;
  }

  /** Whether the client opened the tab, or was lent it. */
  isFor(client: string, tabId: number): boolean {
    return this.ownerOf(tabId) === client || this.state.seats[client]?.lent === tabId;
  }

  /** Whether the tab is for a client that is still here, other than this one. */
  isAnothers(client: string, tabId: number): boolean {
    return [...this.connected].some((other) => other !== client && this.isFor(other, tabId));
  }

  /** The person has given a conversation this tab. If an agent opened it, it is theirs from now on. */
  lend(client: string, tabId: number): void {
    this.state.opened = this.state.opened.filter((tab) => tab.tabId !== tabId);
    Object.assign(this.seat(client), { current: tabId, lent: tabId, borrowed: undefined });
    this.save();
  }

  currentId(client: string): number | undefined {
    const { current, borrowed } = this.seat(client);
    return current ?? borrowed;
  }

  async currentUrl(client: string): Promise<string | undefined> {
    const tabId = this.currentId(client);
    const info = await (tabId === undefined ? this.controls.front() : this.controls.get(tabId));
    return info && this.isListed(info) ? info.url : undefined;
  }

  driven(tabId: number | undefined): Tab | undefined {
    return tabId === undefined ? undefined : this.tabs.find(tabId);
  }

  /** A client with no tab of its own reads the one in front, and acts only on the one that it last read. */
  async current(client: string, intent: 'read' | 'act'): Promise<Tab> {
    const seat = this.seat(client);
    if (seat.current === undefined && (intent === 'read' || seat.borrowed === undefined)) {
      const front = await this.controls.front();
      if (!front || (this.kind !== 'own' && !front.url.startsWith('http'))) throw noTab();
      seat.borrowed = front.id;
      this.save();
    }
    const tabId = this.currentId(client) ?? -1;
    if (!this.tabs.find(tabId) && !(await this.controls.get(tabId))) {
      const nextStep = (await this.fallBack(client))
        ? 'The tab before it is current now: take a snapshot.'
        : 'Open a page with browser_navigate.';
      throw new SiteloreError('tab_closed', 'The current tab has closed.', nextStep);
    }
    if (intent === 'act') this.requireFree(client, tabId);
    return this.tabs.drive(tabId);
  }

  /** The tab in which a client may load a page: never the person's, nor another client's. */
  async own(client: string): Promise<Tab> {
    const { current } = this.seat(client);
    const isUsable =
      current !== undefined &&
      this.isFor(client, current) &&
      (this.tabs.find(current) ?? (await this.controls.get(current)));
    return isUsable ? this.tabs.drive(current) : this.openTab(client);
  }

  async openTab(client: string, select = true): Promise<Tab> {
    const all = await this.makeRoom(client);
    const [only] = all;
    const isUnused =
      this.kind !== 'own' &&
      all.length === 1 &&
      only?.url === 'about:blank' &&
      !this.ownerOf(only.id) &&
      only.id !== this.spare.id;
    const tabId = isUnused ? only.id : ((await this.spare.take()) ?? (await this.controls.openBlank(false)).id);
    this.state.opened.push({ tabId, client, opener: this.seat(client).current });
    if (select) this.seat(client).current = tabId;
    this.save();
    const tab = this.tabs.drive(tabId);
    await this.groups.add(client, tab);
    if (select && (this.kind === 'headless' || (this.kind === 'managed' && this.connected.size <= 1)))
      await this.controls.show(tabId);
    return tab;
  }

  async select(client: string, tabId: number): Promise<Tab> {
    const record = this.state.opened.find((tab) => tab.tabId === tabId);
    if (record && !this.connected.has(record.client)) record.client = client;
    if (record?.client === client) await this.groups.add(client, this.tabs.drive(tabId));
    this.seat(client).current = tabId;
    this.save();
    if (this.kind === 'headless') await this.controls.show(tabId);
    return this.tabs.drive(tabId);
  }

  async list(client: string): Promise<TabInfo[]> {
    const all = await this.listable();
    this.seat(client).listed = all.map(({ id }) => id);
    this.save();
    return all;
  }

  /** A tab's index for this client, adding to its list without moving what it has been told. */
  async indexOf(client: string, tabId: number): Promise<number> {
    const seat = this.seat(client);
    if (seat.listed.length === 0) await this.list(client);
    if (!seat.listed.includes(tabId)) seat.listed.push(tabId);
    this.save();
    return seat.listed.indexOf(tabId);
  }

  async at(client: string, index: number): Promise<Tab> {
    const seat = this.seat(client);
    const unlisted = (await this.listable()).map(({ id }) => id).filter((id) => !seat.listed.includes(id));
    const tabId = [...seat.listed, ...unlisted][index];
    if (tabId === undefined) throw new SiteloreError('not_found', `There is no tab ${index}.`, 'List the tabs again.');
    if (!(await this.controls.get(tabId)))
      throw new SiteloreError('tab_closed', `Tab ${index} has closed.`, 'List the tabs again.');
    return this.tabs.drive(tabId);
  }

  async close(client: string, tabId: number): Promise<void> {
    this.requireFree(client, tabId);
    // One that has closed already may have been forgotten, which does not make it the person's.
    if (!this.ownerOf(tabId) && (await this.controls.get(tabId)))
      throw new SiteloreError('tab_in_use', "That tab is the person's.", 'Close only tabs that you opened.');
    await this.remove(tabId);
    if (this.currentId(client) === tabId) await this.fallBack(client);
  }

  openerOf(tabId: number | undefined): number | undefined {
    return this.state.opened.find((tab) => tab.tabId === tabId)?.opener;
  }

  ownedBy(client: string): number[] {
    return this.state.opened.filter((tab) => tab.client === client).map(({ tabId }) => tabId);
  }

  /** The open tabs that agents opened, whether or not those agents are still here. */
  async agentTabs(): Promise<number[]> {
    return (await this.controls.list()).map(({ id }) => id).filter((id) => this.ownerOf(id));
  }

  async closeAgentTabs(): Promise<void> {
    for (const tabId of await this.agentTabs()) await this.remove(tabId);
  }

  /** After the current tab has gone: its opener, else the client's newest tab. */
  async fallBack(client: string): Promise<Tab | undefined> {
    const seat = this.seat(client);
    const opener = this.state.opened.find(({ tabId }) => tabId === seat.current)?.opener;
    const all = await this.forgetClosed();
    seat.current = all.find(({ id }) => id === opener)?.id ?? this.ownedBy(client).at(-1);
    seat.borrowed = undefined;
    this.save();
    return seat.current === undefined ? undefined : this.tabs.drive(seat.current);
  }

  private inUse(): Set<number | undefined> {
    const seats = [...this.connected].flatMap((client) => this.state.seats[client] ?? []);
    const opened = this.state.opened.filter(({ client }) => this.connected.has(client)).map(({ tabId }) => tabId);
    return new Set([...opened, ...seats.flatMap(({ current, borrowed }) => [current, borrowed]), ...this.held.keys()]);
  }

  /** Blocked sites and the driver's own pages are not even named to an agent. */
  private isListed({ url }: TabInfo): boolean {
    const { blocklist, browser } = this.tabs.context;
    return !blocklist.has(url) && !browser.isOwnPage?.(url);
  }

  private async listable(): Promise<TabInfo[]> {
    return (await this.controls.list()).filter((tab) => this.isListed(tab) && tab.id !== this.spare.id);
  }

  private requireFree(client: string, tabId: number): void {
    if (this.isAnothers(client, tabId))
      throw new SiteloreError(
        'tab_in_use',
        'Another agent is working in that tab; you may only read it.',
        'Open your own with browser_navigate.',
      );
  }

  private async remove(tabId: number): Promise<void> {
    // Closing the last tab would end the browser.
    if ((await this.controls.list()).length === 1) await this.controls.openBlank(true);
    const tab = this.tabs.find(tabId);
    // An open dialog, or a page's plea to stay, would hold the tab open.
    const accept = (): unknown =>
      tab?.dialog && tab.page.answerDialog(tab.dialog.type === 'beforeunload').catch(() => undefined);
    await Promise.all([accept(), this.groups.remove(tabId)]);
    const stop = tab?.page.events.on('dialog', accept);
    await this.controls.close(tabId).finally(stop);
  }

  private async forgetClosed(): Promise<TabInfo[]> {
    const known = new Set(this.state.opened);
    const all = await this.controls.list();
    this.state.opened = this.state.opened.filter((tab) => !known.has(tab) || all.some(({ id }) => id === tab.tabId));
    return all;
  }

  private async makeRoom(client: string): Promise<TabInfo[]> {
    const all = await this.forgetClosed();
    const full = (what: string): SiteloreError =>
      new SiteloreError('too_many_tabs', what, 'Close one with browser_tabs.');
    if (this.ownedBy(client).length >= LIMITS.tabsPerClient)
      throw full(`You have ${LIMITS.tabsPerClient} tabs open, which is the limit.`);
    if (this.state.opened.length < LIMITS.tabsPerProfile) return all;
    const abandoned = this.state.opened.find((tab) => !this.connected.has(tab.client) && !this.held.has(tab.tabId));
    if (!abandoned) throw full(`Agents have ${LIMITS.tabsPerProfile} tabs open in this browser, which is the limit.`);
    this.state.opened = this.state.opened.filter((tab) => tab !== abandoned);
    await this.remove(abandoned.tabId);
    return this.makeRoom(client);
  }

  private adoptPopup(openerId: number, tabId: number): void {
    const opener = this.tabs.find(openerId);
    const client =
      this.ownerOf(openerId) ?? Object.keys(this.state.seats).find((name) => this.currentId(name) === openerId);
    // A link that the person opens from an agent's tab is theirs.
    if (!opener || !client || !(opener.custody.isRecent || this.kind === 'headless')) return;
    this.state.opened.push({ tabId, client, opener: openerId });
    this.save();
    opener.popups.push(tabId);
    if (opener.custody.agent) this.groups.addOpened(client, this.tabs.drive(tabId));
    void this.tabs.drive(tabId).page.attach();
  }

  private seat(client: string): Seat {
    const seat = this.state.seats[client] ?? { listed: [] };
    this.state.seats[client] = seat;
    return seat;
  }

  private save(): void {
    void this.storage.set('workspace', this.state);
  }
}
