import { type CallSettings, LIMITS, SiteloreError } from '@sitelore/protocol';
import { cutSafely } from '@sitelore/protocol/page';
import * as z from 'zod';
import type { BrowserDriver, TabInfo } from '../driver/browser.js';
import type { Ability, Devtools, Dialog, FileChooser, NavigationEvent, PageDriver } from '../driver/page.js';
import type { BlockedRequests } from '../guard/blocked-requests.js';
import type { Blocklist } from '../guard/blocklist.js';
import { sleep } from '../time.js';
import { type Agent, Custody } from './custody.js';
import { Network } from './network.js';
import { PageSecrets } from './page-secrets.js';
import { PausedRequests } from './paused-requests.js';
import { SeenMenus } from './seen-menus.js';
import { Sockets } from './sockets.js';
import { StartedDownloads } from './started-downloads.js';
import { Writes } from './writes.js';

const noticeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('input'), at: z.number() }),
  /** The page is about to load or download this. */
  z.object({ kind: z.literal('request'), url: z.string(), isDownload: z.boolean() }),
]);
const FIRST_PAGE_MS = 5_000;
const MAY_BE_SAVED = ['Document', 'Other'];

/** What all tabs of a browser share. */
export interface TabContext {
  browser: BrowserDriver;
  blocklist: Blocklist;
  blockedRequests: BlockedRequests;
  hasPerson: boolean;
}

export function describeDialog({ type, message, defaultPrompt }: Dialog): string {
  const text = type === 'beforeunload' ? 'Leave this page? Changes may not be saved.' : cutSafely(message, 2_000);
  return `- ${type} dialog ${JSON.stringify(text)}${defaultPrompt ? `: ${cutSafely(defaultPrompt, 200)}` : ''}`;
}

/** The live state of one driven tab. */
export class Tab {
  readonly page: PageDriver;
  readonly network: Network;
  readonly writes: Writes;
  readonly paused: PausedRequests;
  readonly sockets: Sockets;
  readonly secrets = new PageSecrets();
  readonly menus = new SeenMenus();
  /** Those of the call that last worked here, in place of the usual. */
  timeouts: CallSettings['timeouts'] & { signal?: AbortSignal } = {};
  dialog: Dialog | undefined;
  fileChooser: FileChooser | undefined;
  readonly custody: Custody;
  readonly downloads: StartedDownloads;
  /** Tabs that the page opened, until a result has told of them. */
  readonly popups: number[] = [];
  /** The frames that are on their way to a new document, and since when. */
  readonly navigating = new Map<number, number>();
  /** The inner frames that have a new document since the last action began. */
  readonly loadedFrames = new Set<number>();
  /** Counts the top frame's new documents. */
  documents = 0;
  /** Counts every end of a navigation in the top frame: new document, same document or failure. */
  arrivals = 0;
  loadError: string | undefined;
  /** The page had a CAPTCHA when it was last read. */
  hasChallenge = false;
  /** The frames whose page script has held something back, and has yet to say what. */
  readonly holdingFrames = new Set<number>();
  hasTriedToPrint = false;
  /** The frame in which a script waits to read the clipboard. */
  clipboardReader: number | undefined;
  /** The time that a person takes over a held write counts against no deadline. Infinite while they are asked. */
  answeredAt = 0;
  /** A crawl pauses this tab's requests by itself, and lets no write through. */
  isReadOnly = false;
  pointer: { x: number; y: number } | undefined;
  fate: 'closed' | 'crashed' | undefined;
  /** The address at the start of the current call. */
  url = 'about:blank';
  /** The page script on its way into a new page. */
  injection: Promise<unknown> | undefined;
  readonly lifetime = new AbortController();
  private lastAddress: { url: string; arrivals: number } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly watchers = new Set<() => void>();

  constructor(
    readonly id: number,
    readonly context: TabContext,
  ) {
    this.custody = new Custody(context.hasPerson);
    this.custody.onChange(() => context.blockedRequests.refresh());
    this.downloads = new StartedDownloads(this.custody, () => this.changed());
    this.page = context.browser.drive(id, { signal: this.lifetime.signal, isInUse: () => this.custody.isRecent });
    this.network = new Network(this.page, () => this.changed());
    this.writes = new Writes(this.page);
    this.paused = new PausedRequests(this.page);
    this.sockets = new Sockets(this.page);
    this.custody.onChange(() => this.custody.agent || this.isReadOnly || this.page.markAsAgents?.(false));
    const { events } = this.page;
    events.on('navigation', (event) => this.onNavigation(event));
    events.on('notice', (notice) => this.onNotice(notice));
    events.on('dialog', (dialog) => this.update({ dialog }));
    events.on('fileChooser', (fileChooser) => this.update({ fileChooser }));
    events.on('crashed', () => this.update({ fate: 'crashed' }));
    events.on('download', (url, name) => this.downloads.fromDriver(url, name));
    events.on('request', ({ type, url }) => {
      if (MAY_BE_SAVED.includes(type) && !this.page.can('downloads')) this.downloads.noteRequest(url);
    });
  }

  get devtools(): Devtools {
    if (this.page.devtools) return this.page.devtools;
    throw this.context.browser.unsupported('This', this.id);
  }

  /** What the page script is to hold back, since the driver cannot. */
  get holdInPage(): 'windows' | 'forms' | undefined {
    if (!this.paused.isHolding || !this.custody.agent || this.page.can('newWindows')) return undefined;
    return this.page.can('requests') ? 'windows' : 'forms';
  }

  require(ability: Ability, purpose: string): void {
    if (!this.page.can(ability)) throw this.context.browser.unsupported(purpose, this.id);
  }

