import { rmSync, statSync } from 'node:fs';
import type { DownloadControls, DownloadInfo } from '@sitelore/engine';
import { type CdpConnection, command, listen } from './connection.js';

const REMEMBERED = 200;
/** A file system's clock is coarser than ours. */
const CLOCK_MS = 2_000;

interface Entry {
  guid: string;
  at: number;
  info: DownloadInfo;
}

/** A tunnel can make another machine's browser look local, and its path then names some other file here, or none. */
function isItsFile(path: string, { at, info }: Entry): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  return file?.isFile() === true && file.size === info.bytes && file.ctimeMs >= at - CLOCK_MS;
}

/**
 * The downloads of a browser that nothing else tells of. A local one saves them where it always does. Any other is told
 * to refuse them for as long as we are connected, since a file there could be neither checked nor deleted.
 */
export async function watchDownloads(
  connection: CdpConnection,
  browserContextId: string | undefined,
  isLocal: boolean,
): Promise<DownloadControls> {
  let entries: Entry[] = [];
  let lastId = 0;
  listen(connection, 'Browser.downloadWillBegin', ({ guid, url }) => {
    const info: DownloadInfo = { id: ++lastId, url, path: '', bytes: 0, state: 'running' };
    entries = [...entries.slice(-REMEMBERED), { guid, at: Date.now(), info }];
  });
  listen(connection, 'Browser.downloadProgress', ({ guid, receivedBytes, state, filePath }) => {
    const entry = entries.find((each) => each.guid === guid);
    if (!entry) return;
    entry.info.bytes = receivedBytes;
    if (state === 'inProgress') return;
    const isHere = state === 'completed' && filePath !== undefined && isItsFile(filePath, entry);
    Object.assign(entry.info, isHere ? { state: 'complete', path: filePath } : { state: 'failed' });
  });
  const behavior = isLocal ? 'default' : 'deny';
  await command(connection, 'Browser.setDownloadBehavior', { behavior, browserContextId, eventsEnabled: isLocal });
  return {
    async find(url, since) {
      const entry = entries.findLast(({ info, at }) => info.url === url && at >= since);
      return entry && { ...entry.info };
    },
    async discard(id) {
      const entry = entries.find(({ info }) => info.id === id);
      if (!entry) return;
      await command(connection, 'Browser.cancelDownload', { guid: entry.guid, browserContextId }).catch(
        () => undefined,
      );
      if (entry.info.path) rmSync(entry.info.path, { force: true });
    },
  };
}
