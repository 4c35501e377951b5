// The shortest way that an agent's trail shows to the end of a job.
import type { RecordedEvent } from '../format/event.js';
import { withoutAnchor, withoutReturns } from '../steps/address.js';
import { identityOf } from '../steps/tidy.js';
import { hasLedOn, hasMoved, wasTurnedDown } from './jobs.js';
import { recordsIn, showsKey, targetOf } from './records.js';

/** One stay on one page. Unless it is the last, its last event leads to the next. */
interface Visit {
  url: string;
  events: RecordedEvent[];
}

const isOnSameTarget = (one: RecordedEvent, other: RecordedEvent): boolean => {
  const [first, second] = [targetOf(one), targetOf(other)];
  return 'target' in one && identityOf(first) === identityOf(second) && String(first.key) === String(second.key);
};

const hasSent = ({ after }: RecordedEvent): boolean => Boolean(after?.writes?.length);

const followsLink = (event: RecordedEvent | undefined): boolean =>
  event?.action === 'click' && !!event.target.href && !event.after?.writes?.some(({ isPage }) => isPage);

/** A page may move on this long after a click. */
const LATE_MS = 5_000;

/** Whether the person, and no action of the agent's, brought the tab to the page of `event`. */
const wasMovedSince = (cause: RecordedEvent, event: RecordedEvent): boolean =>
  withoutAnchor(cause.after?.url ?? cause.url) !== withoutAnchor(event.url) &&
  (event.at - cause.at > LATE_MS || !['click', 'key', 'select'].includes(cause.action));

function doneAt(url: string, event: RecordedEvent): RecordedEvent {
  const hasStayed = event.after?.url !== undefined && !hasMoved(event) && !hasSent(event);
  return { ...event, url, after: hasStayed ? { ...event.after, url } : event.after };
}

/** The pages that were passed through, less those from which the agent came back. */
function visitsOf(events: RecordedEvent[]): Visit[] {
  const visits: Visit[] = [];
  /** A refused form may come back at another address, and is still the same visit. */
  let address: string | undefined;
  for (const [at, event] of events.entries()) {
    const url = withoutAnchor(event.url);
    const cause = events[at - 1];
    const wasSent = cause?.after?.writes?.some(({ isPage }) => isPage);
    if (cause && (wasMovedSince(cause, event) || (wasTurnedDown(cause) && hasLedOn(cause)))) visits.length = 0;
    if (visits.length === 0 || ((url !== address || wasSent) && !(cause && wasTurnedDown(cause)))) {
      const earlier = wasSent ? -1 : visits.findLastIndex((visit) => visit.url === url);
      const [revisited] = earlier < 0 ? [] : visits.splice(earlier);
      // The browser's Back brings a form back as it was left.
      visits.push({ url, events: cause?.action === 'back' ? (revisited?.events.slice(0, -1) ?? []) : [] });
    }
    address = url;
    const visit = visits.at(-1);
    if (event.action === 'navigate' || event.action === 'tab') visits.length = 0;
    else if (visit && !wasTurnedDown(event)) visit.events.push(doneAt(visit.url, event));
  }
  return visits;
}

/** Whether its address can be opened without the visit before. One that holds a record's key needs what chose the record. */
function opensDirectly({ url }: Visit, before: Visit): boolean {
  const cause = before.events.at(-1);
  if (cause?.action === 'back') return true;
  const link = targetOf(cause);
  if (!followsLink(cause) || link.pager) return false;
  return recordsIn(url, link).every((key) => showsKey(link, key));
}

/** Of a field that was set twice, the later value stands where the earlier did. */
function withoutCorrections(events: RecordedEvent[]): RecordedEvent[] {
  const kept: RecordedEvent[] = [];
  for (const event of events) {
    const isSet = event.action === 'fill' || event.action === 'check' || targetOf(event).tag === 'select';
    const earlier = kept.findIndex((other) => other.action === event.action && isOnSameTarget(other, event));
    const last = kept.at(-1);
    const closesAgain = event.action === 'click' && last?.action === 'click' && isOnSameTarget(last, event);
    if (closesAgain && last.expanded && event.expanded === false && !hasSent(last) && !hasSent(event)) kept.pop();
    else if (!isSet || earlier < 0 || targetOf(event).floating) kept.push(event);
    else if (event.action === 'check' && !event.checked && event.target.key) kept.splice(earlier, 1);
    else kept[earlier] = event.action === 'fill' ? { ...event, was: Object(kept[earlier]).was } : event;
  }
  return kept;
}

/** A question that was answered with no, and a dialog that was closed unsent and then opened anew, came to nothing. */
function withoutFalseStarts(events: RecordedEvent[]): RecordedEvent[] {
  const kept: RecordedEvent[] = [];
  for (const event of events) {
    const opened = kept.findLastIndex((each) => each.action === 'click' && !each.target.floating);
    const [opener, ...inside] = opened < 0 ? [] : kept.slice(opened);
    const closer = inside.at(-1);
    const wasClosed =
      closer?.action === 'key' ? closer.key === 'Escape' : closer?.after?.gone && targetOf(closer).role === 'button';
    const opensAgain = event.action === 'click' && targetOf(opener).name === event.target.name;
    if (
      opensAgain &&
      wasClosed &&
      !inside.some(hasSent) &&
      inside.every((each) => targetOf(each).floating ?? each === closer)
    )
      kept.length = opened;
    if (event.action === 'dialog' && !event.accept && !hasSent(event)) kept.pop();
    else kept.push(event);
  }
  return kept;
}

function neededIn({ events }: Visit): RecordedEvent[] {
  const last = events.at(-1);
  const sent = targetOf(events.findLast(({ action }) => action !== 'dialog')).request;
  const isForOtherForm = (event: RecordedEvent): boolean => {
    const { request } = targetOf(event);
    const isLeftBehind = followsLink(last) && !hasSent(last ?? event);
    return request !== undefined && !hasSent(event) && (isLeftBehind || (sent !== undefined && request !== sent));
  };
  const isNeeded = (event: RecordedEvent, at: number): boolean => {
    if (event === last) return event.action !== 'back';
    if (event.action === 'hover') return events[at + 1]?.action === 'click';
    return !(event.action === 'fill' && isForOtherForm(event));
  };
  const needed = events
    .filter(isNeeded)
    .map((event) => (event.action === 'read' ? { ...event, query: undefined } : event));
  return withoutCorrections(withoutFalseStarts(needed));
}

/** A job without its wrong turns, from the nearest address that can be opened. Its last event is its end. */
export function directWay(events: readonly RecordedEvent[]): RecordedEvent[] {
  // A run looks, scrolls and waits by itself.
  const visits = visitsOf(
    events.filter(({ action }, at) => !['read', 'scroll', 'wait'].includes(action) || at === events.length - 1),
  );
  const start = visits.findLastIndex((visit, at) => {
    const before = visits[at - 1];
    return !before || opensDirectly(visit, before);
  });
  const way = visits.slice(start);
  const [first] = way.flatMap((visit) => visit.events);
  if (!first) return [];
  const opening: RecordedEvent = {
    action: 'navigate',
    to: withoutReturns(first.url),
    url: first.url,
    at: first.at,
    effects: [],
  };
  const isWatched = events.some(({ after }) => after?.writes);
  return [{ ...opening, after: isWatched ? { writes: [] } : undefined }, ...way.flatMap(neededIn)];
}
