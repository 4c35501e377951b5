import { closeSync, openSync, writeSync } from 'node:fs';
import { redact } from '@sitelore/scrubber';
import * as z from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import type { DevtoolsPipe } from '../browsers/pipe.js';

const MAX_BYTES = 100 * 1024 * 1024;
const MAX_PENDING = 2_000;
const VALUE_CHARS = 2_000;
const CREDENTIAL = /cookie|auth|token|key|secret|csrf|xsrf|session/i;
const CLOSING = '\n]}}\n';

const headers = z.record(z.string(), z.string());
const response = z.object({
  status: z.number(),
  statusText: z.string(),
  mimeType: z.string(),
  protocol: z.string().default(''),
  headers,
});
const event = z.object({ requestId: z.string(), timestamp: z.number() });
const sent = event.extend({
  wallTime: z.number(),
  documentURL: z.string(),
  request: z.object({ url: z.string(), method: z.string(), headers }),
  redirectResponse: response.optional(),
});
const ended = event.extend({ encodedDataLength: z.number().default(-1), errorText: z.string().optional() });

type Exchange = z.output<typeof sent> & { response?: z.output<typeof response> };

const safe = (text: string): string => redact(text).slice(0, VALUE_CHARS);
const listed = (given: Record<string, string> = {}): { name: string; value: string }[] =>
  Object.entries(given).map(([name, value]) => ({ name, value: CREDENTIAL.test(name) ? '[withheld]' : safe(value) }));

function entryOf({ request, response, wallTime, timestamp }: Exchange, end: z.output<typeof ended>): object {
  const time = Math.max(0, Math.round((end.timestamp - timestamp) * 1000));
  const common = { httpVersion: response?.protocol ?? '', cookies: [], headersSize: -1, bodySize: -1 };
  return {
    startedDateTime: new Date(wallTime * 1000).toISOString(),
    time,
    request: {
      ...common,
      method: request.method,
      url: safe(request.url),
      headers: listed(request.headers),
      queryString: [],
    },
    response: {
      ...common,
      status: response?.status ?? 0,
      statusText: response?.statusText ?? '',
      headers: listed(response?.headers),
      content: { size: Math.max(0, end.encodedDataLength), mimeType: response?.mimeType ?? '' },
      redirectURL: '',
      _error: end.errorText,
    },
    cache: {},
    timings: { send: 0, wait: time, receive: 0 },
  };
}

/** A run's requests as a HAR file, with no bodies or credentials. It is whole after every entry, so a crash loses none. */
export class NetworkCapture {
  private readonly pending = new Map<string, Exchange>();
  private file: number | undefined;
  private length = 0;
  private separator = '';

  constructor(path: string, pipe: DevtoolsPipe, isBlocked: (url: string) => boolean) {
    this.file = openSync(path, 'w', 0o600);
    const creator = JSON.stringify({ name: 'Sitelore', version: manifest.version });
    this.write(`{"log":{"version":"1.2","creator":${creator},"entries":[`);

    pipe.on('Network.requestWillBeSent', sent, (exchange) => {
      const { requestId, timestamp, redirectResponse, request, documentURL } = exchange;
      const isHidden = !request.url.startsWith('http') || isBlocked(request.url) || isBlocked(documentURL);
      // A redirect's headers would name the blocked page.
      const answer = redirectResponse && (isHidden ? { ...redirectResponse, headers: {} } : redirectResponse);
      Object.assign(this.pending.get(requestId) ?? {}, { response: answer });
      this.finish({ requestId, timestamp, encodedDataLength: 0 });
      if (!isHidden) this.pending.set(requestId, exchange);
      for (const oldest of this.pending.keys()) {
        if (this.pending.size <= MAX_PENDING) break;
        this.finish({ requestId: oldest, timestamp, encodedDataLength: 0, errorText: 'unfinished' });
      }
    });
    pipe.on('Network.responseReceived', event.extend({ response }), ({ requestId, response }) =>
      Object.assign(this.pending.get(requestId) ?? {}, { response }),
    );
    pipe.on('Network.loadingFinished', ended, (end) => this.finish(end));
    pipe.on('Network.loadingFailed', ended, (end) => this.finish(end));
  }

  close(): void {
    for (const { requestId, timestamp } of this.pending.values())
      this.finish({ requestId, timestamp, encodedDataLength: 0, errorText: 'unfinished' });
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private finish(end: z.output<typeof ended>): void {
    const exchange = this.pending.get(end.requestId);
    this.pending.delete(end.requestId);
    if (!exchange) return;
    this.write(`${this.separator}\n${JSON.stringify(entryOf(exchange, end))}`);
    this.separator = ',';
  }

  private write(text: string): void {
    if (this.file === undefined || this.length > MAX_BYTES) return;
    writeSync(this.file, text + CLOSING, this.length);
    this.length += Buffer.byteLength(text);
  }
}
