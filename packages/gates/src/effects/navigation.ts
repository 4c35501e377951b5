import type { ControlFacts } from '../facts.js';
import type { Policy } from '../policy.js';
import type { Category } from '../rules.js';
import { isAmong, isSameSite } from '../sites.js';
import { isWeb, parseUrl } from '../url.js';

export interface Context {
  /** The page's address. */
  url: string;
  policy: Partial<Policy>;
  /** The sites of a panel or scheduled run; empty if it began on a blank tab and named none. */
  runSites?: readonly string[] | undefined;
}

const MAX_QUERY_BYTES = 512;
const SIGNED_DOWNLOAD = /[?&](?:x-amz-signature|x-goog-signature|signature|sig)=/i;
const EXPIRY = /[?&](?:x-amz-expires|x-goog-expires|expires|se)=/i;
/** A handle of @sitelore/scrubber, however often it was percent-encoded. */
const HANDLE = /secret(?::|%(?:25)*3A)[a-z_]{1,16}(?::|%(?:25)*3A)[\w.:%-]{10,48}(?:@|%(?:25)*40)/i;

export const targetOf = (control: ControlFacts | undefined): string | undefined =>
  control?.href ?? control?.form?.action;

function isOutside(url: string, { policy, runSites = [] }: Context): boolean {
  const confined = policy.sites !== undefined || runSites.length > 0;
  return confined && !isAmong(url, [...(policy.sites ?? []), ...runSites]);
}

/** An address that the agent wrote. */
export function navigationEffects(url: string, context: Context): Category[] {
  if (HANDLE.test(url)) return ['secret_in_url'];
  if (url === 'about:blank') return [];
  const address = parseUrl(url, context.url);
  if (!address || !isWeb(address)) return ['forbidden_url'];
  const { search, hash, href } = address;
  const watched = context.runSites !== undefined || context.policy.sites !== undefined;
  const carriesData =
    search.length + hash.length > MAX_QUERY_BYTES && !(SIGNED_DOWNLOAD.test(search) && EXPIRY.test(search));
  return isOutside(href, context) || (watched && carriesData) ? ['external_navigation'] : [];
}

/** An address that the page wrote, in a link or a form. Staying on the page's own site leaves nothing. */
export function followEffects(url: string | undefined, context: Context): Category[] {
  const address = url === undefined ? undefined : parseUrl(url, context.url);
  if (!address || ['javascript:', 'blob:', 'about:'].includes(address.protocol)) return [];
  if (/^(?:data|file|view-source|(?:chrome|edge|brave|moz)(?:-.+)?):$/.test(address.protocol)) return ['forbidden_url'];
  // `mailto:`, `tel:` and the like start another program.
  if (!isWeb(address)) return ['external_navigation'];
  return isOutside(address.href, context) && !isSameSite(address.href, context.url) ? ['external_navigation'] : [];
}
