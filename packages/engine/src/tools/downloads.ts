import { SiteloreError } from '@sitelore/protocol';
import { cutSafely } from '@sitelore/protocol/page';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import {
  describeDownload,
  findDownload,
  followDownload,
  holdAtGate,
  intentToSave,
  reportDownloads,
} from '../action/downloads.js';
import { gateIntent } from '../action/gate.js';
import { sleep } from '../time.js';
import { defineTool } from './define.js';
import { admitUrl } from './navigate.js';

const LISTED = 30;
const ANSWER_MS = 45_000;

async function begin({ runtime: { browser } }: Call, url: string): Promise<void> {
  const starting = browser.downloads.start?.(url);
  if (!starting) throw browser.unsupported('Downloading a URL');
  if ((await Promise.race([starting, sleep(ANSWER_MS)])) !== undefined) return;
  // Nobody would be there to check it.
  starting.then(browser.downloads.discard, () => undefined);
  throw new SiteloreError('timeout', `The server did not answer within ${ANSWER_MS / 1000} s.`, 'Nothing was saved.');
}

async function fetchFile(call: Call, address: string): Promise<void> {
  if (call.request.settings?.origins)
    throw new SiteloreError(
      'unsupported',
      'A download that no page starts would get past --allowed-origins and --blocked-origins.',
      'Click its link, or open it with browser_navigate.',
    );
  const url = await admitUrl(call, address);
  if (!url.startsWith('http'))
    throw new SiteloreError('forbidden_url', 'That is not a file.', 'Give an http or https URL.');
  const name = new URL(url).pathname.split('/').at(-1) ?? '';
  await gateIntent(call, intentToSave(call, url, url, `Save ${cutSafely(url, 500)}`));
  const started = { url, suggestedFilename: name, at: Date.now() };
  await begin(call, url);
  const download = await findDownload(call, started);
  if (download) {
    const detail = `Save ${cutSafely(url, 500)}, which comes from ${siteOf(download.url)}`;
    await holdAtGate(call, download, intentToSave(call, url, download.url, detail), true);
  }
  await followDownload(call, started);
}

export const downloads = defineTool('browser_downloads', {
  async run(call, { url }) {
    if (url) return fetchFile(call, url);
    const { workspace } = call.runtime;
    const tab = workspace.driven(workspace.currentId(call.client));
    if (tab) await tab.exclusively(() => reportDownloads(call, tab));
    const all = (await call.runtime.host.listDownloads({})).filter(
      (download) => !call.runtime.blocklist.has(download.url),
    );
    call.say(`Downloads, newest first: ${all.length > LISTED ? `${LISTED} of ` : ''}${all.length}.`);
    call.quote(
      all
        .slice(0, LISTED)
        .map((download) => `- ${describeDownload(download)}`)
        .join('\n'),
    );
  },
});
