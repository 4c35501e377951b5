// How a list names its records, so that a workflow which opens one by its number can also find it by its name.
import { type Fingerprint, isId } from '@sitelore/recorder';
import { closest, findAllIn, textOf } from '../dom.js';
import { takeFingerprint } from './fingerprint.js';

const MAX_LOOKED_AT = 1_000;
const MAX_KINDS = 4;

/** For each kind of record that has a number in its address, a link that calls one by words of its own. */
export function recordLinks(): Fingerprint[] {
  const kinds = new Map<string, HTMLAnchorElement[]>();
  for (const link of findAllIn(document.documentElement, 'a[href]').slice(0, MAX_LOOKED_AT)) {
    if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin || link.hash) continue;
    const segments = link.pathname.split('/');
    const kind = segments.slice(0, segments.findIndex(isId)).join('/');
    const isNamed = segments.filter(isId).length === 1 && /\p{L}{2}/u.test(textOf(link));
    if (isNamed && link.checkVisibility() && !closest(link, 'nav,aside,header,footer'))
      kinds.set(kind, [...(kinds.get(kind) ?? []), link]);
  }
  return [...kinds.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_KINDS)
    .flatMap((links) => {
      // "Edit" stands in every row, and is no record's name.
      const own = links.find((link) =>
        links.every((other) => other.href === link.href || textOf(other) !== textOf(link)),
      );
      return own ? takeFingerprint(own) : [];
    });
}
