import { type NavigationEvent, type PageDriver, poll } from '@sitelore/engine';
import type { RequestEvent } from '../platform/gecko.js';

const REMEMBERED_REQUESTS = 200;
/** Firefox sends the news of requests in batches, so a download can be heard of before its own request. */
const REQUEST_LAG_MS = 3_000;
const TYPES: Record<string, string> = {
  main_frame: 'Document',
  sub_frame: 'Document',
  xmlhttprequest: 'Fetch',
  script: 'Script',
  stylesheet: 'Stylesheet',
  image: 'Image',
  imageset: 'Image',
  font: 'Font',
  media: 'Media',
};

const withoutFragment = (url: string): string => url.replace(/#.*/s, '');

/** Follows a tab's requests and navigations, and adds what Firefox leaves untold. */
export class Requests {
  private sent: RequestEvent[] = [];
  private readonly navigating = new Set<number>();
  private failedLoad: { url: string; error: string } | undefined;

  constructor(private readonly events: PageDriver['events']) {}

  onRequest(event: RequestEvent): void {
    const { phase, requestId: id, url, method, status = 0, error, body, from = url } = event;
    const type = TYPES[event.type] ?? 'Other';
    if (phase === 'sent' && event.type === 'websocket') this.events.emit('socket', 'opened');
    if (phase === 'sent') {
      const isRedirect = this.sent.some(({ requestId }) => requestId === id);
      this.sent = [event, ...this.sent.slice(0, REMEMBERED_REQUESTS)];
      this.events.emit('request', { id, url, method, type, from, body, isRedirect });
    } else if (phase === 'answered') this.events.emit('response', { id, url, type, status });
    else this.events.emit('requestEnded', id);
    if (event.type === 'main_frame')
      this.failedLoad = error && !/ABORT|REDIRECTED/.test(error) ? { url: withoutFragment(url), error } : undefined;
    if (status === 204 || status === 205) this.endNavigation(event);
  }

  onNavigation(event: NavigationEvent): void {
    const { type, frameId, url } = event;
    if (type === 'started') this.navigating.add(frameId);
    else if (type !== 'same-document') this.navigating.delete(frameId);
    this.events.emit('navigation', type === 'committed' ? { ...event, error: this.errorShownAt(url) } : event);
  }

  async onDownload(url: string): Promise<void> {
    const find = async (): Promise<RequestEvent | undefined> =>
      this.sent.find((each) => withoutFragment(each.url) === withoutFragment(url));
    const request = url.startsWith('http') ? await poll(find, REQUEST_LAG_MS) : undefined;
    if (request) this.endNavigation(request);
  }

  /** Firefox's error page arrives as if it were the page that was asked for. */
  private errorShownAt(url: string): string | undefined {
    if (/^about:(net|cert)error/.test(url)) return this.failedLoad?.error ?? 'it could not be reached';
    return this.failedLoad?.url === withoutFragment(url) ? this.failedLoad.error : undefined;
  }

  /** Firefox does not say that a navigation has ended when its answer is a file, or is empty. */
  private endNavigation({ type, frameId, url }: RequestEvent): void {
    if (TYPES[type] === 'Document' && this.navigating.has(frameId))
      this.onNavigation({ type: 'failed', frameId, url, error: 'ABORTED' });
  }
}
