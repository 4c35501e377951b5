// This browser as the engine's driver, and the routing of its events to the tabs that are driven.
import type { BrowserDriver } from '@sitelore/engine';
import { FirefoxPage, notInFirefox } from '../firefox/firefox-page.js';
import { platform } from '../platform/index.js';
import { readOnlyPlatform } from '../platform/read-only.js';
import { stopPageRequests } from '../platform/request-rules.js';
import { createTabGroups } from '../platform/tab-groups.js';
import { ChromiumPage } from './chromium-page.js';
import { withoutDebugger } from './debugger-refusal.js';
import { parseNotice } from './notice.js';

/** It must be called as the worker starts. `started` resolves once the engine has taken up its earlier tabs. */
export function createDriver(started: () => Promise<unknown>): BrowserDriver {
  const { debugger: debug } = platform;
  const pages = new Map<number, ChromiumPage | FirefoxPage>();
  const chromiumPage = (tabId: number): ChromiumPage | undefined =>
    [pages.get(tabId)].find((page) => page instanceof ChromiumPage);

  debug?.onEvent(async ({ tabId, sessionId }, method, params) => {
    // A paused request waits until it is answered, also one that has just woken the worker.
    if (!pages.has(tabId)) await started();
    chromiumPage(tabId)?.devtools.dispatch(method, params, sessionId);
  });
  debug?.onDetach((tabId, byPerson) => chromiumPage(tabId)?.onDetach(byPerson));
  platform.tabs.onNavigation((event) => pages.get(event.tabId)?.onNavigation(event));
  platform.frames.onNotice((sent, sender) => {
    const [page, notice] = [pages.get(sender.tabId), parseNotice(sent)];
    if (notice) page?.onNotice(notice, sender);
    else page?.events.emit('notice', sent, sender.frameId);
  });
  platform.downloads.onCreated?.(({ url }) => {
    for (const page of pages.values()) if (page instanceof FirefoxPage) void page.onDownload(url);
  });

  return {
    isMac: platform.isMac,
    tabs: platform.tabs,
    tabGroups: createTabGroups(),
    downloads: platform.downloads,
    drive(tabId, use) {
      const page = debug ? new ChromiumPage(tabId, debug, use.signal) : new FirefoxPage(tabId, use);
      pages.set(tabId, page);
      use.signal.addEventListener('abort', () => pages.delete(tabId));
      return page;
    },
    unsupported: debug
      ? (purpose, tabId = -1) => withoutDebugger(purpose, chromiumPage(tabId)?.devtools.failure)
      : notInFirefox,
    isOwnPage: (url) => url.startsWith(platform.urlOf('')),
    stopPageRequests,
    readOnly: debug && readOnlyPlatform,
  };
}
