// An address that the person gave. Its credentials, path and query may all be secret, so only its host is ever named.
import { request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { unescape as unescaped } from 'node:querystring';
import { errnoOf } from '@sitelore/home';

const MAX_ANSWER_CHARS = 1_000_000;

export interface Address {
  /** Without credentials. */
  url: URL;
  headers: Record<string, string>;
}

export function addressOf(text: string, headers: Record<string, string> = {}): Address {
  const url = new URL(text);
  const credentials = Buffer.from(`${unescaped(url.username)}:${unescaped(url.password)}`).toString('base64');
  const authorization: Address['headers'] =
    url.username || url.password ? { authorization: `Basic ${credentials}` } : {};
  url.username = url.password = '';
  return { url, headers: { ...authorization, ...headers } };
}

/** A path under the address's own, with its query kept. */
export function under({ url, headers }: Address, path: string): Address {
  const inner = new URL(url);
  inner.pathname = `${url.pathname.replace(/\/+$/, '')}/${path}`;
  return { url: inner, headers };
}

/** A socket's path on the host that the person named. The browser's own idea of its host is often of no use outside. */
export function socketAt({ url, headers }: Address, { pathname, search }: URL): Address {
  const socket = new URL(url.href.replace(/^http/, 'ws'));
  return { url: Object.assign(socket, { pathname, search: search || url.search }), headers };
}

export const isLoopback = ({ hostname }: URL): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);

/** A library's own message may quote the address. */
export const causeOf = (error: unknown): string =>
  errnoOf(error) === 'ABORT_ERR' ? 'no answer in time' : String(errnoOf(error) ?? 'the connection failed');

/** Not `fetch`, which gives up after five minutes, refuses some ports and follows redirects. */
export function requestJson(
  { url, headers }: Address,
  method: string,
  timeoutMs: number,
  body?: object,
): Promise<{ status: number; json: unknown }> {
  return new Promise((resolve, reject) => {
    const options = {
      method,
      agent: false,
      headers: { ...(body && { 'content-type': 'application/json; charset=utf-8' }), ...headers },
      signal: timeoutMs > 0 ? AbortSignal.timeout(timeoutMs) : undefined,
    };
    const fail = (error: unknown): void => reject(new Error(causeOf(error)));
    const request = (url.protocol === 'https:' ? overHttps : overHttp)(url, options, (response) => {
      let text = '';
      response.setEncoding('utf8').on('error', fail);
      response.on('data', (chunk: string) => {
        text += chunk;
        if (text.length > MAX_ANSWER_CHARS) request.destroy();
      });
      response.on('end', () => resolve({ status: response.statusCode ?? 0, json: jsonIn(text) }));
    });
    request.on('error', fail).end(body && JSON.stringify(body));
  });
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
