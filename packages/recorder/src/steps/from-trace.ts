import { RecorderError } from '../errors.js';
import type { RecordedEvent } from '../format/event.js';
import type { Fingerprint } from '../format/fingerprint.js';
import type { TraceEntry } from '../format/trace.js';
import { isCommit } from '../format/workflow.js';
import { MAX_WRITES } from '../format/write.js';
import { LEFT_OUT, storedAddress, withoutFields } from './address.js';
import { type Recording, workflowFrom } from './from-events.js';
import { ANSWER_IT, isSecretDialog, withoutSecrets } from './privacy.js';
import { withoutUnseenFields } from './sent-fields.js';

/** A request that begins later than this after an action is the page's own doing. */
const CAUSED_MS = 1_500;
/** A form's answer is dated by when its page began to load. */
const ANSWERED_MS = 150;

/** An address fit for a trace. A form that is sent by GET puts its fields in it, `secretFields` among them.
 * `causes` are the events up to the one that led there, if one did. */
export function traceAddress(
  address: string,
  secretFields: readonly string[],
  causes: readonly RecordedEvent[] = [],
): string {
  const url = new URL(withoutUnseenFields(withoutFields(address, secretFields), causes));
  return url.origin + storedAddress(url.href, url.origin, () => LEFT_OUT).replace(url.origin, '');
}

/** An event fit for a trace. `frame` is the site of its frame, if that is not the tab's. */
export function fitForTrace(event: RecordedEvent, frame?: string): RecordedEvent {
  const clean = (target: Fingerprint): Fingerprint => withoutSecrets({ ...target, frame });
  if (event.action === 'dialog') return isSecretDialog(event) ? { ...ANSWER_IT, at: event.at, url: event.url } : event;
  if (event.action === 'drag') return { ...event, target: clean(event.target), onto: clean(event.onto) };
  const form = event.form?.map((field) => ({ ...field, target: clean(field.target) }));
  return 'target' in event && event.target ? { ...event, target: clean(event.target), ...(form && { form }) } : event;
}

/** Puts a trace in order, with a step wherever the person changed tab. */
export function eventsOf(trace: readonly TraceEntry[]): RecordedEvent[] {
  const events: RecordedEvent[] = [];
  const [urls, openers, latest] = [
    new Map<number, string>(),
    new Map<number, number>(),
    new Map<number, RecordedEvent>(),
  ];
  const cameFrom = new Map<number, string | undefined>();
  /** The tab that replay would be in, and then its openers. */
  const path: number[] = [];
  function add(tab: number, event: RecordedEvent): void {
    const move = (to: 'opened' | 'opener'): unknown =>
      events.push({ action: 'tab', to, at: event.at, url: urls.get(path[0] ?? tab) ?? event.url, effects: [] });
    const descent = [tab];
    for (
      let opener = openers.get(tab);
      opener !== undefined && !path.includes(descent[0] ?? tab);
      opener = openers.get(opener)
    )
      descent.unshift(opener);
    while (path.length > 1 && path[0] !== descent[0]) {
      path.shift();
      move('opener');
    }
    for (const next of descent.slice(1)) {
      path.unshift(next);
      move('opened');
    }
    if (event.action === 'click' && event.double && events.at(-1)?.action === 'click') events.pop();
    events.push(event);
    latest.set(tab, event);
  }

  const answers = trace.flatMap((entry) => (entry.kind === 'answered' ? entry : []));
  for (const entry of [...trace].sort((a, b) => a.at - b.at)) {
    const { tab, at } = entry;
    const [url, last] = [urls.get(tab), latest.get(tab)];
    if (entry.kind === 'start') path.push(tab);
    else if (entry.kind === 'opened') openers.set(tab, entry.opener);
    else if (entry.kind === 'event') add(tab, { ...entry.event, url: url ?? entry.event.url });
    else if (entry.kind === 'after') {
      if (last && at - last.at <= CAUSED_MS) last.after = { ...last.after, ...entry.after };
    } else if (entry.kind === 'wrote') {
      const near = answers.filter((each) => each.tab === tab && Math.abs(each.at - at) <= ANSWERED_MS);
      const reply = (near.find((each) => each.at === at) ?? near[0])?.reply;
      const writes = [...(last?.after?.writes ?? []), { ...entry.write, reply }].slice(0, MAX_WRITES);
      if (last) last.after = { ...last.after, writes };
    } else if (entry.kind === 'answered') continue;
    else if (entry.by === 'page' || !url) {
      if (last && last === events.at(-1)) last.after = { ...last.after, url: entry.url };
    } else {
      // The browser does not tell Back from Forward, so Back is a return to where the last move began.
      const isBack = entry.by === 'history' && entry.url === cameFrom.get(tab);
      add(tab, { ...(isBack ? { action: 'back' } : { action: 'navigate', to: entry.url }), at, url, effects: [] });
    }
    if (entry.kind === 'moved' && entry.url !== url) cameFrom.set(tab, entry.by === 'history' ? undefined : url);
    if ('url' in entry) urls.set(tab, entry.url);
  }
  return withKnownWrites(events);
}

/** A page has ways to send that a recording does not see. Where it saw none that it should have, it claims nothing. */
function withKnownWrites(events: RecordedEvent[]): RecordedEvent[] {
  if (!events.some(({ after }) => after?.writes)) return events;
  return events.map((event, at) => {
    const isUnseen = isCommit({ effects: event.effects }) && events[at + 1]?.action !== 'dialog' && !event.after?.url;
    return isUnseen ? event : { ...event, after: { writes: [], ...event.after } };
  });
}

/** The workflow of a trace, or of as much of its beginning as the limits allow, which `isCut` then says. */
export function workflowFromTrace(trace: readonly TraceEntry[]): Recording & { isCut: boolean } {
  const events = eventsOf(trace);
  const [first] = events;
  const start = trace.find((entry) => entry.kind === 'start');
  // The page may have moved on by itself, or to a sign-in, before the first thing was done.
  if (first && first.action !== 'navigate' && start?.kind === 'start')
    events.unshift({
      action: 'navigate',
      to: start.url,
      at: start.at,
      url: start.url,
      effects: [],
      after: { url: first.url },
    });
  for (let length = events.length; ; length--) {
    try {
      return { ...workflowFrom(events.slice(0, length)), isCut: length < events.length };
    } catch (error) {
      if (!(error instanceof RecorderError && error.code === 'too_large')) throw error;
    }
  }
}
