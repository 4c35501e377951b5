// A site that answers 429 or 503 is given time between our actions, instead of more of the same.
import { isRelated } from '@sitelore/gates';
import { isWithin, siteOf } from '@sitelore/scope';
import type { PageDriver } from '../driver/page.js';
import type { Intent } from './intent.js';

const PACED_MS = 60_000;
const GAP_MS = 2_500;
export const PACING_REMARK = `The site has answered 429 or 503, so actions on it are ${GAP_MS / 1000} s apart for now.`;

const withoutWww = (url: string): string => siteOf(url)?.replace(/^www\./, '') ?? '';

/** Retry-After is a number of seconds, or a date. */
function timeOf(retryAfter = ''): number | undefined {
  const time = /^\s*\d+(?:\.\d+)?\s*$/.test(retryAfter)
    ? Date.now() + Number(retryAfter) * 1000
    : Date.parse(retryAfter);
  return Number.isFinite(time) ? time : undefined;
}

interface Pace {
  /** Until when the site is paced, and the earliest time for the next action. */
  until: number;
  next: number;
  /** Its last answer, if that was a 429. */
  limit?: { url: string; at: number; retryAt?: number };
}

export class SitePacing {
  private readonly paced = new Map<string, Pace>();

  watch({ events }: PageDriver): void {
    events.on('response', ({ url, status, retryAfter }) => {
      if (status !== 429 && status !== 503) return;
      for (const [site, { until }] of this.paced) if (until < Date.now()) this.paced.delete(site);
      const next = Math.max(this.paced.get(withoutWww(url))?.next ?? 0, Date.now() + GAP_MS);
      const limit = status === 429 ? { url, at: Date.now(), retryAt: timeOf(retryAfter) } : undefined;
      this.paced.set(withoutWww(url), { until: Date.now() + PACED_MS, next, limit });
    });
  }

  /** Whether a site has answered 429 since a time, and what is left of the wait that it asked for. */
  limitOn(origin: string, since: number): { waitMs?: number } | undefined {
    const { limit } =
      [...this.paced.values()].find(({ limit }) => limit && limit.at >= since && isRelated(limit.url, origin)) ?? {};
    return limit && { waitMs: limit.retryAt && Math.max(0, limit.retryAt - Date.now()) };
  }

  /**
   * Books the next turn, and gives the milliseconds until it. Typing and choosing seldom reach a server. After a 429
   * a row waits only as long as the site asked, since whoever runs the rows spaces them out.
   */
  takeTurn({ action, url }: Intent, isRow: boolean): number {
    if (this.paced.size === 0 || action.kind === 'type' || action.kind === 'select') return 0;
    const site = withoutWww(action.kind === 'navigate' ? action.url : url);
    // A page's requests often go to a subdomain of its site.
    const pace = [...this.paced].find(([host, { until }]) => until > Date.now() && isWithin(host, site))?.[1];
    if (!pace) return 0;
    if (isRow && pace.limit) return Math.max(0, Math.min(pace.limit.retryAt ?? 0, pace.until) - Date.now());
    const wait = Math.max(0, pace.next - Date.now());
    pace.next = Date.now() + wait + GAP_MS;
    return wait;
  }
}
