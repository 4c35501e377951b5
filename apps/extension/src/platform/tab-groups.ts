// Keeps agents' tabs apart from the person's: in a named group, and out of the focus.
import { sleep, type TabGroupControls } from '@sitelore/engine';

const ignore = (): undefined => undefined;
/** The browser tells of a new tab before it shows it, or after. */
const SHOWN_WITHIN_MS = 250;
const REMEMBERED = 20;

async function add(tabId: number, title: string, siblings: number[]): Promise<void> {
  const [tabs, named] = await Promise.all([chrome.tabs.query({}), chrome.tabGroups.query({})]);
  const groupId = named.find(
    (group) => group.title === title && tabs.some((tab) => tab.groupId === group.id && siblings.includes(tab.id ?? -1)),
  )?.id;
  if (groupId !== undefined) return void (await chrome.tabs.group({ tabIds: tabId, groupId }));
  const windowId = tabs.find(({ id }) => id === tabId)?.windowId;
  await chrome.tabGroups.update(await chrome.tabs.group({ tabIds: tabId, createProperties: { windowId } }), { title });
}

/** The tabs or the windows that have come to the front, the latest first. */
type Turns = { id: number; at: number }[];

const withTurn = (turns: Turns, id: number, at = Date.now()): Turns => [{ id, at }, ...turns.slice(0, REMEMBERED)];

/** The one that was in front at `since`, if `taker` has come there after it and is there still. */
function before(turns: Turns, taker: number, since: number): number | undefined {
  const earlier = turns.find(({ at }) => at < since)?.id;
  return turns[0]?.id === taker && earlier !== taker ? earlier : undefined;
}

/** It must be called as the worker starts. Undefined in a browser with no tab groups. */
export function createTabGroups(): TabGroupControls | undefined {
  if (!chrome.tabGroups) return undefined;
  const shown = new Map<number, Turns>();
  chrome.tabs.onActivated.addListener(({ windowId, tabId }) =>
    shown.set(windowId, withTurn(shown.get(windowId) ?? [], tabId)),
  );
  chrome.windows.onRemoved.addListener((windowId) => shown.delete(windowId));
  void chrome.tabs.query({ active: true }).then((tabs) => {
    for (const { windowId, id = -1 } of tabs) if (!shown.has(windowId)) shown.set(windowId, withTurn([], id, 0));
  });

  let focused: Turns = [];
  chrome.windows.onFocusChanged.addListener((windowId) => {
    // On Linux the browser says that no window has the focus at moments when one has.
    if (windowId !== chrome.windows.WINDOW_ID_NONE) focused = withTurn(focused, windowId);
  });
  void chrome.windows.getLastFocused().then(({ id = -1 }) => focused.push({ id, at: 0 }), ignore);

  async function giveBack(tabId: number, since: number): Promise<void> {
    const { windowId } = await chrome.tabs.get(tabId);
    const tab = before(shown.get(windowId) ?? [], tabId, since);
    if (tab !== undefined) await chrome.tabs.update(tab, { active: true });
    const window = before(focused, windowId, since);
    if (window !== undefined) await chrome.windows.update(window, { focused: true });
  }

  return {
    add,
    // Chromium would keep the closed group in the bookmarks bar.
    remove: (tabId) => chrome.tabs.ungroup(tabId).catch(ignore),
    async keepBehind(tabId, since) {
      await giveBack(tabId, since).catch(ignore);
      await sleep(SHOWN_WITHIN_MS);
      await giveBack(tabId, since).catch(ignore);
    },
  };
}
