import { siteOf } from '@sitelore/scope';
import { parse } from 'tldts';

/** Top-level domains that are far more often the ending of a file. With `https://` in front, they count. */
const FILE_ENDING = /\.(md|py|sh|rs|zip|mov|ps|so|cc|pm|tf|java|map|run)$/;
const LOCAL = /^((.+\.)?localhost|\d+(\.\d+){3}|\[.+\])(:\d+)?$/;

function siteIn(word: string): string | undefined {
  const address = /https?:\/\/.+/i.exec(word)?.[0];
  if (address) return siteOf(address);
  const host = word.split(/[/?#]/)[0] ?? '';
  // An e-mail address names no site, and the URL parser would read a bare number as an IP address.
  if (host.includes('@') || (/^[\d.:]+$/.test(host) && !LOCAL.test(host))) return undefined;
  const site = siteOf(`http://${host}`);
  if (!site || LOCAL.test(site)) return site;
  const { isIcann, domain } = parse(site);
  return isIcann && domain && !FILE_ENDING.test(site) ? site : undefined;
}

/** Someone on `www.shop.example` is on `shop.example`, unless that would make a public suffix of it. */
export function withoutWww(site: string): string {
  const bare = site.replace(/^www\./, '');
  return parse(bare, { allowPrivateDomains: true }).domain ? bare : site;
}

/** The sites that the person's own words name. */
export function sitesNamedIn(text: string): string[] {
  const words = text.split(/[\s<>()"'`,;“”‘’、。]+/).map((word) => word.slice(0, 2_000).replace(/[.:!?*]{1,8}$/, ''));
  return [...new Set(words.flatMap((word) => siteIn(word) ?? []).map(withoutWww))];
}
