import { SiteloreError } from './errors.js';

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
  if (/^https?:$/.test(protocol) || href === 'about:blank') return href;
  throw new SiteloreError('forbidden_url', `${protocol} addresses cannot be opened.`, 'Give an http or https URL.');
}
