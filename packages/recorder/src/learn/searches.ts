// A search for "mug" that led to "Blue mug" becomes one for "Blue mug", so that one value both finds and chooses.
import type { RecordedEvent } from '../format/event.js';
import { decoded, isNumber, isSetOff } from '../match/spelling.js';
import { plain } from '../match/traits.js';
import { addressParts, choosesOption, isSearch, recordOpenedBy } from './records.js';

const chooses = (event: RecordedEvent): boolean => recordOpenedBy(event) !== undefined || choosesOption(event);

function wholeOf(text: string, later: RecordedEvent[]): string {
  const next = later.find((event) => chooses(event) || event.after?.writes?.length);
  const {
    name = '',
    pieces = [],
    key = [],
    record = [],
  } = (next?.action === 'click' && chooses(next) && next.target) || {};
  const texts = [...pieces, name, ...key, ...record];
  if (text.trim() === '' || texts.some((each) => isSetOff(text, each) && each.includes(text))) return text;
  return texts.find((each) => plain(each).includes(plain(text))) ?? text;
}

export function withWholeSearches(events: RecordedEvent[]): RecordedEvent[] {
  const respelt = new Map<string, string>();
  const inAddress = (address: string): string =>
    address.replace(/(?<==)[^&#]+/g, (part) => {
      const value = respelt.get(decoded(part));
      return value === undefined ? part : encodeURIComponent(value);
    });
  return events.map((event, at): RecordedEvent => {
    const isSought = event.action === 'fill' && !isNumber(event.text ?? '') && events[at + 1]?.action !== 'fill';
    const inOpened = event.action === 'navigate' ? addressParts(event.to).filter(isSearch) : [];
    for (const text of isSought ? [event.text ?? ''] : inOpened.map(({ value }) => value)) {
      const whole = wholeOf(text, events.slice(at + 1));
      if (whole !== text) respelt.set(text, whole);
    }
    const after = event.after?.url ? { ...event.after, url: inAddress(event.after.url) } : event.after;
    if (event.action === 'navigate') return { ...event, after, to: inAddress(event.to) };
    return isSought ? { ...event, after, text: respelt.get(event.text ?? '') ?? event.text } : { ...event, after };
  });
}
