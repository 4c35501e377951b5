// In a tab that an agent drives, a write that its action was not approved for is paused before it leaves.
import { ALLOWABLE_CATEGORIES, decide, isDeed } from '@sitelore/gates';
import * as z from 'zod';
import type { Call } from '../action/call.js';
import type { HoldOf } from '../action/plug-ins.js';
import type { PausedRequest } from '../driver/page.js';
import type { Judged } from '../guard/intent.js';
import type { Host } from '../host.js';
import type { Tab } from '../tabs/tab.js';
import type { Workspace } from '../tabs/workspace.js';
import { later } from '../time.js';
import { ClientWrites } from './client-writes.js';
import { Deed } from './deed.js';
import { type Caught, HeldTab } from './held-tab.js';
import { verdictOn } from './verdict.js';
import { watched } from './watched.js';

const HOLDER = 'writes';
/** A page may save some seconds after the last input, by when the client can have left. */
const LINGER_MS = 10_000;
const DEEDS = ALLOWABLE_CATEGORIES.filter(isDeed);
/** These pass the gate in the midst of an input, or are none. */
const NO_INPUT = ['navigate', 'switch_tab', 'download', 'read_body', 'read_clipboard', 'storage'];

/** The browser goes on pausing a tab's requests after the engine has died, so the next one must know of it. */
const storedSchema = z.array(
  z.object({
    tabId: z.int(),
    client: z.string(),
    isAgents: z.boolean(),
    isHolding: z.boolean(),
    held: z.array(z.object({ id: z.string(), route: z.string() })),
  }),
);

export class Hold implements HoldOf<Call> {
  private readonly tabs = new Map<Tab, HeldTab>();
  private readonly clients = new Map<string, ClientWrites>();
  private readonly lingering = new Map<Tab, () => void>();
  /** Requests whose sender is still being found out. */
  private readonly sorting = new Set<Promise<unknown>>();
  private stored = '';

  private constructor(
    private readonly workspace: Workspace,
    private readonly host: Host,
  ) {
    workspace.controls.onOpenedBy((openerId, tabId) => this.followInto(openerId, tabId));
  }

  static async open(workspace: Workspace, host: Host): Promise<Hold> {
    const hold = new Hold(workspace, host);
    for (const entry of storedSchema.safeParse(await host.storage.get('holds')).data ?? []) hold.resume(entry);
    return hold;
  }

  async around(call: Call, run: () => Promise<void>): Promise<void> {
    const writes = this.writesOf(call.client);
    writes.calls.push(call);
    try {
      await this.report(call);
      await run().finally(() => this.report(call));
    } finally {
      writes.calls.splice(writes.calls.indexOf(call), 1);
      for (const held of this.tabs.values())
        if (held.deed?.call === call && held.tab.paused.isHolding) this.linger(held.tab);
      if (writes.isIdle) this.clients.delete(call.client);
    }
  }

  async begin(call: Call, tab: Tab, isInput: boolean): Promise<void> {
    const { policy } = call.request;
    const isFree = !call.onlyReads && decide({ categories: DEEDS, site: '' }, { policy }).verdict === 'allow';
    const isWatched = this.tabs.has(tab) || call.runtime.features.some((feature) => feature.watchesWrites?.(call));
    if (tab.isReadOnly || (isFree && !isWatched)) return;
    const held = this.watch(tab, call.client);
    tab.paused.isHolding ||= !isFree;
    // The answer to a dialog is a part of the deed that opened it.
    if (!tab.dialog || !isInput || !held.deed) held.deed = new Deed(call);
    if (isInput) held.prompt();
    this.save();
    if (tab.dialog) return;
    await tab.page.attach();
    await tab.paused.update();
  }

  passed(call: Call, judged: Judged, isApproved: boolean): void {
    const held = call.tab && this.tabs.get(call.tab);
    const { action } = judged.intent;
    if (!held || NO_INPUT.includes(action.kind)) return;
    const before = action.kind === 'dialog' ? held.deed : undefined;
    const deed = new Deed(call, before?.judged && judged.categories.length === 0 ? before.judged : judged);
    const isGranted = call.runtime.features.some((feature) => feature.hasApprovedWrites?.(call, judged));
    const hasYes = isApproved && action.kind !== 'type' && judged.decision.categories.some(isDeed);
    if (hasYes || isGranted || before?.isApproved) deed.approve('all');
    held.deed = deed;
    held.prompt();
  }

  coversDialog(call: Call, { intent, categories }: Judged): boolean {
    const deed = call.tab && this.tabs.get(call.tab)?.deed;
    if (intent.action.kind !== 'dialog' || !deed?.isApproved || categories.length === 0) return false;
    const approved = deed.judged?.categories ?? [];
    // "This cannot be undone" reads as a deletion, whatever it is said of.
    const isGrave = approved.some((category) => category !== 'form_submit');
    return categories.every((category) => approved.includes(category) || (isGrave && category === 'delete'));
  }

  async decide(call: Call): Promise<boolean> {
    for (const held of this.tabs.values()) if (held.client === call.client) this.takeFromPage(held);
    while (this.sorting.size > 0) await Promise.all(this.sorting);
    return this.writesOf(call.client).decide();
  }

  async report(call: Call): Promise<void> {
    await this.decide(call);
    this.writesOf(call.client).report(call);
  }

  end(): void {
    for (const writes of this.clients.values()) writes.end();
    for (const tab of [...this.lingering.keys()]) this.stopLingering(tab);
  }

