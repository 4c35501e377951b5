// What work that outlasts a call needs of the browser, apart from its debugger.

export interface Watching {
  /** A system notification. A click on it shows the tab, if one is given. */
  notify(title: string, message: string, tabId?: number): Promise<void>;
  /** Must be called as the worker starts. */
  onNotificationClick(listener: (tabId: number) => void): void;
  /** Keeps the browser from discarding a tab to save memory. */
  keepLoaded(tabId: number, isKept: boolean): void;
  /** The address of every frame in a tab. */
  frameUrls(tabId: number): Promise<string[]>;
  /** Styles that the page cannot override or read. They go with its document. */
  addStyle(tabId: number, css: string): Promise<void>;
  removeStyle(tabId: number, css: string): Promise<void>;
  /** With the browser's cookies. Resolves with its id once the server has answered. */
  startDownload(url: string): Promise<number>;
}

const PREFIX = 'tab:';
const ignore = (): undefined => undefined;

export const watching: Watching = {
  notify(title, message, tabId) {
    const id = `${tabId === undefined ? '' : `${PREFIX}${tabId}:`}${crypto.randomUUID()}`;
    const iconUrl = chrome.runtime.getURL('icons/128.png');
    return chrome.notifications.create(id, { type: 'basic', iconUrl, title, message }).then(ignore, ignore);
  },
  onNotificationClick: (listener) =>
    chrome.notifications.onClicked.addListener(
      (id) => id.startsWith(PREFIX) && listener(Number.parseInt(id.slice(PREFIX.length), 10)),
    ),
  keepLoaded: (tabId, isKept) => void chrome.tabs.update(tabId, { autoDiscardable: !isKept }).catch(ignore),
  frameUrls: async (tabId) => ((await chrome.webNavigation.getAllFrames({ tabId })) ?? []).map(({ url }) => url),
  addStyle: (tabId, css) => chrome.scripting.insertCSS({ target: { tabId }, css, origin: 'USER' }).catch(ignore),
  removeStyle: (tabId, css) => chrome.scripting.removeCSS({ target: { tabId }, css, origin: 'USER' }).catch(ignore),
  startDownload: (url) => chrome.downloads.download({ url, saveAs: false }),
};
