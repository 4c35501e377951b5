// Which parts of an address say what record it is about.
import type { RecordedEvent } from '../format/event.js';
import type { Fingerprint } from '../format/fingerprint.js';
import { decoded, spells } from '../match/spelling.js';
import { isId, NAMES_RECORD } from '../writes/shapes.js';
import { hasMoved } from './jobs.js';

export const targetOf = (event: RecordedEvent | undefined): Fingerprint =>
  (event && 'target' in event && event.target) || {};

/** One segment of an address, or one parameter's value, with the word that it is the value of. */
export interface AddressPart {
  value: string;
  of: string;
  isParameter: boolean;
}

export function addressParts(address: string): AddressPart[] {
  const { pathname, hash, searchParams } = new URL(address, 'https://site.example');
  const segments = `${pathname}/${hash.slice(1).split('?', 1)[0]}`.split('/').filter(Boolean).map(decoded);
  return [
    ...segments.map((value, at) => ({ value, of: segments[at - 1] ?? '', isParameter: false })),
    ...[...searchParams].flatMap(([of, value]) => (value ? { value, of, isParameter: true } : [])),
  ];
}

export const isRecordId = ({ value, of, isParameter }: AddressPart): boolean =>
  isId(value) && (!isParameter || NAMES_RECORD.test(of));

/** Whether a link is called by the key itself, as "#12" is. */
export const showsKey = ({ name = '' }: Fingerprint, key: string): boolean => name.replace(/^#/, '') === key;

/** The keys in an address that `link` led to: its ids, and the name of the link if that stands in a row. */
export function recordsIn(address: string, link: Fingerprint): string[] {
  const isInRow =
    (link.record?.length ?? 0) > 1 || link.key !== undefined || (link.alike && /\S\s\S/.test(link.name ?? ''));
  return addressParts(address).flatMap((part) =>
    isRecordId(part) || (isInRow && [link.name ?? '', ...(link.key ?? [])].some((text) => spells(part.value, text)))
      ? part.value
      : [],
  );
}

/** A parameter's value such as `open` or `1` is the site's own word. */
const CODE = /^(?:[a-z\d_.:,*=!<>~-]{1,24}|.{1,2})$/;
const SEARCH = /^(?:[qs]|query|search|term|keywords?)$/i;

/** Whether a part is a text that someone searched for. */
export const isSearch = ({ value, of, isParameter }: AddressPart): boolean =>
  isParameter && (SEARCH.test(of) || !CODE.test(value));

/** What a part stands for: `12` in `issues/12` is an issue. */
export const nounOf = ({ of, isParameter }: AddressPart): string =>
  isParameter ? of.replace(SEARCH, 'search') : of.replace(/(?<=\p{L}{2}[^su])s$/u, '') || 'record';

/** The key that a click on a link brought into the address. */
export function recordOpenedBy(event: RecordedEvent): AddressPart | undefined {
  const { url } = event.after ?? {};
  if (event.action !== 'click' || !event.target.href || event.target.pager || event.target.floating || !url)
    return undefined;
  const here = addressParts(event.url).map(({ value }) => value);
  const keys = recordsIn(url, event.target).filter((key) => !here.includes(key));
  return addressParts(url).find(({ value }) => keys.includes(value));
}

export const isOption = ({ role = '' }: Fingerprint): boolean =>
  /^(?:option|menuitem(?:radio|checkbox)|treeitem|radio|gridcell)$/.test(role);

/** Whatever is clicked just after a list was opened is one of its options, unless it is a field or that list again. */
export function choosesOption(event: RecordedEvent, before?: RecordedEvent): boolean {
  if ((event.action !== 'click' && event.action !== 'check') || event.effects?.length) return false;
  const isItem = /^(?:menuitem|link|listitem|generic)$/.test(event.target.role ?? '') && !hasMoved(event);
  return isOption(event.target) || (isItem && before?.action === 'click' && before.target.role === 'combobox');
}
