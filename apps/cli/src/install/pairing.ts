// Leads a person through loading the extension and pairing it.
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { homePaths, readPairings } from '@sitelore/home';
import { type BrowserInfo, LIMITS } from '@sitelore/protocol';
import { daemonWithOurEnvironment, ensureDaemon, ifRunning } from '../daemon-client.js';
import type { FoundBrowser } from './browsers.js';
import { extensionFolder, extensionRoot } from './extension.js';

const CHECK_MS = 300;
/** The longest that a running extension waits between attempts to connect. */
const RECONNECT_MS = 10_000;

export async function issueCode(): Promise<{ code: string; expiresAt: number }> {
  const daemon = await daemonWithOurEnvironment();
  return daemon.request('pair', {}).finally(() => daemon.channel.close());
}

export function pairingSteps(browser: FoundBrowser | undefined, code: string): string {
  const { title = 'your browser', engine = 'chromium', page = 'chrome://extensions' } = browser ?? {};
  const folder = extensionFolder(engine);
  const steps = [
    browser?.sandbox === 'Flatpak' &&
      `Let ${title} read the extension, then restart it:\n\n     flatpak override --user --filesystem="${extensionRoot()}:ro" ${basename(browser.path)}`,
    engine === 'firefox'
      ? `In ${title}, open ${page}, choose Load Temporary Add-on and pick this file.\n   An unsigned add-on lasts until the browser closes.\n\n     ${join(folder, 'manifest.json')}`
      : `In ${title}, open ${page}, turn on Developer mode, choose Load unpacked and pick\n\n     ${folder}`,
    `On the Sitelore page that opens, enter this code. It works once, for ${LIMITS.pairingMs / 60_000} minutes.\n\n     ${code}`,
  ];
  return steps
    .filter(Boolean)
    .map((step, index) => `${index + 1}. ${step}\n`)
    .join('\n');
}

/** Whether a browser was paired between the two times. */
export async function waitForPairing(since: number, until: number, skip?: AbortSignal): Promise<boolean> {
  for (; Date.now() < until && !skip?.aborted; await sleep(CHECK_MS))
    if (readPairings(homePaths().pairings).some(({ pairedAt }) => pairedAt >= since)) return true;
  return false;
}

/** The person's own browser, with time for it to find a daemon that has only just started. */
export async function connectedOwnBrowser(): Promise<BrowserInfo | undefined> {
  if (readPairings(homePaths().pairings).length === 0) return undefined;
  (await ensureDaemon()).channel.close();
  for (const deadline = Date.now() + RECONNECT_MS; Date.now() < deadline; await sleep(CHECK_MS)) {
    const status = await ifRunning((daemon) => daemon.request('status', {}));
    const own = status?.browsers.find(({ kind }) => kind === 'own');
    if (own) return own;
  }
  return undefined;
}
