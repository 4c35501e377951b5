// Where one job ends in what an agent has done: at a write that the site took, or at rows that were read.
import type { RecordedEvent } from '../format/event.js';
import { isRedirect, type SeenWrite } from '../format/write.js';
import { withoutAnchor } from '../steps/address.js';
import { isRefusal } from '../writes/compare.js';

export const isExtraction = (event: RecordedEvent): boolean => event.action === 'read' && event.rows !== undefined;

export const hasMoved = ({ url, after }: RecordedEvent): boolean =>
  after?.url !== undefined && withoutAnchor(after.url) !== withoutAnchor(url);

const says = ({ after }: RecordedEvent, tone: 'error' | 'success'): boolean =>
  after?.notices?.some((notice) => notice.tone === tone) ?? false;

const writesOf = ({ after }: RecordedEvent): SeenWrite[] => after?.writes ?? [];

/** A form that is sent and comes back as a page, at whatever address, has not led anywhere. */
export const hasLedOn = (event: RecordedEvent): boolean =>
  hasMoved(event) && writesOf(event).every(({ isPage, reply }) => !isPage || isRedirect(reply?.status));

/** It sent something to no end: the site refused it, or gave the form back as it was, as for a preview. */
export function wasTurnedDown(event: RecordedEvent): boolean {
  const writes = writesOf(event);
  if (writes.some(({ reply }) => reply && isRefusal(reply))) return true;
  if (says(event, 'success')) return false;
  if (hasLedOn(event)) return writes.length > 0 && says(event, 'error');
  // The page's own check may have stopped the form.
  if (writes.length === 0) return event.form !== undefined && event.after?.kept === true && says(event, 'error');
  const cameBack = writes.some(({ isPage, reply }) => isPage && !isRedirect(reply?.status));
  return cameBack
    ? says(event, 'error') || event.after?.kept === true
    : says(event, 'error') && event.after?.kept !== false;
}

/** Some writes are only on the way: an upload, a form that redraws itself, a page that asks whether one is sure. */
export function endsJob(event: RecordedEvent): boolean {
  if (isExtraction(event)) return true;
  const writes = writesOf(event);
  if (writes.length === 0 || event.action === 'navigate' || event.action === 'back' || wasTurnedDown(event))
    return false;
  const { kept } = event.after ?? {};
  if (writes.some(({ isPage }) => isPage))
    return writes.some(({ reply }) => isRedirect(reply?.status)) || says(event, 'success') || kept === false;
  if (event.action === 'select' || event.action === 'check') return !event.target.request && kept !== true;
  // A link or a tab often posts only in order to show something, as does the page that it opens.
  const isShown = writes.every(({ method, reply }) => method === 'POST' && !reply?.flags) && !says(event, 'success');
  if (event.action === 'click' && /^(?:link|tab|treeitem)$/.test(event.target.role ?? '') && isShown) return false;
  if (event.action === 'click' && event.target.href && hasMoved(event) && !event.effects?.length) return false;
  const operates = ['click', 'key', 'dialog', 'drag'].includes(event.action);
  return operates && (event.form !== undefined || kept !== true || says(event, 'success'));
}
