// How a place's settings take effect in Firefox.
import {
  EMPTY_PAGE,
  type LaunchSettings,
  localStorageScript,
  type StorageState,
  type StoredCookie,
  stateRefused,
} from '@sitelore/protocol';
import * as z from 'zod';
import type { BidiSocket } from '../firefox/bidi.js';
import type { Preferences } from '../firefox/profile.js';
import { proxiesLoopback } from './proxy.js';

const [MANUAL_PROXY, SYSTEM_PROXY] = [1, 5];

function proxyPreferences({ proxy }: LaunchSettings, daemonPort: number): Preferences {
  if (!proxy) return { 'network.proxy.type': SYSTEM_PROXY, 'network.proxy.allow_hijacking_localhost': false };
  const { protocol, hostname, port } = new URL(proxy.server);
  const isSocks = protocol.startsWith('socks');
  const servers = ['http', 'ssl', 'socks'].flatMap((kind) => {
    const isUsed = (kind === 'socks') === isSocks;
    return [
      [`network.proxy.${kind}`, isUsed ? hostname : ''],
      [`network.proxy.${kind}_port`, isUsed ? Number(port || (isSocks ? 1080 : 80)) : 0],
    ];
  });
  return {
    ...Object.fromEntries(servers),
    'network.proxy.type': MANUAL_PROXY,
    'network.proxy.socks_version': protocol === 'socks4:' ? 4 : 5,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_hijacking_localhost': proxiesLoopback(proxy),
    'network.proxy.no_proxies_on': [...proxy.bypass, `127.0.0.1:${daemonPort}`].join(),
  };
}

/** Each is set at every launch, since Firefox copies what it is given into the profile. */
export const firefoxPreferences = (launch: LaunchSettings, daemonPort: number): Preferences => ({
  'intl.accept_languages': launch.locale ?? new Intl.DateTimeFormat().resolvedOptions().locale,
  ...proxyPreferences(launch, daemonPort),
});

const toBidiCookie = ({ name, value, domain, path, httpOnly, secure, sameSite, expires }: StoredCookie): object => ({
  ...{ name, domain, path, httpOnly, secure },
  value: { type: 'string', value },
  // Firefox saves a cookie that named none as None, which it takes back only if the cookie is secure.
  sameSite: sameSite === 'None' && !secure ? undefined : sameSite?.toLowerCase(),
  expiry: expires < 0 ? undefined : Math.floor(expires),
});

const blocked = z.object({ isBlocked: z.literal(true), request: z.object({ request: z.string() }) });

/** Only a page of an origin can write its local storage. This one is made up here: the site is sent nothing. */
async function fillLocalStorage(bidi: BidiSocket, origins: StorageState['origins']): Promise<void> {
  const { context } = z
    .object({ context: z.string() })
    .parse(await bidi.send('browsingContext.create', { type: 'tab' }));
  const usual = bidi.onEvent;
  const headers = EMPTY_PAGE.headers.map(({ name, value }) => ({ name, value: { type: 'string', value } }));
  const body = { type: 'string', value: EMPTY_PAGE.html };
  bidi.onEvent = (_, params) => {
    const request = blocked.safeParse(params).data?.request.request;
    if (request)
      bidi.send('network.provideResponse', { request, statusCode: 200, headers, body }).catch(() => undefined);
  };
  // Firefox pauses only the requests that are listened for. The subscription ends with the tab.
  await bidi.send('session.subscribe', { events: ['network.beforeRequestSent'], contexts: [context] });
  const added = await bidi.send('network.addIntercept', { phases: ['beforeRequestSent'], contexts: [context] });
  for (const { origin: address, localStorage } of origins) {
    const { origin } = new URL(address);
    await bidi.send('browsingContext.navigate', { context, url: origin, wait: 'complete' });
    const expression = localStorageScript(origin, localStorage);
    const result = await bidi.send('script.evaluate', { expression, target: { context }, awaitPromise: false });
    if (!z.object({ type: z.literal('success') }).safeParse(result).success)
      throw stateRefused(`the local storage of ${origin}`);
  }
  await bidi.send('network.removeIntercept', z.object({ intercept: z.string() }).parse(added));
  await bidi.send('browsingContext.close', { context });
  bidi.onEvent = usual;
}

async function loadStorageState(bidi: BidiSocket, { cookies, origins }: StorageState): Promise<void> {
  for (const cookie of cookies) {
    const partition = cookie.partitionKey ? { type: 'storageKey', sourceOrigin: cookie.partitionKey } : undefined;
    await bidi.send('storage.setCookie', { cookie: toBidiCookie(cookie), partition }).catch(() => {
      throw stateRefused('a cookie of the storage state');
    });
  }
  const filled = origins.filter(({ localStorage }) => localStorage.length > 0);
  if (filled.length > 0) await fillLocalStorage(bidi, filled);
}

export async function setUpFirefox(
  bidi: BidiSocket,
  { viewport, locale, userAgent, storageState }: LaunchSettings,
): Promise<void> {
  const userContexts = ['default'];
  if (viewport) await bidi.send('browsingContext.setViewport', { viewport, userContexts });
  if (locale) await bidi.send('emulation.setLocaleOverride', { locale, userContexts });
  if (userAgent) await bidi.send('emulation.setUserAgentOverride', { userAgent, userContexts });
  if (storageState) await loadStorageState(bidi, storageState);
}
