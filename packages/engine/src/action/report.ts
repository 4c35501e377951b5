import { hasCode, type Line, type PageReply, type PageRequest, SiteloreError } from '@sitelore/protocol';
import { type Frame, ifPrompt } from '../page/frame.js';
import { framesIn, readView, withFrames } from '../page/view.js';
import { describeDialog, type Tab } from '../tabs/tab.js';
import { poll } from '../time.js';
import type { Call } from './call.js';
import { reportDownloads } from './downloads.js';
import { requireLoaded } from './hand-over.js';
import { pageHeader, presentArrival } from './present.js';
import { describeUnlisted, type Unlisted } from './unlisted.js';

const CHANGES_CHARS = 2_000;
const TERSE_CHARS = 300;
const NAMED_AS_GONE = 3;
const POPUP_MS = 1_500;
const STILL_ARRIVING = "The page has not read all of the site's answer yet: browser_wait_for can wait for its result.";

/** What has a replacement among the changed lines need not be named beside it. */
function notReplaced(gone: Line[], changed: Line[]): Line[] {
  const left = [...changed];
  return gone.filter(({ id, role, name }) => {
    if (id === undefined) return changed.length === 0;
    const at = left.findIndex((line) => line.role === role && line.name === name);
    return at < 0 || left.splice(at, 1).length === 0;
  });
}