  async info(): Promise<TabInfo | undefined> {
    const { arrivals } = this;
    const info = await this.context.browser.tabs.get(this.id);
    this.lastAddress = { arrivals, url: info?.url ?? 'about:blank' };
    return info;
  }

  letGo(): void {
    this.downloads.close();
    this.custody.release();
    this.lifetime.abort();
  }

  /** The tab's address. The browser is asked only if the tab has navigated since it last was. */
  async address(): Promise<string> {
    if (this.lastAddress?.arrivals !== this.arrivals || this.navigating.has(0)) await this.info();
    return this.lastAddress?.url ?? 'about:blank';
  }

  /** A crawl has no agent, and rules of its own. */
  beginAction(agent?: Agent): Promise<void> {
    this.custody.begin(agent);
    this.page.markAsAgents?.(true);
    this.network.beginAction();
    this.writes.reset();
    this.loadedFrames.clear();
    this.sockets.beginAction();
    return this.context.blockedRequests.cover(this);
  }

  /** For a tab that an agent's input has opened, whose first page may print at once. */
  async followOpener(): Promise<void> {
    await this.page.attach();
    this.page.markAsAgents?.(true);
    await sleep(FIRST_PAGE_MS);
    if (!this.custody.agent) this.page.markAsAgents?.(false);
  }

  endAction(): void {
    this.custody.end();
    this.network.endAction();
  }

  update(changes: Partial<Pick<Tab, 'dialog' | 'fileChooser' | 'fate'>>): void {
    Object.assign(this, changes);
    this.changed();
  }

  private onNotice(sent: unknown): void {
    const notice = noticeSchema.safeParse(sent).data;
    if (notice?.kind === 'input') this.custody.noteInput(notice.at);
    if (notice?.kind !== 'request') return;
    this.custody.notePageRequest();
    this.downloads.noteRequest(notice.url);
    if (notice.isDownload) this.downloads.expect();
  }

  private onNavigation(event: NavigationEvent): void {
    const { type, frameId, error } = event;
    if (type === 'started') this.downloads.noteRequest(event.url);
    if (type === 'started' && frameId === 0) void this.custody.noteNavigation();
    if (type === 'failed' && error?.includes('ABORTED')) this.downloads.expect();
    if (type === 'committed') this.downloads.noteShown(event.url);
    if (type === 'committed' && frameId !== 0) this.loadedFrames.add(frameId);
    if (type === 'started') this.navigating.set(frameId, Date.now());
    else if (type !== 'same-document') this.navigating.delete(frameId);
    if (frameId === 0 && type !== 'started') this.arrivals++;
    // An aborted load is a download, an empty answer, or a navigation that another has replaced.
    if (frameId === 0 && type === 'failed' && !error?.includes('ABORTED')) this.loadError = error;
    if (frameId === 0 && type === 'committed') {
      this.documents++;
      this.loadError = error;
      this.fileChooser = this.clipboardReader = undefined;
      this.hasChallenge = false;
      if (this.fate === 'crashed') this.fate = undefined;
      this.navigating.clear();
      this.network.reset();
      if (!this.page.can('dialogs')) this.dialog = undefined;
      // The page script tells when the person takes the tab over.
      this.injection =
        this.custody.agent || this.custody.isRecent ? this.page.frames.inject(0).catch(() => undefined) : undefined;
    }
    this.changed();
  }

  /** One call at a time in a tab. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Why nothing can be asked of the page just now. */
  get obstacle(): SiteloreError | undefined {
    if (this.fate === 'closed')
      return new SiteloreError('tab_closed', 'The tab has closed.', 'Choose another with browser_tabs, or navigate.');
    if (this.fate === 'crashed')
      return new SiteloreError('page_crashed', 'The page has crashed.', 'Navigate to it again.');
    return (
      this.dialog &&
      new SiteloreError(
        'dialog_open',
        'A dialog is open, and the page waits for it.',
        this.page.can('dialogs')
          ? 'Answer it with browser_handle_dialog.'
          : 'Ask the person to answer it, or navigate away.',
        describeDialog(this.dialog),
      )
    );
  }

  /** Waits for the page's answer, which never comes while a dialog is open or once the tab is gone. */
  race<Result>(work: Promise<Result>, ms: number = LIMITS.pageReplyMs): Promise<Result> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.obstacle) finish(() => reject(this.obstacle));
      };
      const late = (): void => {
        const what = `The page did not answer within ${ms / 1000} s.`;
        if (Date.now() < this.answeredAt + ms) timer = setTimeout(late, ms);
        else finish(() => reject(new SiteloreError('timeout', what, 'It may be stuck: try again, or navigate away.')));
      };
      let timer = setTimeout(late, ms);
      const finish = (settle: () => void): void => {
        clearTimeout(timer);
        this.watchers.delete(check);
        settle();
      };
      this.watchers.add(check);
      work.then(
        (result) => finish(() => resolve(result)),
        (error) => finish(() => reject(this.obstacle ?? error)),
      );
      check();
    });
  }

  /** Resolves with whether `holds` came true in time. A dialog or the tab's end stops the wait too. */
  until(holds: () => boolean, ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const start = Date.now();
      const check = (): void => {
        const deadline = Math.max(start, this.answeredAt) + ms;
        if (!holds() && !this.dialog && this.fate !== 'closed' && Date.now() < deadline) return;
        clearInterval(ticker);
        this.watchers.delete(check);
        resolve(holds());
      };
      const ticker = setInterval(check, 25);
      this.watchers.add(check);
      check();
    });
  }

  private changed(): void {
    for (const watcher of [...this.watchers]) watcher();
  }
}
