import { SiteloreError } from '@sitelore/protocol';
import { blocklist } from '../guard/blocklist.js';

const isWeb = (url: string): boolean => /^https?:/i.test(url);
const LOCAL_HOST = /^(localhost|[^/]+\.localhost|\d+\.\d+\.\d+\.\d+|\[[\da-f:]+\])(:\d+)?([/?#]|$)/i;
const HOST_FIRST = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u;

/** The URL that an address means, as a browser's address bar would take it. Only web pages may be opened. */
export function webUrl(address: string): string {
  const full = LOCAL_HOST.test(address)
    ? `http://${address}`
    : HOST_FIRST.test(address)
      ? `https://${address}`
      : address;
  if (!URL.canParse(full))
    throw new SiteloreError(
      'invalid_arguments',
      `${JSON.stringify(address.slice(0, 200))} is not a URL.`,
      'Give a whole one, such as https://example.com/.',
    );
  const { href, protocol } = new URL(full);
  if (isWeb(href) || href === 'about:blank') return href;
  throw new SiteloreError('forbidden_url', `${protocol} addresses cannot be opened.`, 'Give an http or https URL.');
}

/** Blocked sites, browser pages, extension pages and local files are never read or driven. */
export function requireDrivable(url: string): void {
  if (url === 'about:blank') return;
  if (isWeb(url) || url.startsWith('blob:http')) return blocklist.refuse(url);
  throw new SiteloreError(
    'forbidden_url',
    'This tab shows a page of the browser itself, or a local file.',
    'Open a web page with browser_navigate.',
  );
}
