import { hasCode, LIMITS, SiteloreError } from '@sitelore/protocol';
import { Frame } from '../page/frame.js';
import type { Tab } from '../tabs/tab.js';

const AFTER_INPUT_MS = 2_500;
const AFTER_LOAD_MS = 5_000;
const BLANK_MS = 2_000;
const FRAME_LOAD_MS = 1_500;
const PARSE_MS = 10_000;
/** A page may announce a navigation and then not make it. */
const LEAVING_MS = 400;

/** Waits until a navigation that is under way has ended. One that never does is stopped. */
export async function awaitNavigation(tab: Tab, hasEnded = (): boolean => !tab.navigating.has(0)): Promise<void> {
  const { navigation = LIMITS.navigationMs } = tab.timeouts;
  if ((await tab.until(hasEnded, navigation)) || tab.dialog || tab.fate === 'closed') return;
  tab.navigating.delete(0);
  const { isChallenged } = tab.network;
  await Promise.race([tab.page.stopLoading().catch(() => undefined), tab.until(() => false, 500)]);
  if (isChallenged)
    throw new SiteloreError(
      'approval_required',
      'The site asks for a user name and password (HTTP authentication). Nobody entered them, so loading was stopped.',
      'Ask the person to sign in to that site in this browser, which takes one with a window, and then try again.',
    );
  throw new SiteloreError(
    'timeout',
    `The site did not answer within ${navigation / 1000} s, so loading was stopped.`,
    'Check that it is up. If you sent something, check whether it arrived before sending it again.',
  );
}

/**
 * Waits for the page and not for the clock: for a navigation, for the requests and timers that the action set off,
 * and for the DOM to go quiet. Each wait is bounded, so a page that never rests does not hold it up.
 */
export async function settle(tab: Tab, documentsBefore: number, watched: Frame[], untilArrival = false): Promise<void> {
  const hardStop = Date.now() + (tab.timeouts.navigation ?? LIMITS.navigationMs) + PARSE_MS;
  let documents = documentsBefore;
  let since = Date.now();
  let after: 'input' | 'load' | 'network' = 'input';
  const framesLoading = (): boolean =>
    [...tab.navigating].some(
      ([frameId, start]) => frameId !== 0 && start >= since - 100 && Date.now() - start < FRAME_LOAD_MS,
    );
  const isBusy = (): boolean => tab.network.isBusy || framesLoading();

  while (Date.now() < hardStop) {
    await awaitNavigation(tab);
    if (tab.obstacle || tab.loadError) return;
    if (tab.documents !== documents) [documents, since, after] = [tab.documents, Date.now(), 'load'];
    const isNewPage = documents !== documentsBefore;
    if (isNewPage && untilArrival) return;
    const { begun } = tab.network;
    const { arrivals } = tab;
    const frames = isNewPage || watched.length === 0 ? [new Frame(tab)] : watched.map((frame) => frame.renewed());
    const states = await Promise.all(
      frames.map((frame) => frame.ask('settle', { after }).catch((error) => stateAfter(error, frame))),
    );
    after = 'network';

    if (states.some(({ leaving }) => leaving))
      await tab.until(() => tab.navigating.size > 0 || tab.arrivals !== arrivals || tab.downloads.hasAny, LEAVING_MS);
    if (tab.navigating.has(0) || tab.documents !== documents) continue;
    const waited = Date.now() - since;
    if (states.some(({ loading }) => loading) && waited < PARSE_MS) continue;
    const left = (isNewPage ? AFTER_LOAD_MS : AFTER_INPUT_MS) - waited;
    if (left <= 0) return;
    if (isBusy()) await tab.until(() => !isBusy() || tab.navigating.has(0), left);
    else if (isNewPage && states[0]?.blank && waited < BLANK_MS) await tab.until(isBusy, 50);
    else if (tab.network.begun === begun) return;
  }
}

function stateAfter(error: unknown, frame: Frame): { leaving: boolean; loading: boolean; blank: boolean } {
  if (hasCode(error, 'timeout') || !(error instanceof SiteloreError)) throw error;
  return { leaving: hasCode(error, 'page_changed') && !frame.owner, loading: false, blank: false };
}
