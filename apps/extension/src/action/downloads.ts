import { blocklist } from '../guard/blocklist.js';
import { platform } from '../platform/index.js';
import type { StartedDownload, Tab } from '../tabs/tab.js';
import { poll } from '../time.js';
import type { Call } from './call.js';
import { gate } from './gate.js';

const APPEAR_MS = 2_000;
const FINISH_MS = 15_000;

/** Most downloads show only once the server answers, so one is held at its start and discarded if the gate says no. */
async function admit(call: Call, tab: Tab, { url, suggestedFilename, at }: StartedDownload): Promise<void> {
  const find = (): ReturnType<typeof platform.downloads.find> => platform.downloads.find(url, at - APPEAR_MS);
  const download = await poll(find, APPEAR_MS);
  if (!download) return call.say('A download began, but the browser did not keep it.');
  if (blocklist.has(url)) {
    await platform.downloads.discard(download.id);
    throw blocklist.refusal;
  }
  if (!call.spendDownloadApproval()) {
    await platform.downloads.pause(download.id);
    const pageUrl = (await platform.tabs.get(tab.id))?.url ?? '';
    const intent = {
      action: { kind: 'download' },
      url: pageUrl.startsWith('http') ? pageUrl : url,
      binding: url,
      detail: `Save ${JSON.stringify(suggestedFilename)}`,
    } as const;
    await gate(
      call,
      async () => intent,
      (same) => same,
    ).catch(async (error) => {
      await platform.downloads.discard(download.id);
      throw error;
    });
    await platform.downloads.resume(download.id);
  }
  const ended = await poll(async () => [await find()].find((now) => now?.state !== 'running'), FINISH_MS);
  call.say(
    ended?.state === 'complete'
      ? `Downloaded ${ended.bytes} bytes to:`
      : ended
        ? 'A download failed:'
        : 'Still downloading:',
  );
  call.quote(ended?.path || download.path || suggestedFilename);
}

export async function reportDownloads(call: Call, tab: Tab): Promise<boolean> {
  const started = tab.downloads.splice(0);
  const failure = (await Promise.allSettled(started.map((download) => admit(call, tab, download)))).find(
    ({ status }) => status === 'rejected',
  );
  if (failure?.status === 'rejected') throw failure.reason;
  return started.length > 0;
}
