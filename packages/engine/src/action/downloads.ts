import { destinationOf } from '@sitelore/gates';
import { type Download, SiteloreError, WATCH_LIMITS } from '@sitelore/protocol';
import { cutSafely } from '@sitelore/protocol/page';
import { siteOf } from '@sitelore/scope';
import { isProgramName } from '@sitelore/watch';
import type { DownloadInfo } from '../driver/browser.js';
import type { Intent } from '../guard/intent.js';
import { judge } from '../guard/judge.js';
import type { Agent, StartedDownload } from '../tabs/custody.js';
import { EXPECTED_MS, type PendingDownload } from '../tabs/started-downloads.js';
import type { Tab } from '../tabs/tab.js';
import { poll } from '../time.js';
import type { Call } from './call.js';
import { gateIntent } from './gate.js';

const APPEAR_MS = 2_000;
const FINISH_MS = 15_000;
const FINISH_LATER_MS = 60 * 60_000;

export const findDownload = (call: Call, { url, at }: StartedDownload): Promise<DownloadInfo | undefined> =>
  call.runtime.browser.downloads.find(url, at - APPEAR_MS);

export const describeDownload = ({ id, description, size, path }: Download): string =>
  `${id} (${description}, ${size} bytes): ${path}`;

/** The host looks at the finished file. This stops what can be told sooner. */
async function screen(
  call: Call,
  { id, url, path, bytes }: DownloadInfo,
  { suggestedFilename }: StartedDownload,
): Promise<void> {
  const cause = isProgramName(path || suggestedFilename)
    ? 'a program or script'
    : bytes > WATCH_LIMITS.downloadBytes && `over ${WATCH_LIMITS.downloadBytes / 1024 / 1024} MB`;
  if (!cause && !call.runtime.blocklist.has(url)) return;
  await call.runtime.browser.downloads.discard(id);
  throw cause
    ? new SiteloreError(
        'download_refused',
        `The download is ${cause}, and was deleted.`,
        'The person can download it themselves.',
      )
    : call.runtime.blocklist.refusal;
}

/** Saving the file at `url` for the page at `pageUrl`. Leave that was just given to go to its site is not asked again. */
export function intentToSave({ lastPassed }: Call, pageUrl: string, url: string, detail: string): Intent {
  const cleared = lastPassed && destinationOf(lastPassed.intent.action, lastPassed.intent.url);
  const source = siteOf(url) === cleared ? undefined : url;
  return { action: { kind: 'download', url: source }, url: pageUrl, binding: url, detail };
}

/** Only the server's answer shows where a file comes from, so it is held then, and discarded if the gate says no. */
export async function holdAtGate(call: Call, { id }: DownloadInfo, intent: Intent, hasLeave: boolean): Promise<void> {
  try {
    if (hasLeave && !judge(call, intent).categories.includes('external_navigation')) return;
    await call.runtime.browser.downloads.pause?.(id);
    await gateIntent(call, intent);
  } catch (error) {
    await call.runtime.browser.downloads.discard(id);
    throw error;
  }
  await call.runtime.browser.downloads.resume?.(id);
}

function awaitEnd(
  call: Call,
  started: StartedDownload,
  ms: number,
  everyMs?: number,
): Promise<DownloadInfo | undefined> {
  const attempt = async (): Promise<DownloadInfo | undefined> => {
    const now = await findDownload(call, started);
    // Until the server has named the file, its address says nothing: `export.php` is often a table.
    if (now) await screen(call, now, { ...started, suggestedFilename: '' });
    return now?.state === 'running' ? undefined : now;
  };
  return poll(attempt, ms, everyMs);
}

async function keep(
  { runtime, request: { callId } }: Call,
  { path, url }: DownloadInfo,
): Promise<Download | undefined> {
  const { origin, pathname } = new URL(url);
  const source = url.startsWith('http') ? origin + pathname : url.startsWith('blob:') ? origin : 'data:';
  return (await runtime.host.keepDownload({ callId, path, url: cutSafely(source, 500) })).download;
}

/** Sees an admitted download to its end. One that outlasts the call is checked and listed when it does end. */
export async function followDownload(call: Call, started: StartedDownload): Promise<void> {
  const ended = await awaitEnd(call, started, FINISH_MS);
  if (ended?.state === 'complete') {
    const kept = await keep(call, ended);
    call.say('Downloaded:');
    return call.quote(kept ? describeDownload(kept) : ended.path);
  }
  if (!ended)
    awaitEnd(call, started, FINISH_LATER_MS, 1_000)
      .then((late) => (late?.state === 'complete' ? keep(call, late) : undefined))
      .catch(() => undefined);
  call.say(ended ? 'A download failed:' : 'Still downloading:');
  call.quote((await findDownload(call, started))?.path || started.suggestedFilename);
}

/** The downloads API names a file a moment after it begins. */
const nameOf = async (call: Call, started: StartedDownload): Promise<string> =>
  (await poll(async () => (await findDownload(call, started))?.path.split(/[\\/]/).at(-1) || undefined, APPEAR_MS)) ??
  '';

async function admit(call: Call, tab: Tab, started: PendingDownload): Promise<void> {
  const download = await poll(() => findDownload(call, started), APPEAR_MS);
  if (!download) return call.say('A download began, but the browser did not keep it.');
  await screen(call, download, started);
  const hasLeave = started.cause.spendDownloadApproval();
  const pageUrl = (await tab.info())?.url ?? '';
  const source = siteOf(download.url);
  const detail = `Save ${JSON.stringify(started.suggestedFilename || (await nameOf(call, started)))}${source ? ` from ${source}` : ''}`;
  const intent = intentToSave(call, pageUrl.startsWith('http') ? pageUrl : started.url, download.url, detail);
  await holdAtGate(call, download, intent, hasLeave);
  await followDownload(call, started);
}

/** No call has come that could ask about it, so it stays only if it needs no question. */
async function abandon(call: Call, started: StartedDownload): Promise<void> {
  const download = await findDownload(call, started);
  if (!download) return;
  try {
    await screen(call, download, started);
    const { decision } = judge(call, intentToSave(call, call.tab?.url ?? started.url, download.url, ''));
    const hasLeave = !decision.categories.includes('external_navigation') && call.spendDownloadApproval();
    if (decision.verdict === 'allow' || hasLeave) return await followDownload(call, started).catch(() => undefined);
  } catch {
    // It is a program, too large, or from a blocked site.
  }
  await call.runtime.browser.downloads.discard(download.id);
  await call.runtime.host.notify?.('A download was deleted', 'An agent set it off, and it was not approved.');
}

export const agentOf = (call: Call): Agent => ({
  spendDownloadApproval: () => call.spendDownloadApproval(),
  abandon: (download) => void abandon(call, download),
});

export async function reportDownloads(call: Call, tab: Tab): Promise<boolean> {
  if (!tab.page.can('downloads')) await tab.until(() => !tab.downloads.isExpected, EXPECTED_MS);
  const started = tab.downloads.takeAll();
  const failure = (await Promise.allSettled(started.map((download) => admit(call, tab, download)))).find(
    ({ status }) => status === 'rejected',
  );
  if (failure?.status === 'rejected') throw failure.reason;
  return started.length > 0;
}