function describeGone(call: Call, gone: Line[]): string {
  const text = ({ role, name, value }: Line): string => {
    const words = name ?? value ?? '';
    return `${role}${words && ` ${JSON.stringify(call.excerpt(words, 40))}`}`;
  };
  const more = gone.length - NAMED_AS_GONE;
  return gone.length === 0
    ? ''
    : `Gone: ${gone.slice(0, NAMED_AS_GONE).map(text).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

type Changes = PageReply<'changes'>;

const requestOf = (call: Call): PageRequest<'changes'> => ({
  reader: call.client,
  maxChars: call.terse ? TERSE_CHARS : CHANGES_CHARS,
});

/** Resolves with whether there was anything to tell. */
async function presentChanges(call: Call, frame: Frame, changes: Changes): Promise<boolean> {
  const { known, lines, gone, cut, undone, menusChanged, isReordered } = changes;
  const request = requestOf(call);
  if (menusChanged && !frame.owner) frame.tab.menus.forget(call.client, frame.url ?? '');
  const changed = known
    ? await withFrames(frame, lines, request)
    : (await readView(frame, { ...request, brief: true })).lines;
  if (isReordered && !call.terse) call.say('The order changed. It is now:');
  call.quote(
    [call.runtime.refs.render(changed), describeGone(call, notReplaced(gone, changed))].filter(Boolean).join('\n'),
  );
  if (cut && !call.terse) call.say('More has changed: take a snapshot.');
  if (undone)
    throw new SiteloreError(
      'value_rejected',
      'The page took the text, then threw it out.',
      'Check what the field accepts.',
    );
  return lines.length + changed.length + gone.length > 0;
}

/** What has changed in a frame since this client last heard of it. Resolves with whether anything has. */
export const reportChanges = async (call: Call, frame: Frame): Promise<boolean> =>
  presentChanges(call, frame, await frame.ask('changes', requestOf(call)));

/**
 * The frames that the input went through, then those within them. Asking the others takes time, so it is done only
 * if one has loaded a page, or if nothing else has changed.
 */
async function reportFrames(
  call: Call,
  tab: Tab,
  watched: Map<number, Frame>,
): Promise<{ changed: boolean; unlisted?: Unlisted }> {
  let changed = false;
  let unlisted: Unlisted | undefined;
  const inner: { frame: Frame; ids: number[] }[] = [];
  const report = async (frame: Frame, changes: Changes | undefined): Promise<void> => {
    // A frame that was never read is not new for that.
    if (!changes || !(changes.known || watched.has(frame.frameId) || tab.loadedFrames.has(frame.frameId))) return;
    changed = (await presentChanges(call, frame, changes)) || changed;
    unlisted ??= changes.unlisted;
    // A new frame has just been given with its content.
    const ids = changes.frames?.filter((id) => !changes.lines.some((line) => line.id === id)) ?? [];
    inner.push({ frame, ids });
  };
  const unlessInner = (frame: Frame) => (error: unknown) =>
    frame.owner && !hasCode(error, 'value_rejected') ? undefined : Promise.reject(error);
  for (const each of watched.values()) {
    const frame = each.renewed();
    await frame
      .ask('changes', requestOf(call))
      .then((changes) => report(frame, changes))
      .catch(unlessInner(frame));
  }
  if (changed && [...tab.loadedFrames].every((frameId) => watched.has(frameId))) return { changed };
  for (const { frame, ids } of inner) {
    const others = (await framesIn(frame, ids)).filter(({ frameId }) => !watched.has(frameId));
    const answers = await Promise.all(others.map((other) => ifPrompt(other.ask('changes', requestOf(call)))));
    for (const [at, other] of others.entries()) await report(other, answers[at]).catch(unlessInner(other));
  }
  return { changed, unlisted };
}

/** Tabs, downloads and a file chooser that the page has opened. Resolves with whether there were any. */
export async function reportEvents(call: Call, tab: Tab): Promise<boolean> {
  const popups = tab.popups.splice(0);
  for (const tabId of popups) {
    const loaded = await poll(async () => {
      const info = await call.runtime.browser.tabs.get(tabId);
      return info?.loading ? undefined : { info };
    }, POPUP_MS);
    const info = loaded ? loaded.info : await call.runtime.browser.tabs.get(tabId);
    if (!info || call.runtime.blocklist.has(info.url)) continue;
    call.say('A new tab opened; browser_tabs can select it:');
    call.quote(
      `- ${await call.runtime.workspace.indexOf(call.client, tabId)}: ${call.excerpt(info.title, 150, info.url)} (${call.excerpt(info.url, 300, info.url)})`,
    );
  }
  const { hasTriedToPrint } = tab;
  tab.hasTriedToPrint = false;
  if (hasTriedToPrint) call.say('The page tried to print. Nothing was printed: only the person can do that.');
  return (await reportDownloads(call, tab)) || popups.length > 0 || hasTriedToPrint;
}

export interface EndedAction {
  call: Call;
  tab: Tab;
  watched: Map<number, Frame>;
  documentsBefore: number;
  urlBefore: string;
  mayChangeNothing: boolean;
}

export async function reportAction({
  call,
  tab,
  watched,
  documentsBefore,
  urlBefore,
  mayChangeNothing,
}: EndedAction): Promise<void> {
  if (tab.fate === 'closed') {
    const next = await call.runtime.workspace.fallBack(call.client);
    call.say(next ? 'The tab closed. The current tab is now:' : 'The tab closed.');
    if (next) await presentArrival(call, next);
    return;
  }
  if (tab.fate) throw tab.obstacle;
  if (tab.dialog) {
    call.quote(describeDialog(tab.dialog));
    return call.say(
      `A dialog is open: ${tab.page.can('dialogs') ? 'answer it with browser_handle_dialog' : 'ask the person to answer it'}.`,
    );
  }
  if (tab.loadError) await requireLoaded(call, tab);

  let somethingHappened = true;
  let unlisted: Unlisted | undefined;
  try {
    if (tab.documents !== documentsBefore || watched.size === 0) await presentArrival(call, tab);
    else {
      const moved = (await tab.address()) !== urlBefore;
      if (moved) call.quote(await pageHeader(call, tab));
      const inFrames = await reportFrames(call, tab, watched);
      somethingHappened = moved || inFrames.changed;
      unlisted = inFrames.unlisted;
    }
  } catch (error) {
    // The action is done. A page that has moved on again since must not make it look failed.
    if (tab.dialog) call.quote(describeDialog(tab.dialog));
    else if (hasCode(error, 'page_changed', 'tab_closed', 'stale_ref', 'no_tab'))
      call.say('The page is still changing: take a snapshot.');
    else throw error;
  }
  if (tab.fileChooser) call.say('A file chooser is open: use browser_file_upload.');
  somethingHappened = (await reportEvents(call, tab)) || somethingHappened || tab.fileChooser !== undefined;
  const remark = tab.page.remarkOn?.({ hadEffect: somethingHappened || mayChangeNothing });
  if (remark) call.say(remark);
  if (tab.network.isOverdue) call.say('A request is still under way: browser_wait_for can wait for its result.');
  else if (!somethingHappened && !mayChangeNothing && !call.terse) {
    if (unlisted) call.say(describeUnlisted(unlisted));
    if (tab.network.isUnfinished) call.say(STILL_ARRIVING);
    else if (!unlisted) call.say('No visible change.');
  }
}
