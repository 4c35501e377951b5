import type { BrowserDriver, DownloadControls, TabInfo } from '@sitelore/engine';
import { SiteloreError } from '@sitelore/protocol';
import type { Protocol } from 'devtools-protocol';
import { createNanoEvents } from 'nanoevents';
import { type CdpConnection, command, listen } from './connection.js';
import { createReadOnly } from './read-only.js';
import { createRequestStop } from './stop-requests.js';
import { TargetPage } from './target-page.js';

const CLOSE_AGAIN_MS = 1_000;

export interface CdpBrowser extends BrowserDriver {
  /** The engine's id for the tab that the driver began on. */
  firstTab: number;
  /** Lets go of every tab, and closes none. A dialog that is open in one is dismissed. */
  close(): Promise<void>;
}

interface Options {
  /** A tab. The driver sees the tabs of its browser context, and no others. */
  targetId: string;
  /** Where downloads go is set by whoever owns the browser, so they are also theirs to find and delete. */
  downloads: DownloadControls;
  /** For a program that bundles this package: the folder to which it has built `src/in-page`. */
  scripts?: string;
}

/** A driver for a Chromium that nothing but the DevTools protocol reaches. */
export async function driveBrowser(
  connection: CdpConnection,
  { targetId: first, downloads, scripts }: Options,
): Promise<CdpBrowser> {
  const { browserContextId } = (await command(connection, 'Target.getTargetInfo', { targetId: first })).targetInfo;
  const isMac = (await command(connection, 'Browser.getVersion')).userAgent.includes('Macintosh');
  const events = createNanoEvents<{
    closed(tabId: number): void;
    opened(openerId: number, tabId: number, url: string): void;
  }>();
  const ids = new Map<string, number>();
  const pages = new Map<number, TargetPage>();
  const closing: Promise<void>[] = [];
  let lastId = 0;

  function idOf(targetId: string): number {
    const id = ids.get(targetId) ?? ++lastId;
    ids.set(targetId, id);
    return id;
  }
  const targetOf = (tabId: number): { targetId: string } => ({
    targetId: [...ids].find(([, id]) => id === tabId)?.[0] ?? 'gone',
  });
  const isOurs = (target: Protocol.Target.TargetInfo): boolean =>
    target.type === 'page' && !target.subtype && target.browserContextId === browserContextId;
  function infoOf({ targetId, url: listed, title }: Protocol.Target.TargetInfo): TabInfo {
    const id = idOf(targetId);
    // A page tells of its new address a moment before the browser lists it.
    const told = pages.get(id)?.tree.numbered(0)?.url;
    const url = told?.startsWith('http') ? told : listed;
    // A window that has just opened has no URL until its first page commits.
    return { id, url: url || 'about:blank', title, loading: url === '' || Boolean(pages.get(id)?.tree.isLoading) };
  }
  const get = (tabId: number): Promise<TabInfo | undefined> =>
    command(connection, 'Target.getTargetInfo', targetOf(tabId)).then(
      ({ targetInfo }) => infoOf(targetInfo),
      () => undefined,
    );
  const show = (tabId: number): Promise<void> => command(connection, 'Target.activateTarget', targetOf(tabId));

  const firstTab = idOf(first);
  const stops = [
    listen(connection, 'Target.targetCreated', ({ targetInfo }) => {
      const opener = ids.get(targetInfo.openerId ?? '');
      if (opener && isOurs(targetInfo)) events.emit('opened', opener, idOf(targetInfo.targetId), targetInfo.url);
    }),
    listen(connection, 'Target.targetDestroyed', ({ targetId }) => {
      const id = ids.get(targetId);
      ids.delete(targetId);
      if (id) events.emit('closed', id);
    }),
  ];
  await command(connection, 'Target.setDiscoverTargets', { discover: true });

  return {
    firstTab,
    isMac,
    downloads,
    tabs: {
      get,
      show,
      reveal: show,
      list: async () =>
        (await command(connection, 'Target.getTargets')).targetInfos
          .filter(isOurs)
          .map(infoOf)
          .sort((a, b) => a.id - b.id),
      front: () => get(firstTab),
      async openBlank(inFront) {
        const url = 'about:blank';
        const { targetId } = await command(connection, 'Target.createTarget', {
          url,
          browserContextId,
          background: !inFront,
        });
        return { id: idOf(targetId), url, title: '', loading: false };
      },
      async close(tabId) {
        let stop = (): void => {};
        const closed = new Promise((resolve) => {
          stop = events.on('closed', (id) => id === tabId && resolve(id));
        });
        const ask = (): Promise<unknown> => command(connection, 'Target.closeTarget', targetOf(tabId));
        // The browser forgets a close that it is asked for while a navigation commits.
        const again = setInterval(() => ask().catch(() => undefined), CLOSE_AGAIN_MS);
        await ask().then(
          () => closed,
          () => undefined,
        );
        clearInterval(again);
        stop();
      },
      onClosed: (listener) => void events.on('closed', listener),
      onOpenedBy: (listener) => void events.on('opened', listener),
    },
    drive(tabId, { signal }) {
      const page = new TargetPage(connection, targetOf(tabId).targetId, isMac, scripts);
      pages.set(tabId, page);
      signal.addEventListener('abort', () => pages.delete(tabId) && closing.push(page.close()));
      return page;
    },
    unsupported: (purpose) =>
      new SiteloreError(
        'unsupported',
        `${purpose} cannot be done over this connection to the browser.`,
        'Go on without it.',
      ),
    stopPageRequests: createRequestStop(
      connection,
      (frameId) =>
        ids.get(frameId) ?? [...pages].find(([, { tree }]) => tree.all.some(({ id }) => id === frameId))?.[0],
    ),
    readOnly: createReadOnly(connection, (tabId) => targetOf(tabId).targetId),
    async close() {
      // To the engine they are gone, which ends whatever it is waiting for in them.
      for (const tabId of [...pages.keys()]) events.emit('closed', tabId);
      await Promise.all([...closing, ...[...pages.values()].map((page) => page.close())]);
      for (const stop of stops) stop();
    },
  };
}
