import { SiteloreError, WATCH_LIMITS } from '@sitelore/protocol';
import * as z from 'zod';
import { isBlockedPage } from '../guard/blocked-frames.js';
import { blocklist } from '../guard/blocklist.js';
import { platform } from '../platform/index.js';
import { watching } from '../platform/watching.js';
import type { Tab } from '../tabs/tab.js';
import type { Workspace } from '../tabs/workspace.js';
import { Recording } from './recording.js';

const KEPT_ENDED = 3;
const HOLDER = 'diagnostics';
const storeSchema = z.object({
  version: z.literal(1),
  recordings: z.array(z.object({ tabId: z.int(), client: z.string(), deadline: z.number() })),
});

/** Which tabs are being recorded, and everything that ends a recording. */
export class Diagnostics {
  all: Recording[] = [];
  private followsNavigation = false;

  private constructor(private readonly workspace: Workspace) {
    platform.tabs.onClosed((tabId) => this.of(tabId)?.end('tab_closed'));
    platform.debugger?.onDetach(async (tabId) =>
      this.of(tabId)?.end((await platform.tabs.get(tabId)) ? 'detached' : 'tab_closed'),
    );
  }

  static async open(workspace: Workspace): Promise<Diagnostics> {
    const diagnostics = new Diagnostics(workspace);
    const stored = storeSchema.safeParse(await platform.session.get('diagnostics')).data;
    for (const { tabId, client, deadline } of stored?.recordings ?? []) {
      const recording = diagnostics.add(workspace.hold(tabId, HOLDER), client);
      recording.wasInterrupted = true;
      recording.runUntil(deadline);
      for (const url of await watching.frameUrls(tabId).catch(() => [])) recording.visit(url);
      const { devtools } = recording.tab;
      void devtools.attach().then(() => (devtools.isAttached ? recording.begin() : recording.end('detached')));
    }
    return diagnostics;
  }

  of(tabId: number): Recording | undefined {
    return this.all.find(({ tab }) => tab.id === tabId);
  }

  /** In a tab that is being recorded already, it only sets a new time. */
  async start(tab: Tab, client: string, ms: number): Promise<Recording> {
    tab.devtools.require('Diagnostics');
    const urls = await this.refuseBlockedFrames(tab);
    const running = this.all.filter(({ isOn }) => isOn);
    const current = running.find((each) => each.tab.id === tab.id);
    if (!current && running.length >= WATCH_LIMITS.diagnostics)
      throw new SiteloreError(
        'busy',
        `Diagnostics are running in ${WATCH_LIMITS.diagnostics} tabs, which is the limit.`,
        'Stop them in one first.',
      );
    const recording = current ?? this.add(this.workspace.hold(tab.id, HOLDER), client);
    for (const url of urls) recording.visit(url);
    recording.runUntil(Date.now() + ms);
    this.save();
    if (!current) await tab.race(recording.begin());
    return recording;
  }

  /** A frame writes to its page's console, so a blocked one closes the whole tab to diagnostics. Gives their addresses. */
  async refuseBlockedFrames({ id }: Tab): Promise<string[]> {
    const urls = await watching.frameUrls(id);
    const recording = this.of(id);
    if ([...urls, ...(recording?.visited ?? [])].some(isBlockedPage)) recording?.end('blocked');
    if (urls.some(isBlockedPage)) throw blocklist.refusal;
    return urls;
  }

  setConnected(clients: string[]): void {
    for (const recording of this.all) if (!clients.includes(recording.client)) recording.end('client_left');
  }

  private add(tab: Tab, client: string): Recording {
    if (!this.followsNavigation)
      platform.tabs.onNavigation(({ type, tabId, url }) => {
        const recording = type === 'started' ? undefined : this.of(tabId);
        recording?.visit(url);
        if (recording && isBlockedPage(url)) recording.end('blocked');
      });
    this.followsNavigation = true;
    const recording = new Recording(tab, client, () => {
      this.workspace.release(tab.id, HOLDER);
      this.save();
    });
    const old = this.all.filter(({ isOn }) => !isOn).slice(0, -KEPT_ENDED);
    this.all = [...this.all.filter((each) => each.tab.id !== tab.id && !old.includes(each)), recording];
    return recording;
  }

  private save(): void {
    const recordings = this.all.flatMap(({ isOn, tab, client, deadline }) =>
      isOn ? { tabId: tab.id, client, deadline } : [],
    );
    void platform.session.set('diagnostics', { version: 1, recordings });
  }
}
