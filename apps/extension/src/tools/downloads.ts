import { SiteloreError } from '@sitelore/protocol';
import type { Call } from '../action/call.js';
import { askToSave, describeDownload, followDownload } from '../action/downloads.js';
import { blocklist } from '../guard/blocklist.js';
import { watching } from '../platform/watching.js';
import { admitUrl } from './navigate.js';
import type { Handler } from './types.js';

const LISTED = 30;

async function fetchFile(call: Call, address: string): Promise<void> {
  const url = await admitUrl(call, address);
  if (!url.startsWith('http'))
    throw new SiteloreError('forbidden_url', 'That is not a file.', 'Give an http or https URL.');
  const name = new URL(url).pathname.split('/').at(-1) ?? '';
  await askToSave(call, url, url, `Save ${url.slice(0, 500)}`);
  const at = Date.now();
  await watching.startDownload(url);
  await followDownload(call, { url, suggestedFilename: name, at });
}

export const downloads: Handler<'browser_downloads'> = async (call, { url }) => {
  if (url) return fetchFile(call, url);
  const all = (await call.daemon.request('listDownloads', {})).filter((download) => !blocklist.has(download.url));
  call.say(`Downloads, newest first: ${all.length > LISTED ? `${LISTED} of ` : ''}${all.length}.`);
  call.quote(
    all
      .slice(0, LISTED)
      .map((download) => `- ${describeDownload(download)}`)
      .join('\n'),
  );
};
