import { poll } from '@sitelore/engine';
import { blocklist } from '../blocked-sites.js';
import type { Browser } from '../browser.js';
import type { Daemon } from '../link/daemon-link.js';
import { platform } from '../platform/index.js';
import { savedTools } from './store.js';

const LOAD_MS = 10_000;
/** A tool that reloads its page would otherwise never let it rest. */
const MOST_VISITS = 5;
const WINDOW_MS = 60_000;

/** Runs the tools that the person set to run on every visit. It must be called as the worker starts. */
export function runToolsOnVisit(browser: Promise<Browser>, daemon: Daemon): void {
  const byTab = new Map<number, { ranAt: number[] }>();

  async function visited(tabId: number, url: string): Promise<void> {
    // A new object for each visit, so that one which a later visit overtook can tell.
    const visits = { ranAt: byTab.get(tabId)?.ranAt ?? [] };
    byTab.set(tabId, visits);
    const { workspace } = await browser;
    if (workspace.ownerOf(tabId) !== undefined) return;
    const tools = (await savedTools()).filter(({ onVisit, origin }) => onVisit && url.startsWith(`${origin}/`));
    if (tools.length === 0) return;
    await poll(async () => ((await platform.tabs.get(tabId))?.loading ? undefined : true), LOAD_MS);
    const isThePersons = workspace.ownerOf(tabId) === undefined;
    if (byTab.get(tabId) !== visits || !isThePersons || blocklist.has(url)) return;
    visits.ranAt = [...visits.ranAt.filter((at) => Date.now() - at < WINDOW_MS), Date.now()];
    if (visits.ranAt.length > MOST_VISITS) return;

    const client = `visit-${tabId}`;
    workspace.hold(tabId, client);
    try {
      for (const { code } of tools) {
        // A later visit runs them all itself.
        if (byTab.get(tabId) !== visits) return;
        // Lent afresh each time: the seat goes whenever any client comes or leaves, and with none a call takes the tab in front.
        workspace.lend(client, tabId);
        await daemon.request('runOnVisit', { client, code });
      }
    } finally {
      workspace.release(tabId, client);
    }
  }

  platform.tabs.onClosed((tabId) => byTab.delete(tabId));
  platform.tabs.onNavigation(({ type, frameId, tabId, url }) => {
    // With the daemon away there is no policy to obey and no log to write, so nothing runs.
    if (type === 'committed' && frameId === 0) visited(tabId, url).catch(() => undefined);
  });
}
