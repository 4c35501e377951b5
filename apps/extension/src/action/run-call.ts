import { type BrowserCall, type Failure, type Outcome, parseToolCall, toFailure } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { Browser } from '../browser.js';
import type { Daemon } from '../link/daemon-link.js';
import { platform } from '../platform/index.js';
import { runTool } from '../tools/index.js';
import { Call } from './call.js';

/** The browser's part of the action path. Whatever it returns has been through the sealer. */
export async function runCall(
  browser: Browser,
  daemon: Daemon,
  request: BrowserCall,
  signal: AbortSignal,
): Promise<Outcome> {
  const { refs, workspace, sealer } = browser;
  refs.startFrom(request.firstRef);
  const call = new Call(browser, daemon, request, signal);
  let failure: Failure | undefined;
  try {
    await runTool(call, parseToolCall(request.tool, request.arguments));
  } catch (error) {
    failure = toFailure(error);
  }

  const tabId = workspace.currentId(request.client);
  const current = tabId === undefined ? undefined : (await platform.tabs.get(tabId))?.url;
  const seal = (text: string): string => sealer.seal(text, siteOf(current ?? '') ?? '');
  // Site memory goes by site and path, so the rest of an address, where tokens travel, stays here.
  const urls = [...call.urls, ...(current ? [current] : [])]
    .filter((url) => siteOf(url))
    .map((url) => new URL(url))
    .map(({ origin, pathname }) => origin + pathname);
  return {
    parts: call.parts.map((part) => (part.from === 'page' ? { ...part, text: seal(part.text) } : part)),
    images: call.images,
    failure: failure && { ...failure, what: seal(failure.what), pageText: failure.pageText && seal(failure.pageText) },
    urls: [...new Set(urls)],
    verdicts: call.verdicts,
    nextRef: refs.next,
  };
}
