import type { BrowserDriver, Requester } from '@sitelore/engine';
import { type CdpConnection, command, listen } from './connection.js';

type Stop = NonNullable<BrowserDriver['stopPageRequests']>;
type Filter = Parameters<Stop>[0][number];

const isAt = (url: string, domain: string): boolean =>
  URL.canParse(url) && `.${new URL(url).hostname.replace(/\.$/, '')}`.endsWith(`.${domain}`);

const fits = (url: string, { domain, regex }: Filter): boolean =>
  (!domain || isAt(url, domain)) && (!regex || new RegExp(regex, 'i').test(url));

/** A request need not say where it came from. One that does not is stopped. */
const isFrom = (tabId: number, referrer: string | undefined, requester: Requester): boolean =>
  (requester.tabIds?.includes(tabId) ?? true) &&
  !requester.excludedTabIds?.includes(tabId) &&
  (!referrer || (requester.initiatorDomains?.some((domain) => isAt(referrer, domain)) ?? true));

/** Pauses pages on the browser's own session, which also sees the first request of a new window. */
export function createRequestStop(connection: CdpConnection, tabOf: (frameId: string) => number | undefined): Stop {
  let rules: { filters: Filter[]; requesters: Requester[] } = { filters: [], requesters: [] };
  let isOn = false;
  listen(connection, 'Fetch.requestPaused', ({ requestId, frameId, request: { url, headers } }, sessionId) => {
    if (sessionId || !isOn) return;
    const isStopped =
      rules.filters.some((filter) => fits(url, filter)) &&
      rules.requesters.some((requester) => isFrom(tabOf(frameId) ?? -1, headers.Referer, requester));
    const answered = isStopped
      ? command(connection, 'Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' })
      : command(connection, 'Fetch.continueRequest', { requestId });
    answered.catch(() => undefined);
  });
  return async (filters, requesters) => {
    rules = { filters, requesters };
    // It stays on, since a request that was paused on its way through would be lost with it.
    if (isOn || requesters.length === 0) return;
    isOn = true;
    await command(connection, 'Fetch.enable', { patterns: [{ resourceType: 'Document' }] });
  };
}
