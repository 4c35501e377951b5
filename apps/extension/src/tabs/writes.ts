import { enclosingSites, siteOf } from '@sitelore/scope';
import * as z from 'zod';
import type { Devtools } from './devtools.js';

const sent = z.object({
  requestId: z.string(),
  type: z.string().optional(),
  documentURL: z.string(),
  request: z.object({ url: z.string(), method: z.string() }),
  redirectResponse: z.object({}).optional(),
});
const answered = z.object({ requestId: z.string(), response: z.object({ status: z.number() }) });

const MAX_PENDING = 200;
const ownerOf = (url: string): string | undefined => enclosingSites(siteOf(url) ?? '').at(-1);

/** Sees whether a page's own site accepts a request other than GET. Those to other sites are mostly analytics. */
export class Writes {
  /** Since the last `reset`. */
  wasAccepted = false;
  private readonly pending = new Set<string>();

  constructor(devtools: Devtools) {
    devtools.on(
      'Network.requestWillBeSent',
      sent,
      ({ requestId, type = '', documentURL, request, redirectResponse }) => {
        if (redirectResponse && this.pending.delete(requestId) && request.method === 'GET') this.wasAccepted = true;
        if (/^(?:GET|HEAD|OPTIONS)$/.test(request.method) || !/^(?:Document|XHR|Fetch)$/.test(type)) return;
        const isOwn = siteOf(request.url) && siteOf(documentURL) && ownerOf(request.url) === ownerOf(documentURL);
        if (isOwn && this.pending.size < MAX_PENDING) this.pending.add(requestId);
      },
    );
    devtools.on('Network.responseReceived', answered, ({ requestId, response }) => {
      if (this.pending.delete(requestId) && response.status < 400) this.wasAccepted = true;
    });
  }

  reset(): void {
    this.wasAccepted = false;
    this.pending.clear();
  }
}
