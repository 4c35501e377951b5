import { hasCode, matchesOrigin, SiteloreError, webUrl } from '@sitelore/protocol';
import { cutSafely } from '@sitelore/protocol/page';
import { hasHandle } from '@sitelore/scrubber';
import { PageAction } from '../action/action.js';
import type { Call } from '../action/call.js';
import { gateIntent } from '../action/gate.js';
import { awaitNavigation } from '../action/settle.js';
import { asksForSignIn, loadFailure } from '../tabs/load-failure.js';
import type { Tab } from '../tabs/tab.js';
import { acting, defineTool } from './define.js';

const RELOAD_START_MS = 2_000;

function refuseOtherOrigins({ request }: Call, url: URL): void {
  const { allowed, blocked } = request.settings?.origins ?? {};
  const isIn = (patterns: string[] = []): boolean => patterns.some((pattern) => matchesOrigin(pattern, url));
  if (isIn(blocked) || (allowed && !isIn(allowed)))
    throw new SiteloreError(
      'blocked_site',
      `That origin is ${isIn(blocked) ? 'in --blocked-origins' : 'not in --allowed-origins'}.`,
      'Tell the person; do not try another route.',
    );
}

/** Checks an address and passes it through the gate, before any tab is opened for it. */
export async function admitUrl(call: Call, address: string): Promise<string> {
  const unsealed = hasHandle(address) ? call.runtime.sealer.unsealAddress(address) : address;
  if (unsealed === undefined)
    throw new SiteloreError(
      'denied',
      'A sealed secret cannot go into an address (secret_in_url).',
      'Open a sealed link exactly as it was shown, or click it. Type any other secret into the field that asks for it.',
    );
  const url = webUrl(unsealed);
  if (url !== 'about:blank') refuseOtherOrigins(call, new URL(url));
  const from = (await call.runtime.workspace.currentUrl(call.client)) ?? 'about:blank';
  const intent = {
    action: { kind: 'navigate', url },
    url: from,
    binding: url,
    detail: `Open ${cutSafely(url, 500)}`,
  } as const;
  if (url !== 'about:blank') await gateIntent(call, intent);
  return url;
}

/** Starts loading, and resolves when the top frame has arrived somewhere or a dialog has stopped it. */
export async function load(tab: Tab, url: string): Promise<void> {
  await tab.page.attach();
  // Leaving is what was asked for, so a question that the old page had open is answered with no.
  if (tab.dialog) {
    await tab.page.answerDialog(false).catch(() => undefined);
    tab.update({ dialog: undefined });
  }
  const { arrivals, documents } = tab;
  let result: Awaited<ReturnType<Tab['page']['load']>> | undefined;
  void tab.page
    .load(url)
    .catch(() => ({}))
    .then((reply) => {
      result = reply;
    });
  await awaitNavigation(
    tab,
    () =>
      result !== undefined && (result.errorText !== undefined || tab.arrivals !== arrivals) && !tab.navigating.has(0),
  );
  if (result?.isDownload) await tab.until(() => tab.downloads.hasAny, 1_000);
  else if (result?.errorText && !tab.dialog) {
    // The browser has been told to stop a redirect to a blocked site.
    if (result.errorText.includes('BLOCKED_BY_CLIENT')) {
      await tab.until(() => tab.documents !== documents, 1_000);
      tab.context.blocklist.refuse(await tab.address());
    }
    if (asksForSignIn(result.errorText)) await tab.until(() => asksForSignIn(tab.loadError), 1_000);
    throw loadFailure(result.errorText);
  }
}

export const open = (call: Call, tab: Tab, url: string): Promise<void> =>
  tab.exclusively(() =>
    PageAction.run(
      call,
      tab,
      async (action) => {
        // The report of the action hands a sign-in to the person.
        await load(tab, url).catch((error) => {
          if (!hasCode(error, 'approval_required') || !asksForSignIn(tab.loadError)) throw error;
        });
        action.touched = true;
      },
      { isInput: false },
    ),
  );

export const navigate = defineTool('browser_navigate', {
  // An address has a refusal of its own.
  takesSecrets: ['url'],
  async run(call, input) {
    const url = await admitUrl(call, input.url);
    const tab = await call.runtime.workspace.own(call.client);
    const { documents } = tab;
    await open(call, tab, url);
    if (!call.request.settings?.origins || tab.documents !== documents || tab.obstacle) return;
    // Firefox drops a redirect to a refused origin without a word, and leaves the old page there.
    const isDownload = call.verdicts.some(({ categories }) => categories.includes('download'));
    if (!isDownload && (await tab.address()).split('#')[0] !== url.split('#')[0])
      throw loadFailure('BLOCKED_BY_CLIENT');
  },
});

export const navigateBack = defineTool('browser_navigate_back', {
  run: acting(async (action) => {
    const { tab, call } = action;
    if (tab.dialog) throw tab.obstacle;
    const noEarlierPage = new SiteloreError(
      'navigation_failed',
      'There is no earlier page in this tab.',
      'Use browser_navigate.',
    );
    const { arrivals } = tab;
    const previous = await tab.page.previous();
    if (!previous || previous.url === 'about:blank') throw noEarlierPage;
    if (previous.url) await admitUrl(call, previous.url);
    await previous.go().catch(() => Promise.reject(noEarlierPage));
    await awaitNavigation(tab, () => tab.arrivals !== arrivals);
    action.touched = true;
  }),
});

export const reload = defineTool('browser_reload', {
  run: acting(async (action) => {
    const { tab } = action;
    if (tab.dialog) throw tab.obstacle;
    const { arrivals } = tab;
    await tab.page.reload();
    const hasBegun = await tab.until(() => tab.navigating.has(0) || tab.arrivals !== arrivals, RELOAD_START_MS);
    if (!hasBegun && !tab.dialog)
      throw new SiteloreError(
        'approval_required',
        'Not reloaded: this page is the answer to a form, and the browser asks before it sends a form again.',
        'Only the person can agree to that, in the tab.',
      );
    await awaitNavigation(tab, () => tab.arrivals !== arrivals);
    action.touched = true;
  }),
});
