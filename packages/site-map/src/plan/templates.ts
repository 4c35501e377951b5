// Which parts of a site's addresses name records, judged from all the links seen so far.
import type { Link } from '../survey.js';
import { type Address, formatAddress, parseAddress, possibleRecords } from './address.js';
import { decoded, isInterfaceText, singular } from './words.js';

const ENDING = /\.(?:html?|php|aspx?|jsp)$/i;
const IDENTIFIER =
  /^(?:v?\d[\d._:T-]*|\d+[-_].+|[a-z]{1,10}[-_]?\d{2,}|(?=.*\d)[\da-f-]{7,}|(?=(?:.*\d){3})[\w=-]{12,}|.*[@;=].*|.{48,})$/i;
/** More siblings than any menu has. */
const CROWD = 24;
const FEW = 3;
const MAX_DEPTH = 12;

/** What the links say of one segment under one parent. */
interface Evidence {
  inMenu: boolean;
  inRow: boolean;
  /** A link is labelled with this very segment, as the names of users and projects are. */
  isName: boolean;
  /** The same as half of `owner/name`, which is proof even of a name that is an ordinary word. */
  isInPair: boolean;
  /** The records' ids that it follows. What follows several is done to each, and names none. */
  ids: Set<string>;
}

export const stemOf = (segment: string): string => decoded(segment).replace(ENDING, '');
const isPlaceholder = (segment = ''): boolean => segment.startsWith(':');
const isFixed = (segment: string): boolean => /^(?:#|$)/.test(segment) || isInterfaceText(stemOf(segment));
export const isIdentifier = (segment: string): boolean =>
  stemOf(segment).length > 200 || IDENTIFIER.test(stemOf(segment));

function recordsAmong(siblings: Map<string, Evidence>, isTop: boolean): Set<string> {
  const open = [...siblings].filter(
    ([segment, { isInPair, ids }]) => (isInPair || !isFixed(segment)) && !isIdentifier(segment) && ids.size < 2,
  );
  const rows = open.filter(([, { inRow }]) => inRow);
  const slugs = rows.filter(([segment]) => /[-_.%]/.test(segment) && !ENDING.test(segment));
  const hasNames = open.some(([, { isName }]) => isName);
  const isRecord = ([segment, { inMenu, inRow, isName }]: [string, Evidence]): boolean => {
    if (isName) return true;
    // A front page lists the site's sections much as it would list records, so the top level needs more proof.
    if (isTop && (inMenu || ENDING.test(segment))) return false;
    if (isTop)
      return open.length > 2 * CROWD || (inRow && (hasNames || (slugs.length >= FEW && /[-_.%]/.test(segment))));
    if (open.length > CROWD) return true;
    return inMenu ? inRow && rows.length >= FEW : inRow || rows.length > 0 || hasNames || open.length >= FEW;
  };
  return new Set(open.filter(isRecord).map(([segment]) => segment));
}

/** Named after what holds it: `/users/:user`. */
export function placeholderAfter(parent: string[], isName: boolean): string {
  const holder = parent.at(-1);
  if (holder === ':name') return ':path';
  if (holder === undefined) return isName ? ':owner' : ':name';
  return /^[a-z]{2,}s$/.test(holder) ? `:${singular(holder)}` : ':name';
}

/** The query keys whose value differs from row to row, in links that nothing else tells apart. */
function recordKeysOf(links: readonly Link[]): Set<string> {
  const values = new Map<string, Set<string>>();
  const keys = new Set<string>();
  for (const { url } of links.filter(({ place, url }) => place === 'row' && url.includes('?'))) {
    const [only, ...others] = possibleRecords(url);
    if (!only || others.length > 0) continue;
    const at = `${url.split('?')[0]}?${only[0]}`;
    const seen = (values.get(at) ?? new Set<string>()).add(only[1]);
    values.set(at, seen);
    if (seen.size >= FEW) keys.add(only[0]);
  }
  return keys;
}

export interface Templates {
  /** Such as `/:owner/:name/issues/:id` or `/doku.php?id=:id&do=revisions`. */
  of(url: string, isInMenu?: boolean): string;
  /** The segments that were taken for the names of records. */
  names: Set<string>;
}

export function inferTemplates(links: readonly Link[]): Templates {
  const walks = links.map((link) => ({ link, ...parseAddress(link.url, false), parent: [] as string[] }));
  const placeholders = new Map<string, string>();
  const names = new Set<string>();
  const recordKeys = recordKeysOf(links);

  function extend(parent: string[], segment: string): string[] {
    const ending = ENDING.exec(segment)?.[0] ?? '';
    const placeholder = isIdentifier(segment) ? ':id' : placeholders.get([...parent, segment].join('/'));
    // A file tree has no end of levels, and one placeholder stands for them all.
    if (parent.at(-1) === ':path') return parent;
    return [...parent, placeholder ? placeholder + ending : segment.replace(/^:/, '%3A')];
  }

  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const going = walks.filter(({ segments }) => depth < segments.length);
    const families = new Map<string, { parent: string[]; siblings: Map<string, Evidence> }>();
    for (const { link, segments, parent } of going) {
      const family = families.get(parent.join('/')) ?? { parent, siblings: new Map<string, Evidence>() };
      families.set(parent.join('/'), family);
      const segment = segments[depth] ?? '';
      const seen = family.siblings.get(segment) ?? {
        inMenu: false,
        inRow: false,
        isName: false,
        isInPair: false,
        ids: new Set<string>(),
      };
      family.siblings.set(segment, seen);
      const left = segments.length - depth;
      if (parent.at(-1) === ':id') seen.ids.add(segments[depth - 1] ?? '');
      seen.inMenu ||= link.place === 'menu';
      seen.inRow ||= link.place === 'row';
      seen.isInPair ||=
        left <= 2 &&
        link.label.replaceAll(' ', '') === decoded(segments.slice(-2).join('/')) &&
        /.\/./.test(link.label);
      seen.isName ||= seen.isInPair || (left === 1 && link.place !== 'menu' && link.label === decoded(segment));
    }
    for (const { parent, siblings } of families.values()) {
      const isTop = parent.length === 0 || Boolean(parent.at(-1)?.startsWith('#'));
      const hasNames = [...siblings.values()].some(({ isName }) => isName);
      for (const segment of recordsAmong(siblings, isTop)) {
        placeholders.set([...parent, segment].join('/'), placeholderAfter(parent, hasNames));
        names.add(stemOf(segment));
      }
    }
    for (const walk of going) walk.parent = extend(walk.parent, walk.segments[depth] ?? '');
  }

  return {
    names,
    of(url, isInMenu = true) {
      const { segments, query } = parseAddress(url, isInMenu, recordKeys);
      const path = segments.slice(0, MAX_DEPTH).reduce(extend, []);
      return formatAddress(
        segments.length > MAX_DEPTH && !isPlaceholder(path.at(-1)) ? [...path, ':path'] : path,
        query,
      );
    },
  };
}

