// The template of one address that an agent reached. It has no siblings to be compared with, and any part of it may be
// a name, typed text or a secret. So a word is kept only if something else vouches for it.
import type { SiteMap } from '../map/schema.js';
import { formatAddress, parseAddress } from './address.js';
import { leadsToView, urlChangesState } from './safety.js';
import { isSignInAddress } from './sign-in.js';
import { isIdentifier, matchesTemplate, placeholderAfter, stemOf, withoutPlaceholders } from './templates.js';
import { isInterfaceText, wordsOf } from './words.js';

const MAX_DEPTH = 8;
const PLAIN = /^[a-z][a-z_-]{0,30}$/;
const PROGRAM = /^[a-z][a-z_-]{0,30}\.(?:php|aspx?|jsp|cgi)$/i;
const TAKES_TEXT = /^(?:search|tags?|wiki)$/;

export interface Reached {
  url: string;
  /** The beginnings of its path, such as `/stock`, to which the page's own menus link. */
  inMenu?: readonly string[];
}

type IsKnown = (text: string) => boolean;

function pathOf(
  segments: string[],
  templates: string[],
  isKnown: IsKnown,
  inMenu: readonly string[],
): string[] | undefined {
  let alike = templates.map((template) => parseAddress(`http://site.invalid${template}`, false).segments);
  const path: string[] = [];
  for (const [at, segment] of segments.entries()) {
    const holder = path.at(-1) ?? '';
    const known = alike.map((each) => each[at] ?? '');
    const choose = (): string | undefined => {
      if (isIdentifier(segment)) return `:id${/\.html?$/.exec(segment)?.[0] ?? ''}`;
      if (/^(?:#!?)?$/.test(segment) || known.includes(segment)) return segment;
      const placeholder = known.find((each) => each.startsWith(':') && !each.startsWith(':id'));
      // `:path` stands for anything, pages that the crawl missed included.
      if (placeholder && !(placeholder === ':path' && isKnown(segment))) return placeholder;
      if (TAKES_TEXT.test(holder)) return placeholderAfter(path, false);
      if (PROGRAM.test(segment) || isKnown(stemOf(segment))) return segment;
      if (/^[a-z]+s$/.test(holder)) return placeholderAfter(path, false);
      return PLAIN.test(segment) && inMenu.includes(`/${segments.slice(0, at + 1).join('/')}`) ? segment : undefined;
    };
    const chosen = choose();
    if (chosen === undefined) return undefined;
    path.push(chosen);
    if (chosen === ':path') break;
    alike = alike.filter((each) => each[at] === chosen);
  }
  return path;
}

function queryOf(url: string, path: string[], isKnown: IsKnown): string[] | undefined {
  const isProgram = PROGRAM.test(path.at(-1) ?? '') || path.join('') === '';
  const { searchParams } = new URL(url);
  // Where a program serves the pages, `post=11` names a record. Elsewhere the path does, and an id only filters.
  const recordKeys = new Set(
    [...searchParams].flatMap(([key, value]) => (isProgram && /^\d+$/.test(value) && key !== 'page' ? [key] : [])),
  );
  const query = parseAddress(url, false, recordKeys).query.filter((pair) => isProgram || !/^\w+id=:/i.test(pair));
  const isVouched = (pair: string): boolean => pair.includes('=:') || isKnown(pair.split('=')[1] ?? '');
  return query.every(isVouched) ? query : undefined;
}

/** The template that a map should gain for this page: one that it lacks, or one such as an editor, which a crawl only lists. */
export function placeToLearn(map: SiteMap, { url, inMenu = [] }: Reached): string | undefined {
  if (new URL(url).origin !== map.origin || urlChangesState(url) || isSignInAddress(url)) return undefined;
  const templates = [...map.pages, ...map.routes, ...map.searches].map(({ path }) => path);
  const words = new Set(templates.flatMap((template) => wordsOf(withoutPlaceholders(template))));
  const isKnown: IsKnown = (text) =>
    PLAIN.test(text) && wordsOf(text).every((word) => words.has(word) || isInterfaceText(word));
  const { segments } = parseAddress(url, false);
  const path = segments.length <= MAX_DEPTH ? pathOf(segments, templates, isKnown, inMenu) : undefined;
  const query = path && queryOf(url, path, isKnown);
  if (!path || !query) return undefined;
  const template = formatAddress(path, query);
  const same = templates.filter(
    (each) => each === template || (!each.endsWith('/:path') && matchesTemplate(each, url)),
  );
  if (same.length === 0) return template;
  const isOnlyListed = map.routes.some((route) => route.path === template) && !map.work?.includes(template);
  return isOnlyListed && !leadsToView(url, map.origin) ? template : undefined;
}
