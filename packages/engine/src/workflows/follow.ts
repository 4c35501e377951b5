// Adds each of a client's calls to its trail.

import type { ToolCall } from '@sitelore/protocol';
import { webUrl } from '@sitelore/protocol';
import { cutSafely } from '@sitelore/protocol/page';
import { type Aftermath, isCommit, type RecordedEvent, WORKFLOW_LIMITS } from '@sitelore/recorder';
import type { Call } from '../action/call.js';
import { hasPassed } from '../guard/intent.js';
import { Frame } from '../page/frame.js';
import type { Tab } from '../tabs/tab.js';
import { type Act, actsOf } from './acts.js';
import { aftermathIn, isGone } from './aftermath.js';
import type { NotedTarget } from './noted-target.js';
import { looksUp } from './seen-lists.js';
import type { Trail, Trails } from './trail.js';

const LEAST_ECHO = 4;
const BEGINS_JOB = ['browser_click', 'browser_type', 'browser_fill_form', 'browser_select_option', 'browser_drop'];

const isTyping = (act: Act): act is Extract<Act, { action: 'fill' | 'edit' }> =>
  act.action === 'fill' || act.action === 'edit';

const typedIn = (acts: Act[]): string[] =>
  acts.flatMap((act) => (act.action === 'fill' && act.text && act.text.length >= LEAST_ECHO ? act.text : []));

/** The page is asked only where its answer becomes a condition, so an ordinary action costs no further trip. */
async function aftermathOf(
  tab: Tab,
  act: Act,
  first: NotedTarget | undefined,
  earlier: Act[],
  hasSent: boolean,
): Promise<Aftermath> {
  const url = cutSafely(await tab.address(), WORKFLOW_LIMITS.urlChars);
  const after: Aftermath = { url: tab.context.blocklist.has(url) ? undefined : url, wrote: tab.writes.wasAccepted };
  const commits =
    hasSent || isCommit({ effects: act.effects, expect: { wrote: after.wrote && act.action === 'click' } });
  const mayDismiss = act.action === 'click' && act.target.floating;
  if (tab.obstacle || !(commits || mayDismiss || act.action === 'drag')) return after;

  const sinceCommit = earlier.slice(earlier.findLastIndex((each) => isCommit({ effects: each.effects })) + 1);
  const texts = commits ? typedIn(sinceCommit).slice(0, 3) : [];
  const typed = commits
    ? sinceCommit.flatMap((each) => (isTyping(each) && each.text?.trim() ? each.text : [])).slice(-3)
    : [];
  const frame = first && !commits ? first.handle.frame : new Frame(tab);
  const seen = await aftermathIn(frame, { texts, typed }, first?.handle.frame).catch(() => undefined);
  if (!seen) return after;
  const shows = texts
    .filter((_, index) => seen.shows[index])
    .filter((text) => text.length <= WORKFLOW_LIMITS.valueChars);
  return {
    ...after,
    shows,
    notices: seen.notices,
    kept: seen.kept,
    gone: mayDismiss && first ? await isGone(first.handle) : undefined,
    reshaped: act.action === 'drag' && seen.reshaped,
  };
}

const opening = (url: string, { lists }: Trail): Act => ({
  action: 'navigate',
  to: webUrl(url),
  listed: lists.of(webUrl(url)),
});

function tabActs({ input }: ToolCall<'browser_tabs'>, call: Call, trail: Trail, before: number | undefined): Act[] {
  const { workspace } = call.runtime;
  const now = workspace.currentId(call.client);
  if (input.action === 'new' && input.url) return [opening(input.url, trail)];
  if (now === before || now === undefined) return [];
  if (workspace.openerOf(now) === before) return [{ action: 'tab', to: 'opened' }];
  if (input.action === 'close' || workspace.openerOf(before) === now) return [{ action: 'tab', to: 'opener' }];
  if (input.action === 'select') trail.noteGap('tab');
  return [];
}

interface Following {
  trails: Trails;
  /** Filled with the targets of the tool under way. */
  targets: WeakMap<Call, NotedTarget[]>;
  /** How many steps a run has performed before this one, if it is a run's. */
  replayedStep: number | undefined;
}