  private writesOf(client: string): ClientWrites {
    const writes = this.clients.get(client) ?? new ClientWrites(() => this.save());
    this.clients.set(client, writes);
    return writes;
  }

  private watch(tab: Tab, client: string): HeldTab {
    const known = this.tabs.get(tab);
    if (known) return Object.assign(known, { client });
    const held = new HeldTab(tab, client);
    this.tabs.set(tab, held);
    const isHere = (caught: Caught): boolean => caught.in === held;
    tab.paused.hold = (request) => this.sort(held, request);
    tab.page.events.on('notice', (notice, frameId) => {
      if (Object(notice).kind !== 'held') return;
      tab.holdingFrames.add(frameId);
      this.takeFromPage(held);
    });
    tab.page.events.on('detached', async () => {
      const isOpen = await tab.info();
      for (const writes of this.clients.values())
        if (isOpen && writes.noteLost((caught) => isHere(caught) && caught.request.id !== ''))
          await this.host.notify?.(
            'A request may have been sent unasked',
            'The debugger that held it was taken away.',
            tab.id,
          );
    });
    tab.custody.onChange(() => {
      if (tab.custody.agent) return;
      for (const writes of this.clients.values())
        writes.dropUnasked(isHere, 'Its tab was closed, or taken over by the person.');
      this.save();
    });
    tab.lifetime.signal.addEventListener('abort', () => this.tabs.delete(tab) && this.save());
    return held;
  }

  private takeFromPage(held: HeldTab): void {
    if (held.tab.holdingFrames.size === 0) return;
    this.awaitSorting(
      held.takeFromPage().then((requests) => {
        for (const request of requests) this.sort(held, request);
      }),
    );
  }

  private sort(held: HeldTab, paused: PausedRequest): void {
    const seen = held.custody.agent && held.catch(paused);
    const isRetry = seen && held.isRetry(seen);
    if (!seen || (!isRetry && (this.isAnotherTabs(held, paused) || held.isPagesOwn(seen))))
      return void paused.release({ pastCache: held.isRowsPage(paused) });
    const caught = watched(seen);
    if (!caught) return void paused.drop();
    const { request } = caught;
    if (!held.tab.paused.isHolding) return void request.release();
    const verdict = caught.deed && verdictOn(caught.deed.call, caught);
    if (verdict?.is === 'sent') return this.writesOf(held.client).take(caught, verdict);
    // News that the person has used the tab can come after the request that they made.
    const sorted = held.custody.cause().then((agent) => {
      if (!agent) return void request.release();
      const writes = this.writesOf(held.client);
      const isLost = request.id !== '' && !held.tab.page.can('requests');
      writes.take(caught, isLost ? undefined : verdict);
      if (isLost) writes.noteLost((each) => each === caught);
    });
    this.awaitSorting(sorted);
  }

  private awaitSorting(work: Promise<unknown>): void {
    const sorted = work.finally(() => this.sorting.delete(sorted));
    this.sorting.add(sorted);
  }

  /** A service worker sends for every tab of its site. What no page asked for is put down to an agent at work. */
  private isAnotherTabs(held: HeldTab, request: PausedRequest): boolean {
    if (request.sender !== 'worker' || held.hasSent(request)) return false;
    return !held.custody.isRecent || [...this.tabs.values()].some((other) => other.hasSent(request));
  }

  private followInto(openerId: number, tabId: number): void {
    const [opener, tab] = [this.workspace.driven(openerId), this.workspace.driven(tabId)];
    const from = opener && this.tabs.get(opener);
    if (!from || !tab) return;
    Object.assign(this.watch(tab, from.client), { deed: from.deed, opener });
    tab.paused.isHolding ||= from.tab.paused.isHolding;
    void tab.paused.update();
    if (opener.custody.agent) void tab.followOpener();
    this.save();
  }

  private linger(tab: Tab): void {
    this.lingering.get(tab)?.();
    this.workspace.hold(tab.id, HOLDER);
    this.lingering.set(
      tab,
      later(LINGER_MS, () => this.stopLingering(tab)),
    );
  }

  private stopLingering(tab: Tab): void {
    this.lingering.get(tab)?.();
    this.lingering.delete(tab);
    this.workspace.release(tab.id, HOLDER);
  }

  private resume({ tabId, client, isAgents, isHolding, held }: z.output<typeof storedSchema>[number]): void {
    const tab = this.workspace.hold(tabId, HOLDER);
    this.watch(tab, client).prompt();
    tab.paused.isHolding = isHolding;
    this.linger(tab);
    if (isAgents) {
      tab.custody.begin({ spendDownloadApproval: () => false, abandon() {} });
      tab.custody.end();
    }
    void tab.paused.update();
    const told = tab.page.attach().then(async () => {
      for (const { id, route } of held)
        this.writesOf(client).noteRestart(route, id === '' || Boolean(await tab.page.dropPaused?.(id)));
    });
    this.awaitSorting(told);
  }

  private save(): void {
    const all = [...this.clients.values()].flatMap((writes) => [...writes.held.keys()]);
    const entries = [...this.tabs.values()].map(({ tab, client }) => ({
      tabId: tab.id,
      client,
      isAgents: tab.custody.agent !== undefined,
      isHolding: tab.paused.isHolding,
      held: all
        .filter((caught) => caught.in.tab === tab)
        .map(({ request, write }) => ({ id: request.id, route: write.route })),
    }));
    if (JSON.stringify(entries) === this.stored) return;
    this.stored = JSON.stringify(entries);
    void this.host.storage.set('holds', entries);
  }
}
