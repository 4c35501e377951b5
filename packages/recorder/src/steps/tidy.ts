import type { RecordedEvent } from '../format/event.js';
import type { Fingerprint } from '../format/fingerprint.js';
import { MAX_WRITES } from '../format/write.js';

const DOUBLE_CLICK_MS = 500;
const TEXT_ROLES = ['textbox', 'searchbox', 'spinbutton'];

export const identityOf = ({ role, tag, name, id, field, selector, frame }: Fingerprint): string =>
  JSON.stringify([role, tag, name, id, field, selector, frame]);
const targetOf = (event: RecordedEvent): string | undefined =>
  'target' in event && event.target ? identityOf(event.target) : undefined;

/** One event that does the work of two in a row, if there is one. */
function merge(last: RecordedEvent, next: RecordedEvent): RecordedEvent | undefined {
  if (next.action === 'arrive') return { ...last, after: { ...last.after, url: next.to } };
  if (last.action === 'read' && !last.shown) return next;
  if (last.url !== next.url || targetOf(last) !== targetOf(next)) return undefined;
  if (last.action === 'scroll' && next.action === 'scroll') return { ...next, x: last.x + next.x, y: last.y + next.y };
  if (last.action === 'fill' && next.action === 'fill' && last.after?.writes?.length) {
    const writes = [...last.after.writes, ...(next.after?.writes ?? [])].slice(-MAX_WRITES);
    return { ...next, before: last.before, was: last.was, after: { ...next.after, writes } };
  }
  if (last.effects?.length || last.after?.wrote || last.after?.writes?.length) return undefined;
  if (last.action === 'fill' && next.action === 'fill') return { ...next, before: last.before, was: last.was };
  if (last.action === 'select' && next.action === 'select' && last.target.tag === 'select') return next;
  if (last.action !== 'click') return undefined;
  if (next.action === 'click')
    return next.double && !last.double && next.at - last.at < DOUBLE_CLICK_MS ? next : undefined;
  const onlyFocused = TEXT_ROLES.includes(last.target.role ?? '') || last.target.tag === 'select';
  return next.action === 'check' || (onlyFocused && ['fill', 'edit', 'select'].includes(next.action))
    ? next
    : undefined;
}

/** Drops what only led up to something else: the click into a field, the first half of a double click, a look. */
export function tidy(events: readonly RecordedEvent[]): RecordedEvent[] {
  const kept: RecordedEvent[] = [];
  for (const event of events) {
    let next = event;
    for (let last = kept.at(-1); last; last = kept.at(-1)) {
      const merged = merge(last, next);
      if (!merged) break;
      kept.pop();
      next = merged;
    }
    if (next.action !== 'arrive') kept.push(next);
  }
  return kept;
}
