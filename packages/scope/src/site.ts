import { hostOf, parseWebUrl } from './url.js';

const withoutPort = (site: string): string => site.replace(/:\d+$/, '');
export const isAddress = (site: string): boolean => site.startsWith('[') || /^\d+(\.\d+){3}(:\d+)?$/.test(site);
export const isLocalhost = (site: string): boolean => /(^|\.)localhost$/.test(withoutPort(site));

/** The site of an http(s) URL: its host name, with the port on localhost and IP addresses. */
export function siteOf(url: string): string | undefined {
  const parsed = parseWebUrl(url);
  const host = parsed && hostOf(parsed);
  if (!parsed || !host) return undefined;
  return parsed.port && (isAddress(host) || isLocalhost(host)) ? `${host}:${parsed.port}` : host;
}

/** Whether `site` is `domain` or one of its subdomains. Both are as `siteOf` gives them. */
export function isWithin(site: string, domain: string): boolean {
  return site === domain || (domain !== '' && !isAddress(site) && site.endsWith(`.${domain}`));
}
