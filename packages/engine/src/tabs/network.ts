import type { PageDriver } from '../driver/page.js';

const AWAITED_TYPES = ['XHR', 'Fetch', 'Script', 'Stylesheet'];
/** A request that takes longer is taken for a long poll. */
const PATIENCE_MS = 2_000;
/** A response that the page never reads never counts as finished. */
const BODY_MS = 120;
/** For this long, a request with no answer may still bring a part of the page. */
const LOADING_MS = 30_000;
const MAX_REMEMBERED = 500;

interface Request {
  kind: string;
  startedAt: number;
  until: number;
}

/** Tells the requests that answer an action from a page's polling, streams and beacons. */
export class Network {
  /** How many awaited requests have begun; a change means that the page has been at work. */
  begun = 0;
  /** The last page that was asked for has been answered with a 401. */
  isChallenged = false;
  private readonly pending = new Map<string, Request>();
  /** When each request began that has had no answer, of this action or an earlier one. */
  private readonly unanswered = new Map<string, number>();
  /** How often each kind of request has come unprompted: outside any action, or again within one. */
  private readonly unprompted = new Map<string, number>();
  private seenThisAction: Set<string> | undefined;
  private lastDocuments: { url: string; status: number }[] = [];

  constructor({ events }: PageDriver, changed: () => void) {
    events.on('request', ({ id: requestId, type, ...request }) => {
      if (type === 'Document') this.isChallenged = false;
      if (request.isUnfollowed || !AWAITED_TYPES.includes(type) || !request.url.startsWith('http')) return;
      const kind = `${request.method} ${request.url} ${request.body?.slice(0, 200) ?? ''}`.replace(/\d{4,}/g, '');
      if (!this.seenThisAction || this.seenThisAction.has(kind)) this.noteUnprompted(kind, this.seenThisAction ? 2 : 1);
      this.seenThisAction?.add(kind);
      if (!this.seenThisAction || (this.unprompted.get(kind) ?? 0) >= 2 || this.pending.size >= MAX_REMEMBERED) return;
      this.begun++;
      if (this.unanswered.size < MAX_REMEMBERED) this.unanswered.set(requestId, Date.now());
      this.pending.set(requestId, { kind, startedAt: Date.now(), until: Date.now() + PATIENCE_MS });
    });
    events.on('response', ({ id: requestId, type, ...response }) => {
      if (type === 'Document') this.lastDocuments = [response, ...this.lastDocuments.slice(0, 9)];
      if (type === 'Document') this.isChallenged = response.status === 401;
      this.unanswered.delete(requestId);
      const request = this.pending.get(requestId);
      if (request && type === 'Fetch') request.until = Math.min(request.until, Date.now() + BODY_MS);
    });
    events.on('requestEnded', (requestId) => {
      this.unanswered.delete(requestId);
      if (this.pending.delete(requestId)) changed();
    });
  }

  beginAction(): void {
    this.pending.clear();
    this.seenThisAction = new Set();
  }

  /** A request that was held has its time from when it leaves. */
  renew(): void {
    for (const request of this.pending.values())
      Object.assign(request, { startedAt: Date.now(), until: Date.now() + PATIENCE_MS });
  }

  endAction(): void {
    this.seenThisAction = undefined;
  }

  /** A new page has habits of its own. */
  reset(): void {
    this.pending.clear();
    this.unanswered.clear();
    this.unprompted.clear();
    this.seenThisAction?.clear();
  }

  get isBusy(): boolean {
    return [...this.pending.values()].some(({ until }) => until > Date.now());
  }

  /** A request of this action outlasted our patience and has had no answer. */
  get isOverdue(): boolean {
    return [...this.pending.values()].some(({ startedAt, until }) => until - startedAt >= PATIENCE_MS - 1);
  }

  /** The body of an answer to this action is still arriving, or the page has left it unread. */
  get isUnfinished(): boolean {
    return this.pending.size > 0;
  }

  get awaitsAnswer(): boolean {
    return [...this.unanswered.values()].some((startedAt) => Date.now() - startedAt < LOADING_MS);
  }

  statusOf(url: string): number | undefined {
    return this.lastDocuments.find((document) => document.url === url.split('#', 1)[0])?.status;
  }

  private noteUnprompted(kind: string, weight: number): void {
    if (this.unprompted.size >= MAX_REMEMBERED) this.unprompted.clear();
    this.unprompted.set(kind, (this.unprompted.get(kind) ?? 0) + weight);
  }
}
