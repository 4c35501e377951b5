import { Habits, hintsOf, type Write, writeOf } from '@sitelore/gates';
import { siteOf } from '@sitelore/scope';
import type { PausedRequest } from '../driver/page.js';
import { Frame } from '../page/frame.js';
import type { Tab } from '../tabs/tab.js';
import type { Deed } from './deed.js';

const REMEMBERED = 50;
const NEW_WINDOW_MS = 5_000;
const PARTING_MS = 2_000;

/** A write on its way through the gate. */
export interface Caught {
  request: PausedRequest;
  write: Write;
  in: HeldTab;
  /** Undefined if the engine has been restarted since. */
  deed: Deed | undefined;
  /** The page that sent it. */
  from: string;
  /** The person has approved it beforehand. */
  isApproved?: boolean;
}

const keyOf = ({ method, url }: { method: string; url: string }): string => `${method} ${url}`;
export const contentOf = ({ request, write }: Caught): string => JSON.stringify([request.url.split('?', 1), write]);

/** What the hold knows of one tab: whose it is, what its page sends by itself, and what has been refused there. */
export class HeldTab {
  deed: Deed | undefined;
  /** For a new window, the tab whose agent answers for it at first. */
  opener: Tab | undefined;
  /** The page has had an input, so what it sends may be the answer to that. */
  private isPrompted = false;
  private readonly since = Date.now();
  private page: string;
  private left: { page: string; wasPrompted: boolean; at: number } | undefined;
  private habits = new Habits();
  private sent: string[] = [];
  private refused: { route: string; content: string; detail: string | undefined; document: number }[] = [];

  constructor(
    readonly tab: Tab,
    public client: string,
  ) {
    this.page = tab.url;
    const { events } = tab.page;
    events.on('navigation', ({ type, frameId, url }) => {
      if (frameId !== 0 || type === 'started' || type === 'failed') return;
      if (siteOf(url) !== siteOf(this.page)) this.habits = new Habits();
      if (type === 'committed') {
        this.left = { page: this.page, wasPrompted: this.isPrompted, at: Date.now() };
        this.isPrompted = false;
      }
      this.page = url;
    });
    events.on('notice', (notice) => {
      if (Object(notice).kind === 'input') this.opener = undefined;
    });
    events.on('request', (request) => {
      if (request.type !== 'Script' && request.type !== 'Image')
        this.sent = [keyOf(request), ...this.sent.slice(0, REMEMBERED)];
    });
  }

  /** Whose custody decides whether a request is an agent's. */
  get custody(): Tab['custody'] {
    const isNew = Date.now() - this.since < NEW_WINDOW_MS;
    return !this.tab.custody.agent && isNew && this.opener ? this.opener.custody : this.tab.custody;
  }

  prompt(): void {
    this.isPrompted = true;
  }

  /** Whether this tab's page asked for a request that a service worker is sending. */
  hasSent(request: PausedRequest): boolean {
    return this.sent.includes(keyOf(request));
  }

  /** Undefined for a read. */
  catch(request: PausedRequest): Caught | undefined {
    if (request.isRedirect) return undefined;
    const { deed } = this;
    const from = request.from ?? (request.isTop && !this.isPrompted ? request.url : this.page);
    const write = writeOf({ ...request, from }, deed?.action && hintsOf(deed.action));
    return write && { request, write, in: this, deed, from };
  }

  /** Rows side by side open the same pages, and a browser's cache lets only one request for an address out at a time. */
  isRowsPage({ kind, method }: PausedRequest): boolean {
    return kind === 'page' && method === 'GET' && this.deed?.call.request.replay?.asRow !== undefined;
  }

  /** Whether the page sends this by itself. What it sends before any input is learnt as that. */
  isPagesOwn({ request, write, from }: Caught): boolean {
    if (request.isTop) return false;
    if (this.habits.has(write)) return true;
    const { left, page } = this;
    // A page may save as it is left, and that is heard of when the next is already there.
    const isParting =
      left?.wasPrompted &&
      Date.now() - left.at < PARTING_MS &&
      (request.kind === 'beacon' || (from === left.page && from !== page));
    // A link can lead to a page that does the deed as it loads.
    const isLinksDoing = Boolean(this.deed?.judged) && write.isCertain && write.route.includes(':id');
    const isOwn = !this.isPrompted && !isParting && !isLinksDoing && write.categories.length === 0;
    if (isOwn && !this.wasRefused(write)) this.habits.learn(write);
    return isOwn;
  }

  noteRefusal(caught: Caught): void {
    const { write, deed } = caught;
    const refusal = {
      route: write.route,
      content: contentOf(caught),
      detail: deed?.detail,
      document: this.tab.documents,
    };
    this.refused = [refusal, ...this.refused.slice(0, REMEMBERED)];
    if (deed) deed.isRefused = true;
  }

  /** Whether the page is trying again by itself. Using the same control again is a new attempt, and asks. */
  isRetry(caught: Caught): boolean {
    if (!this.isPrompted && !caught.request.isTop) return this.wasRefused(caught.write);
    return this.refused.some(
      ({ content, detail, document }) =>
        document === this.tab.documents && detail !== caught.deed?.detail && content === contentOf(caught),
    );
  }

  /** Whether another control's write to this route was refused on this page. A retry may differ by a time or an id. */
  followsRefusal({ write, deed }: Caught): boolean {
    return this.refused.some(
      ({ route, detail, document }) =>
        document === this.tab.documents && detail !== deed?.detail && route === write.route,
    );
  }

  /** What the page script has held back, as if the driver had paused it. */
  async takeFromPage(): Promise<PausedRequest[]> {
    const { tab } = this;
    const frames = [...tab.holdingFrames].map((frameId) => new Frame(tab, frameId));
    tab.holdingFrames.clear();
    const taken = frames.map(async (frame) => {
      const { held } = await frame.ask('held', {}).catch(() => ({ held: [] }));
      const end = (id: number, send: boolean): Promise<boolean> =>
        frame.ask('endHold', { id, send }).then(
          () => true,
          () => false,
        );
      return held.map(
        ({ id, ...request }): PausedRequest => ({
          ...request,
          id: '',
          kind: 'page',
          from: frame.url,
          isTop: true,
          isRedirect: false,
          sender: 'page',
          async release() {
            // The browser opens a window only just after an input, and running code counts as one.
            if (tab.page.can('code')) await tab.race(tab.page.evaluate('function () {}')).catch(() => undefined);
            return end(id, true);
          },
          drop: async () => void (await end(id, false)),
        }),
      );
    });
    return (await Promise.all(taken)).flat();
  }

  private wasRefused(write: Write): boolean {
    return this.refused.some(({ route }) => route === write.route);
  }
}
