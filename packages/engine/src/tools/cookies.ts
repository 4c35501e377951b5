import { SiteloreError, type StoredCookie } from '@sitelore/protocol';
import { isWithin } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import { inPreparedTab } from '../debug/where.js';
import { admit, counted, hostIn, isPersonsBrowser, listed, pageOf, quoteLines } from '../storage/admit.js';
import {
  deleteCookies,
  hasExpired,
  hostOf,
  isBlockedDomain,
  parseDomain,
  reaches,
  readJar,
  setCookies,
} from '../storage/cookies.js';
import type { Tab } from '../tabs/tab.js';
import { changesNothing, defineTool } from './define.js';

const PURPOSE = 'Reaching cookies';

interface Place {
  domain: string;
  /** It is not the site that the tab shows. */
  isWide: boolean;
  holds(cookie: StoredCookie): boolean;
}

/** The cookies that are sent to the page, or to the domain given. For another site, also those of its subdomains. */
function placeOf(call: Call, tab: Tab, given: string | undefined): Place {
  const { blocklist } = call.runtime;
  const domain = given === undefined ? pageOf(tab).hostname : parseDomain(given);
  if (isBlockedDomain(blocklist, domain)) throw blocklist.refusal;
  const page = hostIn(tab);
  const isWide = !page || !reaches(domain, page);
  const holds = (cookie: StoredCookie): boolean =>
    isWide
      ? isWithin(hostOf(cookie.domain), hostOf(domain)) || reaches(cookie.domain, hostOf(domain))
      : reaches(cookie.domain, page) && (given === undefined || reaches(cookie.domain, hostOf(domain)));
  return { domain, isWide, holds };
}

function lineOf(call: Call, { name, value, domain, path, expires, httpOnly, secure, sameSite }: StoredCookie): string {
  const until = expires < 0 ? 'session' : `expires ${Math.round(expires)}`;
  const traits = [domain + path, until, httpOnly && 'httpOnly', secure && 'secure', `sameSite ${sameSite}`];
  const handle = call.runtime.storedValues.seal({ value, site: domain, name, httpOnly, secure });
  return `- ${call.excerpt(name, 200)} (${traits.filter(Boolean).join(', ')}) ${handle}`;
}

function show(call: Call, { name, domain, path }: { name?: string; domain?: string; path?: string }): Promise<void> {
  const work = async (tab: Tab): Promise<void> => {
    tab.require('devtools', PURPOSE);
    const { isWide, holds, ...place } = placeOf(call, tab, domain);
    await admit(call, tab, { changes: false, isWide, detail: `List the cookies of ${place.domain}, values sealed` });
    const cookies = (await readJar(tab)).filter(
      (cookie) => holds(cookie) && cookie.path.startsWith(path ?? '') && (name === undefined || cookie.name === name),
    );
    if (name !== undefined && cookies.length === 0)
      throw new SiteloreError('not_found', 'This site has no such cookie.', 'List them with browser_cookie_list.');
    quoteLines(call, cookies, 'cookie', (cookie) => lineOf(call, cookie));
  };
  return domain === undefined ? call.inCurrentTab('read', work) : inPreparedTab(call, PURPOSE, work);
}

export const list = defineTool('browser_cookie_list', { foresee: changesNothing, run: show });
export const get = defineTool('browser_cookie_get', { foresee: changesNothing, run: show });

export const set = defineTool('browser_cookie_set', {
  takesSecrets: ['value'],
  unrepeatable: 'storage',
  run: (call, { name, value: text, path = '/', expires = -1, sameSite, ...given }) =>
    inPreparedTab(call, PURPOSE, async (tab) => {
      const { domain, isWide } = placeOf(call, tab, given.domain);
      // A wider domain would send the value to hosts that never had it.
      const isItsSite = (site: string): boolean =>
        site.startsWith('.') ? reaches(site, hostOf(domain)) : domain === site;
      const stored = call.runtime.storedValues.open(text, name, isItsSite);
      // Scripts must not come to read what was kept from them.
      const httpOnly = Boolean(stored.httpOnly || given.httpOnly);
      // Nor the network, to which a plain http page would send it.
      const secure = stored.secure || (given.secure ?? (sameSite === 'None' || /^__(?:secure|host)-/i.test(name)));
      const cookie = { name, value: stored.value, domain, path, expires, httpOnly, secure, sameSite };
      const detail = `Set the cookie ${JSON.stringify(name)} of ${domain}`;
      await admit(call, tab, { changes: true, isWide, detail, text });
      const refused = await setCookies(tab, [cookie]);
      if (hasExpired(cookie)) return call.say('It has expired already, so the browser keeps no such cookie now.');
      if (refused.length === 0) return call.say('The cookie is set. Reload for the page to see it.');
      throw new SiteloreError(
        'value_rejected',
        'The browser did not keep that cookie.',
        'Check its domain, its flags, and that name and value have no ";" and 4,096 bytes at most.',
      );
    }),
});

export const remove = defineTool('browser_cookie_delete', {
  unrepeatable: 'storage',
  run: (call, { name, domain: given, path }) =>
    inPreparedTab(call, PURPOSE, async (tab) => {
      const { domain, isWide, holds } = placeOf(call, tab, given);
      const detail = `Delete the cookie ${JSON.stringify(name)} of ${domain}`;
      await admit(call, tab, { changes: true, isWide, detail });
      const cookies = (await readJar(tab)).filter(
        (cookie) =>
          holds(cookie) &&
          cookie.name === name &&
          (given === undefined || hostOf(cookie.domain) === hostOf(domain)) &&
          (path === undefined || cookie.path === path),
      );
      await deleteCookies(tab, cookies);
      call.say(cookies.length > 0 ? `Deleted ${counted(cookies.length, 'cookie')}.` : 'There was no such cookie.');
    }),
});

export const clear = defineTool('browser_cookie_clear', {
  unrepeatable: 'storage',
  run: (call) =>
    inPreparedTab(call, PURPOSE, async (tab) => {
      const only = isPersonsBrowser(call) ? placeOf(call, tab, undefined) : undefined;
      const cookies = (await readJar(tab)).filter((cookie) => only?.holds(cookie) ?? true);
      const isWide = cookies.some(({ domain }) => !reaches(domain, hostIn(tab) ?? ''));
      const detail = `Delete all cookies of ${listed(cookies.map(({ domain }) => hostOf(domain)))}`;
      await admit(call, tab, { changes: true, isWide, detail });
      await deleteCookies(tab, cookies);
      const rest = only ? " This is the person's browser, so other sites keep theirs." : '';
      call.say(`Deleted ${counted(cookies.length, 'cookie')}.${rest}`);
    }),
});