const PLACEHOLDER = /(?<=[/=]):[a-z]\w*/g;

export const hasPlaceholder = (template: string): boolean => template.search(PLACEHOLDER) >= 0;
/** Whether it is the page of one record, and not a list or a tool that belongs to one. */
export const endsInPlaceholder = (template: string): boolean => /[/=]:[a-z]\w*(?:\.\w+)?\/?$/.test(template);
export const withoutPlaceholders = (template: string, filler = ''): string => template.replace(PLACEHOLDER, filler);

/** Whether an address, or a path with its query, is one of a template's pages. */
export function matchesTemplate(template: string, url: string): boolean {
  const recordKeys = new Set(template.match(/\w+(?==:(?!query\b))/g));
  const parse = (address: string): Address =>
    parseAddress(new URL(address, 'http://site.invalid').href, true, recordKeys);
  const [wanted, given] = [parse(template.replace(/=:\w+/g, '=x')), parse(url)];
  const isOpenEnded = wanted.segments.at(-1) === ':path' && given.segments.length > wanted.segments.length;
  return (
    wanted.query.join() === given.query.join() &&
    (isOpenEnded || wanted.segments.length === given.segments.length) &&
    wanted.segments.every((segment, at) => {
      const part = given.segments[at] ?? '';
      return isPlaceholder(segment) ? part !== '' && part.endsWith(ENDING.exec(segment)?.[0] ?? '') : segment === part;
    })
  );
}
