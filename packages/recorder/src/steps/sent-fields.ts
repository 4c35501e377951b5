// A form that is sent by GET puts all its fields, secret and hidden ones too, into the address that follows.
import type { RecordedEvent } from '../format/event.js';
import { withoutFields } from './address.js';
import { isSecretEntry } from './privacy.js';

function sendsForm(event: RecordedEvent | undefined): boolean {
  if (event?.action === 'key') return event.key === 'Enter' && event.target !== undefined && !event.target.href;
  if (event?.action !== 'click' && event?.action !== 'select' && event?.action !== 'check') return false;
  return /^(?:get|script) /i.test(event.target.request ?? '');
}

/** The address that the last of `events` led to. If that sent a form, only the fields that were filled in stay. */
export function withoutUnseenFields(address: string, events: readonly RecordedEvent[]): string {
  if (!URL.canParse(address) || !sendsForm(events.findLast(({ action }) => action !== 'arrive'))) return address;
  const names = events.flatMap((event) => ('target' in event && event.target?.field?.split('=', 1)) || []);
  const texts = events.flatMap((event) => (event.action === 'fill' && event.text) || []);
  const unseen = [...new URL(address).searchParams].flatMap(([name, value]) =>
    names.includes(name) || texts.includes(value) ? [] : name,
  );
  return withoutFields(address, unseen);
}

export function withoutSentFields(events: readonly RecordedEvent[]): RecordedEvent[] {
  const secretFields: string[] = [];
  let hasTypedSecret = false;
  return events.map((event, index) => {
    const entered = event.action === 'fill' && isSecretEntry(event.target, event.text) ? [event.target] : [];
    for (const { field } of event.action === 'handoff' ? event.fields : entered) {
      hasTypedSecret = true;
      if (field) secretFields.push(field);
    }
    const clean = (address: string): string =>
      withoutUnseenFields(hasTypedSecret ? withoutFields(address, secretFields) : address, events.slice(0, index + 1));
    if (event.action === 'arrive') return { ...event, to: clean(event.to) };
    return event.after?.url ? { ...event, after: { ...event.after, url: clean(event.after.url) } } : event;
  });
}
