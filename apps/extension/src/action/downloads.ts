import { type Download, SiteloreError, WATCH_LIMITS } from '@sitelore/protocol';
import { isProgramName } from '@sitelore/watch';
import { blocklist } from '../guard/blocklist.js';
import { type DownloadInfo, platform } from '../platform/index.js';
import type { StartedDownload, Tab } from '../tabs/tab.js';
import { poll } from '../time.js';
import type { Call } from './call.js';
import { gate } from './gate.js';

const APPEAR_MS = 2_000;
const FINISH_MS = 15_000;
const FINISH_LATER_MS = 60 * 60_000;

const find = ({ url, at }: StartedDownload): Promise<DownloadInfo | undefined> =>
  platform.downloads.find(url, at - APPEAR_MS);

export const describeDownload = ({ id, description, size, path }: Download): string =>
  `${id} (${description}, ${size} bytes): ${path}`;

/** The daemon looks at the finished file. This stops what can be told sooner. */
async function screen({ id, url, path, bytes }: DownloadInfo, { suggestedFilename }: StartedDownload): Promise<void> {
  const cause = isProgramName(path || suggestedFilename)
    ? 'a program or script'
    : bytes > WATCH_LIMITS.downloadBytes && `over ${WATCH_LIMITS.downloadBytes / 1024 / 1024} MB`;
  if (!cause && !blocklist.has(url)) return;
  await platform.downloads.discard(id);
  throw cause
    ? new SiteloreError(
        'download_refused',
        `The download is ${cause}, and was deleted.`,
        'The person can download it themselves.',
      )
    : blocklist.refusal;
}

export async function askToSave(call: Call, pageUrl: string, url: string, detail: string): Promise<void> {
  const intent = { action: { kind: 'download' }, url: pageUrl, binding: url, detail } as const;
  await gate(
    call,
    async () => intent,
    (same) => same,
  );
}

function awaitEnd(started: StartedDownload, ms: number, everyMs?: number): Promise<DownloadInfo | undefined> {
  const attempt = async (): Promise<DownloadInfo | undefined> => {
    const now = await find(started);
    // Until the server has named the file, its address says nothing: `export.php` is often a table.
    if (now) await screen(now, { ...started, suggestedFilename: '' });
    return now?.state === 'running' ? undefined : now;
  };
  return poll(attempt, ms, everyMs);
}

async function keep({ daemon }: Call, { path, url }: DownloadInfo): Promise<Download | undefined> {
  const { origin, pathname } = new URL(url);
  const source = url.startsWith('http') ? origin + pathname : url.startsWith('blob:') ? origin : 'data:';
  return (await daemon.request('keepDownload', { path, url: source.slice(0, 500) })).download;
}

/** Sees an admitted download to its end. One that outlasts the call is checked and listed when it does end. */
export async function followDownload(call: Call, started: StartedDownload): Promise<void> {
  const ended = await awaitEnd(started, FINISH_MS);
  if (ended?.state === 'complete') {
    const kept = await keep(call, ended);
    call.say('Downloaded:');
    return call.quote(kept ? describeDownload(kept) : ended.path);
  }
  if (!ended)
    awaitEnd(started, FINISH_LATER_MS, 1_000)
      .then((late) => (late?.state === 'complete' ? keep(call, late) : undefined))
      .catch(() => undefined);
  call.say(ended ? 'A download failed:' : 'Still downloading:');
  call.quote((await find(started))?.path || started.suggestedFilename);
}

/** Most downloads show only once the server answers, so one is held at its start and discarded if the gate says no. */
async function admit(call: Call, tab: Tab, started: StartedDownload): Promise<void> {
  const { url, suggestedFilename } = started;
  const download = await poll(() => find(started), APPEAR_MS);
  if (!download) return call.say('A download began, but the browser did not keep it.');
  await screen(download, started);
  if (!call.spendDownloadApproval()) {
    await platform.downloads.pause(download.id);
    const pageUrl = (await platform.tabs.get(tab.id))?.url ?? '';
    const detail = `Save ${JSON.stringify(suggestedFilename)}`;
    await askToSave(call, pageUrl.startsWith('http') ? pageUrl : url, url, detail).catch(async (error) => {
      await platform.downloads.discard(download.id);
      throw error;
    });
    await platform.downloads.resume(download.id);
  }
  await followDownload(call, started);
}

export async function reportDownloads(call: Call, tab: Tab): Promise<boolean> {
  const started = tab.downloads.splice(0);
  const failure = (await Promise.allSettled(started.map((download) => admit(call, tab, download)))).find(
    ({ status }) => status === 'rejected',
  );
  if (failure?.status === 'rejected') throw failure.reason;
  return started.length > 0;
}
