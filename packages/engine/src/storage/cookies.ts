// The browser's cookies, through any tab's DevTools connection.
import { SiteloreError, type StoredCookie, toCookieParam } from '@sitelore/protocol';
import { isWithin, matchesSitePattern } from '@sitelore/scope';
import * as z from 'zod';
import type { Blocklist } from '../guard/blocklist.js';
import type { Tab } from '../tabs/tab.js';

const jarSchema = z.object({
  cookies: z.array(
    z.object({
      name: z.string(),
      value: z.string(),
      domain: z.string(),
      path: z.string(),
      expires: z.number(),
      httpOnly: z.boolean(),
      secure: z.boolean(),
      // Playwright requires one, and this is how a browser treats a cookie with none.
      sameSite: z.enum(['Strict', 'Lax', 'None']).default('Lax'),
      partitionKey: z.object({ topLevelSite: z.string(), hasCrossSiteAncestor: z.boolean() }).optional(),
    }),
  ),
});

export const hostOf = (domain: string): string => domain.replace(/^\./, '');

/** Whether a cookie of this domain is sent to a host. */
export const reaches = (domain: string, host: string): boolean =>
  domain.startsWith('.') ? isWithin(host, hostOf(domain)) : domain === host;

/** A cookie knows no port, and signs in to all paths. It is blocked if any blocked page could be sent it. */
export const isBlockedDomain = (blocklist: Blocklist, domain: string): boolean =>
  blocklist.has(`https://${hostOf(domain)}/`) ||
  blocklist.patterns.some(
    ({ host, anyEnding }) =>
      reaches(domain, host) || matchesSitePattern({ host, anyEnding }, `https://${hostOf(domain)}/`),
  );

/** All but those of blocked sites. */
export async function readJar(tab: Tab): Promise<StoredCookie[]> {
  const { cookies } = jarSchema.parse(await tab.race(tab.devtools.send('Network.getAllCookies')));
  return cookies
    .filter(({ domain }) => !isBlockedDomain(tab.context.blocklist, domain))
    .map(({ partitionKey, ...cookie }) => ({
      ...cookie,
      partitionKey: partitionKey?.topLevelSite,
      _crHasCrossSiteAncestor: partitionKey?.hasCrossSiteAncestor,
    }));
}

export const identityOf = ({ name, domain, path, partitionKey }: StoredCookie): string =>
  JSON.stringify([name, domain.toLowerCase(), path, partitionKey]);

/** Resolves with those that the browser has not kept, which it may do in silence. */
export async function setCookies(tab: Tab, cookies: StoredCookie[]): Promise<StoredCookie[]> {
  const set = (cookie: StoredCookie): Promise<unknown> =>
    tab.devtools.send('Network.setCookie', toCookieParam(cookie)).catch(() => undefined);
  await tab.race(Promise.all(cookies.map(set)));
  const kept = new Map((await readJar(tab)).map((cookie) => [identityOf(cookie), cookie]));
  return cookies.filter((cookie) => {
    const { value, httpOnly } = kept.get(identityOf(cookie)) ?? {};
    return value !== cookie.value || httpOnly !== cookie.httpOnly;
  });
}

export async function deleteCookies(tab: Tab, cookies: StoredCookie[]): Promise<void> {
  const remove = ({ name, domain, path, partitionKey }: ReturnType<typeof toCookieParam>): Promise<unknown> =>
    tab.devtools.send('Network.deleteCookies', { name, domain, path, partitionKey });
  await tab.race(Promise.all(cookies.map(toCookieParam).map(remove)));
}

export const hasExpired = ({ expires }: StoredCookie): boolean => expires >= 0 && expires * 1000 <= Date.now();

/** A domain as an agent may write it: in any case, with a port, or as a URL. */
export function parseDomain(given: string): string {
  const bare = given.replace(/^https?:\/\/|^\*?\./i, '');
  const host = URL.canParse(`http://${bare}`) ? new URL(`http://${bare}`).hostname : '';
  if (/^[\w[]/.test(host)) return /^\*?\./.test(given) ? `.${host}` : host;
  throw new SiteloreError('invalid_arguments', `${JSON.stringify(given)} is no domain.`, 'Write it like shop.example.');
}
