import { parse } from 'tldts';
import { isAddress, isLocalhost, isWithin } from './site.js';

const lookUp = (host: string) => parse(host, { allowPrivateDomains: true, extractHostname: false });

/** Whether unrelated owners register names under `site`. A bare intranet name is on no list, so it is not one. */
export function isPublicSuffix(site: string): boolean {
  if (isAddress(site) || isLocalhost(site)) return false;
  const { domain, isIcann, isPrivate } = lookUp(site);
  return domain === null && Boolean(isIcann || isPrivate);
}

/** `site` and the domains above it that have the same owner, closest first. It never crosses a public suffix. */
export function enclosingSites(site: string): string[] {
  if (isAddress(site)) return [site];
  const top = isLocalhost(site) ? site.slice(site.lastIndexOf('.') + 1) : (lookUp(site).domain ?? site);
  const labels = site.split('.');
  return labels.map((_, index) => labels.slice(index).join('.')).filter((domain) => isWithin(domain, top));
}
