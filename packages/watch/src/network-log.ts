import * as z from 'zod';
import { bounded, ENTRY_CHARS, Ring } from './ring.js';

const CAPACITY = 1_000;
const STATIC_TYPES = ['Image', 'Font', 'Stylesheet', 'Script', 'Media', 'Manifest', 'Other'];

const headers = z.record(z.string(), z.string());
const timed = { requestId: z.string(), timestamp: z.number() };
const response = z.object({
  status: z.number(),
  statusText: z.string(),
  mimeType: z.string(),
  protocol: z.string().optional(),
  headers,
});

/** The DevTools protocol's `Network.requestWillBeSent`, `responseReceived`, and `loadingFinished` or `loadingFailed`. */
export const networkEvents = {
  sent: z.object({
    ...timed,
    wallTime: z.number(),
    type: z.string().default('Other'),
    request: z.object({ url: z.string(), method: z.string(), headers }),
    redirectResponse: response.optional(),
  }),
  answered: z.object({ ...timed, response }),
  ended: z.object({ ...timed, encodedDataLength: z.number().optional(), errorText: z.string().optional() }),
};
type Event<Name extends keyof typeof networkEvents> = z.output<(typeof networkEvents)[Name]>;

export interface RequestEntry {
  index: number;
  /** With `session`, what the browser knows its bodies by. */
  requestId: string;
  session: string | undefined;
  method: string;
  url: string;
  type: string;
  /** In milliseconds since 1970. */
  startedAt: number;
  /** In seconds, on the browser's own clock. */
  timestamp: number;
  /** Lines of `name: value`. */
  requestHeaders: string;
  response?: Omit<z.output<typeof response>, 'headers'> & { headers: string };
  /** Its id has passed to the request that it led to. */
  redirected?: boolean;
  ms?: number;
  bytes?: number;
  error?: string;
}

export const isCredentialHeader = (name: string): boolean =>
  /authorization|cookie|token|secret|session|signature|password|[cx]srf|(^|-)(auth|(api)?key)($|-)/i.test(name);

const linesOf = (all: Record<string, string>): string =>
  bounded(
    Object.entries(all)
      .flatMap(([name, values]) => values.split('\n').map((value) => bounded(`${name}: ${value}`, ENTRY_CHARS * 0.75)))
      .join('\n'),
  );

/** A request can name a blocked page as the one that it came from, or leads to. */
export function withoutBlocked(entry: RequestEntry, isBlocked: (url: string) => boolean): RequestEntry {
  const hide = (lines: string): string =>
    lines.replace(/^(referer|origin|(?:content-)?location): (.+)$/gim, (line, name, value) =>
      URL.canParse(value, entry.url) && isBlocked(new URL(value, entry.url).href) ? `${name}: (a blocked site)` : line,
    );
  const response = entry.response && { ...entry.response, headers: hide(entry.response.headers) };
  return { ...entry, requestHeaders: hide(entry.requestHeaders), response };
}

/** A tab's requests, newest kept. */
export class NetworkLog {
  readonly ring = new Ring<RequestEntry>(CAPACITY);
  private readonly byId = new Map<string, RequestEntry>();
  private pageBegan = 1;

  /** `onOver` is told of each request when it ends, or is evicted before that. */
  constructor(private readonly onOver?: (entry: RequestEntry) => void) {}

  sent(event: Event<'sent'>, session?: string): void {
    const { requestId, timestamp, wallTime, type, request, redirectResponse } = event;
    const earlier = this.byId.get(requestId);
    if (earlier && redirectResponse) {
      this.answered({ requestId, timestamp, response: redirectResponse });
      this.ended({ requestId, timestamp });
      earlier.redirected = true;
      this.byId.delete(requestId);
    }
    if (!/^https?:/.test(request.url)) return;
    const entry: RequestEntry = {
      index: this.ring.total + 1,
      requestId,
      session,
      method: bounded(request.method, 20),
      url: bounded(request.url),
      type,
      startedAt: wallTime * 1000,
      timestamp,
      requestHeaders: linesOf(request.headers),
    };
    const dropped = this.ring.push(entry);
    if (dropped && this.byId.get(dropped.requestId) === dropped) this.byId.delete(dropped.requestId);
    if (dropped && dropped.ms === undefined) this.onOver?.(dropped);
    this.byId.set(requestId, entry);
  }

  answered({ requestId, response: { headers, statusText, mimeType, ...rest } }: Event<'answered'>): void {
    const entry = this.byId.get(requestId);
    if (!entry) return;
    const words = { statusText: bounded(statusText, 100), mimeType: bounded(mimeType, 100) };
    entry.response = { ...rest, ...words, headers: linesOf(headers) };
  }

  ended({ requestId, timestamp, encodedDataLength: bytes, errorText: error }: Event<'ended'>): void {
    const entry = this.byId.get(requestId);
    if (!entry || entry.ms !== undefined) return;
    Object.assign(entry, { ms: Math.max(0, Math.round((timestamp - entry.timestamp) * 1000)), bytes, error });
    this.onOver?.(entry);
  }

  /** The tab shows the document that this request loaded. */
  turnPage(requestId: string): void {
    this.pageBegan = this.ring.list().find((entry) => entry.requestId === requestId)?.index ?? this.ring.total + 1;
  }

  /** Those of this page or of `all`. Pictures, scripts and the like are left out unless they failed. */
  read(withStatic: boolean, all: boolean): RequestEntry[] {
    const hasFailed = ({ error, response }: RequestEntry): boolean => Boolean(error) || (response?.status ?? 0) >= 400;
    return this.ring
      .list(all ? 1 : this.pageBegan)
      .filter((entry) => withStatic || !STATIC_TYPES.includes(entry.type) || hasFailed(entry));
  }
}
