// Which kinds of page matter: lists, their records and the forms that add one, near the page where the map began.
import { RECORD_KEYS } from './address.js';
import type { Kind, Sighting } from './kinds.js';
import { endsInPlaceholder, hasPlaceholder } from './templates.js';
import { wordsOf } from './words.js';

const SETTINGS = /settings|preferences|admin|account/i;
export const SIDE_ISSUE = /licen[sc]e|copyright|privacy|terms|login|sign[_-]?(?:in|up)|register|forgot/i;
const ADDS = /^(?:new|add|create)$/;
/** What a step costs beyond 1, if it leads out of the first page's section or into settings. */
const AWAY = { byContent: 2, byMenu: 3, intoSettings: 4 };
/** Further than this, a list is no longer part of the work at hand. */
const NEAR = 4;
const FEW = 3;

export interface Ranked extends Kind {
  /** The steps by which it is reached from the first page, in which a step away from that page counts for several. */
  distance: number;
  isList: boolean;
  isWork: boolean;
  worth: number;
  /** What a list, its records and its form have in common: `issues`. */
  subject: string;
}

export const partsOf = (template: string): string[] =>
  template.split(/[/?&#]+/).filter((part) => part && !part.startsWith('index.'));

const placeOf = (parts: string[]): string => `${parts.join('/')}/`;

function distanceOf({ template, links }: Kind, home: string[], places: ReadonlySet<string>): number {
  const parts = partsOf(template);
  const differsAt = home.findIndex((part, at) => part !== parts[at]);
  const shared = differsAt < 0 ? home.length : differsAt;
  const outside = 1 - (home.length > 0 ? shared / home.length : 1);
  // The list `/projects/ops/issues` keeps its records at `/issues/:id`.
  const belongsHome = hasPlaceholder(template) && places.has(placeOf([...home, parts[0] ?? '']));
  const stepBy = ({ place }: Sighting): number =>
    1 + outside * (place === 'menu' ? AWAY.byMenu : belongsHome ? 0 : AWAY.byContent);
  const nearest = links.reduce((least, link) => Math.min(least, link.from + stepBy(link)), Infinity);
  return nearest + (SETTINGS.test(parts.slice(shared).join('/')) ? AWAY.intoSettings : 0);
}

/** Rows lead to it. With no page of its own, a record is its editor, as `/orders/:id/change` is. */
function isRecord({ template, links }: Kind, places: ReadonlySet<string>): boolean {
  const inRows = links.filter(({ place, cue }) => place === 'row' && cue !== 'icon');
  const key = /\?(\w+)=:/.exec(template)?.[1];
  if (key && !RECORD_KEYS.has(key) && links.every(({ staysOnPath }) => staysOnPath)) return false;
  if (endsInPlaceholder(template)) return inRows.length > 0;
  const isNamedByRows = new Set(inRows.map(({ label }) => label)).size >= FEW;
  return hasPlaceholder(template) && isNamedByRows && !places.has(placeOf(partsOf(template).slice(0, -1)));
}

const addsOne = ({ template }: Kind): boolean =>
  !endsInPlaceholder(template) && wordsOf(partsOf(template).at(-1) ?? '').some((word) => ADDS.test(word));

/** `/issues?author_id=:author_id` is `/issues` again, and so is `/issues?o=:o` if only that list links to it. */
function isFilter({ template, links }: Kind, known: ReadonlySet<string>): boolean {
  const [path = '', query] = template.split('?');
  if (query === undefined || !/\/[\w-]+\/?$/.test(path) || !known.has(path)) return false;
  const isOwn = links.every(({ staysOnPath }) => staysOnPath);
  return query.split('&').every((pair) => /.id=:/i.test(pair) || (isOwn && pair.includes('=:') && pair !== 'id=:id'));
}

/** The worthiest first. `start` is the template of the first page. */
export function rank(all: readonly Kind[], start: string): Ranked[] {
  const home = partsOf(start.replace(/\?[^#]*/, '').replace(/[^/]*\.\w+$/, ''));
  const known = new Set(all.map(({ template }) => template));
  const kinds = all.filter((kind) => kind.template === start || !isFilter(kind, known));
  const places = new Set(kinds.map(({ template }) => placeOf(partsOf(template))));
  const [records, forms] = [new Set(kinds.filter((kind) => isRecord(kind, places))), new Set(kinds.filter(addsOne))];
  const listOf = (kind: Kind): string[] => {
    const parts = partsOf(kind.template);
    if (forms.has(kind)) return ADDS.test(parts.at(-1) ?? '') ? parts.slice(0, -1) : parts;
    return records.has(kind)
      ? parts.slice(
          0,
          parts.findLastIndex((part) => part.includes(':')),
        )
      : parts;
  };
  const lists = new Set([...records, ...forms].map((kind) => placeOf(listOf(kind))));
  const below = new Map<string, number>();
  for (const parts of kinds.map(({ template }) => partsOf(template)))
    for (const at of parts.keys())
      below.set(placeOf(parts.slice(0, at)), (below.get(placeOf(parts.slice(0, at))) ?? 0) + 1);

  return kinds
    .map((kind): Ranked => {
      const { template, links } = kind;
      const parts = partsOf(template);
      const distance = template === start ? 0 : distanceOf(kind, home, places);
      const isList = parts.length > 0 && lists.has(placeOf(parts));
      const isWork = (isList || records.has(kind) || forms.has(kind)) && distance <= NEAR && !SIDE_ISSUE.test(template);
      const worth =
        (isWork ? 3 : 0) +
        (isWork && records.has(kind) ? 2 : 0) +
        (isWork && forms.has(kind) && places.has(placeOf(listOf(kind))) ? 1 : 0) +
        // Until it is read, a plural is the only sign of a list.
        (!isWork && /^[\w-]+s$/.test(parts.at(-1) ?? '') ? 1 : 0) +
        0.7 * Math.min(below.get(placeOf(parts)) ?? 0, 3) +
        (links.some(({ place, cue }) => place === 'menu' && cue !== 'aside') ? 1 : 0) +
        (/^[^:]*\/(?:index\.\w+)?$/.test(template) ? 1.5 : 0) -
        (SIDE_ISSUE.test(template) ? 3 : 0) -
        0.2 * parts.length -
        distance;
      return { ...kind, distance, isList, isWork, worth, subject: listOf(kind).at(-1) ?? '' };
    })
    .sort((a, b) => b.worth - a.worth);
}
