import { isCredentialHeader, type RequestEntry } from './network-log.js';

type Pair = { name: string; value: string };

function pairsOf(lines: string, clean: (text: string) => string): Pair[] {
  const withheld = lines.replace(/^(.+?): .*$/gm, (line, name) =>
    isCredentialHeader(name) ? `${name}: [redacted]` : line,
  );
  return [...clean(withheld).matchAll(/^(.+?): (.*)$/gm)].map(([, name = '', value = '']) => ({ name, value }));
}

/** One request of an HTTP Archive, for a writer that cannot hold them all. */
export function toHarEntry(entry: RequestEntry, clean: (text: string) => string): object {
  const { method, response, ms = 0, bytes = -1, error } = entry;
  const url = clean(entry.url);
  const common = { httpVersion: response?.protocol ?? '', cookies: [], headersSize: -1, bodySize: -1 };
  const headers = pairsOf(response?.headers ?? '', clean);
  const query = URL.canParse(url) ? [...new URL(url).searchParams] : [];
  return {
    startedDateTime: new Date(entry.startedAt).toISOString(),
    time: ms,
    request: {
      ...common,
      method,
      url,
      headers: pairsOf(entry.requestHeaders, clean),
      queryString: query.map(([name, value]) => ({ name, value })),
    },
    response: {
      ...common,
      status: response?.status ?? 0,
      statusText: clean(response?.statusText ?? ''),
      headers,
      content: { size: Math.max(0, bytes), mimeType: response?.mimeType ?? '' },
      redirectURL: headers.find(({ name }) => name.toLowerCase() === 'location')?.value ?? '',
      _transferSize: bytes,
      _error: error,
    },
    cache: {},
    timings: { send: 0, wait: ms, receive: 0 },
    _resourceType: entry.type.toLowerCase(),
  };
}

/** An HTTP Archive 1.2 with no bodies, cookies or credentials. `clean` takes other secrets out of text. */
export const toHar = (
  entries: RequestEntry[],
  creator: { name: string; version: string },
  clean: (text: string) => string,
): object => ({ log: { version: '1.2', creator, entries: entries.map((entry) => toHarEntry(entry, clean)) } });
