// Playwright's storage-state file. In the person's own browser, sites that are not at hand are neither saved nor cleared.
import { EMPTY_PAGE, SiteloreError, STORAGE_STATE_BYTES, type StorageState } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import { saveFile, withEnding } from '../action/save.js';
import { toBase64 } from '../debug/routes.js';
import { inPreparedTab } from '../debug/where.js';
import { admit, counted, isPersonsBrowser, listed } from '../storage/admit.js';
import {
  deleteCookies,
  hasExpired,
  hostOf,
  isBlockedDomain,
  reaches,
  readJar,
  setCookies,
} from '../storage/cookies.js';
import { inStorage } from '../storage/items.js';
import type { Tab } from '../tabs/tab.js';
import { defineTool } from './define.js';
import { load } from './navigate.js';

const PURPOSE = 'Saving and loading state';

const hostnameOf = (origin: string): string => new URL(origin).hostname;
const sitesOf = ({ cookies, origins }: StorageState): string[] => [
  ...cookies.map(({ domain }) => hostOf(domain)),
  ...origins.map(({ origin }) => hostnameOf(origin)),
];
const summaryOf = ({ cookies, origins }: StorageState): string =>
  `${counted(cookies.length, 'cookie')}, and the localStorage of ${counted(origins.length, 'site')}`;

/** One of the client's tabs for each origin that they show. */
async function openOrigins(call: Call, current: Tab): Promise<Map<string, Tab>> {
  const { workspace, blocklist } = call.runtime;
  const origins = new Map<string, Tab>();
  for (const tab of [...workspace.ownedBy(call.client).flatMap((id) => workspace.driven(id) ?? []), current]) {
    const url = await tab.address();
    if (siteOf(url) && !tab.loadError && !isBlockedDomain(blocklist, hostnameOf(url)))
      origins.set(new URL(url).origin, tab);
  }
  return origins;
}

export const saveState = defineTool('browser_storage_state', {
  run: (call, { filename }) =>
    inPreparedTab(call, PURPOSE, async (tab) => {
      const open = await openOrigins(call, tab);
      const hosts = [...open.keys()].map(hostnameOf);
      const cookies = (await readJar(tab)).filter(
        ({ domain }) => !isPersonsBrowser(call) || hosts.some((host) => reaches(domain, host)),
      );
      const state: StorageState = { cookies, origins: [] };
      for (const [origin, shown] of open) {
        const localStorage = await inStorage(shown, origin, 'localStorage');
        if (localStorage.length > 0) state.origins.push({ origin, localStorage });
      }
      const base64 = toBase64(JSON.stringify(state, null, 2));
      if (base64.length * 0.75 > STORAGE_STATE_BYTES)
        throw new SiteloreError('too_large', 'The state is over 10 MB, too much to load again.', 'Close some tabs.');

      const name = withEnding(filename ?? `storage-state-${Date.now()}`, 'json');
      const where = filename ? JSON.stringify(name) : 'a file';
      const detail = `Save to ${where}, unsealed, where the agent may read them, the sign-ins of ${listed(sitesOf(state))}`;
      await admit(call, tab, { changes: false, isWide: true, detail });
      await saveFile(call, name, base64, filename !== undefined);
      const scope = isPersonsBrowser(call) ? ', of the sites in your tabs only' : '';
      call.say(`It has ${summaryOf(state)}${scope}. These are live sign-ins: do not read, commit or share it.`);
    }),
});

/** Only a page of an origin can write its storage. This one is made up here, and the site is sent nothing. */
async function replaceLocalStorage(call: Call, origins: StorageState['origins']): Promise<void> {
  if (origins.length === 0) return;
  const { workspace } = call.runtime;
  const tab = await workspace.openTab(call.client, false);
  try {
    await tab.page.attach();
    tab.require('requests', PURPOSE);
    tab.paused.mocks = async (request) => {
      await request.answer?.(200, EMPTY_PAGE.headers, toBase64(EMPTY_PAGE.html));
      return true;
    };
    await Promise.all([tab.paused.update(), tab.devtools.keep('Network.setBypassServiceWorker', { bypass: true })]);
    for (const { origin, localStorage } of origins) {
      await load(tab, origin);
      await inStorage(tab, origin, 'localStorage', { clears: true, sets: localStorage });
    }
  } finally {
    await workspace.close(call.client, tab.id);
  }
}

export const loadState = defineTool('browser_set_storage_state', {
  unrepeatable: 'storage',
  async run(call, { filename }) {
    const { host, blocklist } = call.runtime;
    const file = await host.readState({ callId: call.request.callId, name: filename });
    const isOpen = (domain: string): boolean => !isBlockedDomain(blocklist, domain);
    const state: StorageState = {
      cookies: file.cookies.filter((cookie) => isOpen(cookie.domain) && !hasExpired(cookie)),
      origins: file.origins
        .map((each) => ({ ...each, origin: new URL(each.origin).origin }))
        .filter(({ origin }) => isOpen(hostnameOf(origin))),
    };
    await inPreparedTab(call, PURPOSE, async (tab) => {
      const sites = sitesOf(state);
      const isReplaced = (site: string): boolean => !isPersonsBrowser(call) || sites.includes(site);
      const whose = isPersonsBrowser(call) ? "these sites' sign-ins" : 'all sign-ins';
      const detail = `Replace ${whose} with those in ${JSON.stringify(filename)}: ${listed(sites)}`;
      await admit(call, tab, { changes: true, isWide: true, detail });

      const emptied = [...(await openOrigins(call, tab)).keys()]
        .filter((origin) => isReplaced(hostnameOf(origin)) && !state.origins.some((each) => each.origin === origin))
        .map((origin) => ({ origin, localStorage: [] }));
      // First, since it may fail for want of a tab while nothing has changed yet.
      await replaceLocalStorage(call, [...emptied, ...state.origins]);
      const replaced = (await readJar(tab)).filter(({ domain }) => isReplaced(hostOf(domain)));
      await deleteCookies(tab, replaced);
      const refused = await setCookies(tab, state.cookies);
      if (refused.length > 0)
        throw new SiteloreError(
          'value_rejected',
          `The browser did not keep ${refused.length} of the file's cookies. The rest is loaded.`,
          'Check whether you are signed in, and save the state again if not.',
        );
      const left = file.cookies.length + file.origins.length - state.cookies.length - state.origins.length;
      call.say(`Loaded ${summaryOf(state)}. Reload for a page to see it.`);
      if (left > 0) call.say(`Left out as expired, or of a blocked site: ${left}.`);
    });
  },
});