/** Runs a tool, and notes what it did. */
export async function follow(
  call: Call,
  toolCall: ToolCall,
  run: () => Promise<void>,
  { trails, targets, replayedStep }: Following,
): Promise<void> {
  const { tool } = toolCall;
  if (tool === 'browser_batch' || tool === 'site_run') return run();
  const { workspace } = call.runtime;
  const tab = workspace.driven(workspace.currentId(call.client));
  // In the panel, a job begins on the page that the person has open.
  const isFirst = !trails.of(call.client) && (looksUp(toolCall) || BEGINS_JOB.includes(tool));
  const startsAfresh = (tool === 'browser_navigate' && !replayedStep) || isFirst;
  const trail = startsAfresh ? trails.begin(call.client) : trails.of(call.client);
  if (!trail) return run();
  if (tab && replayedStep === undefined && looksUp(toolCall)) await trail.lists.note(tab);
  trail.isToolRunning = true;
  try {
    await note(call, toolCall, run, trail, targets);
  } finally {
    trail.isToolRunning = false;
    trail.extend([]);
    if (replayedStep !== undefined) trail.noteReplayed();
  }
}

async function note(
  call: Call,
  toolCall: ToolCall,
  run: () => Promise<void>,
  trail: Trail,
  targets: Following['targets'],
): Promise<void> {
  const { workspace } = call.runtime;
  const { tool } = toolCall;

  const tabId = workspace.currentId(call.client);
  const tabBefore = workspace.driven(tabId);
  const { dialog } = tabBefore ?? {};
  const url = tool === 'browser_navigate' ? 'about:blank' : ((await tabBefore?.address()) ?? 'about:blank');
  const noted: NotedTarget[] = [];
  const verdictsBefore = call.verdicts.length;
  const at = Date.now();
  targets.set(call, noted);
  const failure = await run().then(
    () => undefined,
    (error: unknown) => ({ error }),
  );
  targets.delete(call);

  const passed = (from: number, to?: number) => call.verdicts.slice(from, to).filter(hasPassed);
  const gap = call.toolNamed(tool).unrepeatable;
  const onlyLists = toolCall.tool === 'browser_page_tool' && !toolCall.input.name;
  if (gap && !failure && !onlyLists) trail.noteGap(gap);
  if (toolCall.tool === 'browser_drop' && Object.keys(toolCall.input.data ?? {}).length > 0 && !failure)
    trail.noteGap('dropped_data');
  if (
    failure &&
    (trail.hasFreshWrite || passed(verdictsBefore).some(({ categories }) => isCommit({ effects: categories })))
  )
    trail.noteGap('unseen');
  // The fields before the one that failed stay filled.
  if (failure && tool !== 'browser_fill_form') throw failure.error;
  if (failure) noted.splice(call.targetsDone);

  const seen = (await Promise.all(noted.map((each) => each.seen))).flatMap((each) => each ?? []);
  const acts: Act[] | undefined =
    toolCall.tool === 'browser_navigate'
      ? [opening(toolCall.input.url, trail)]
      : toolCall.tool === 'browser_tabs'
        ? tabActs(toolCall, call, trail, tabId)
        : actsOf(toolCall, seen, { dialog, url });
  const onlyLooks = tool === 'browser_snapshot' || tool === 'browser_take_screenshot';
  if ((!acts || seen.length < noted.length) && !onlyLooks) trail.noteGap('unseen');

  const events = (acts ?? []).map((act, index, all): RecordedEvent => {
    const isLast = index === all.length - 1;
    const verdicts = passed(
      index === 0 ? verdictsBefore : (noted[index]?.verdicts ?? verdictsBefore),
      isLast ? undefined : noted[index + 1]?.verdicts,
    );
    return {
      ...act,
      at,
      url: cutSafely(url, WORKFLOW_LIMITS.urlChars),
      effects: [...new Set(verdicts.flatMap(({ categories }) => categories))],
    };
  });
  const last = events.at(-1);
  if (last && call.tab && !['read', 'wait', 'tab'].includes(last.action))
    last.after = await aftermathOf(
      call.tab,
      last,
      noted[0],
      [...trail.events, ...events.slice(0, -1)],
      trail.hasFreshWrite,
    );
  if (call.tab?.paused.hold && call.tab.page.can('requests'))
    for (const event of events) event.after = { ...event.after, writes: [] };
  trail.extend(events);
  if (failure) throw failure.error;
}
