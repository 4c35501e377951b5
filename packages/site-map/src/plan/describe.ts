// From the pages that were read to the map of their site.
import { MOST, type SiteMap } from '../map/schema.js';
import { onOrigin } from '../sources/text.js';
import type { Survey } from '../survey.js';
import { parseAddress } from './address.js';
import type { Kind } from './kinds.js';
import { type IsStructure, withoutCounts, withoutKeys } from './privacy.js';
import type { Ranked } from './rank.js';
import { urlChangesState } from './safety.js';
import { endsInPlaceholder, hasPlaceholder, type Templates, withoutPlaceholders } from './templates.js';
import { isInterfaceText, singular, wordsOf } from './words.js';

const TITLE_BREAK = /\s+[-–—|·•»:]+\s+|:\s+|\s*[[\]]\s*/;
/** These say where a page is from another one, and not what it is. */
const DIRECTION = /^(?:next|prev|previous|back|up|index)$/i;
const MAX_LABEL_CHARS = 40;
const CONTROLS_A_PAGE = 6;
/** Fewer than a map may hold, which leaves room for what agents find. */
const LISTED = { work: 24, routes: 40 };

const distinct = <Item>(items: Item[], keyOf: (item: Item) => unknown = (item) => item): Item[] => {
  const seen = new Set<unknown>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
};

/** What the site's menus call a kind of page. */
function labelOf({ template, links }: Kind, isStructure: IsStructure): string | undefined {
  if (endsInPlaceholder(template)) return undefined;
  return links
    .filter(({ place, url }) => place === 'menu' && !parseAddress(url, true).hasExtras)
    .map(({ label }) => withoutCounts(label))
    .find((label) => label.length <= MAX_LABEL_CHARS && !DIRECTION.test(label) && isStructure(label));
}

function titleOf(template: string, title: string, label: string | undefined, isStructure: IsStructure): string {
  const named = wordsOf(withoutPlaceholders(template).replace(/\w+\.php|(?:index)?\.\w+/g, ''));
  // The title of a record's page is the record's own: a subject, a name.
  if (endsInPlaceholder(template))
    return `One ${singular(named.findLast((word) => word !== 'id') ?? /:(owner)$/.exec(template)?.[1] ?? 'item')}`;
  const parts = title.split(TITLE_BREAK).map(withoutCounts).filter(isStructure);
  return (
    (hasPlaceholder(template) ? (label ?? parts.find(isInterfaceText)) : (parts[0] ?? label)) ??
    named.at(-1) ??
    'Front page'
  );
}

function landmarksOf(surveys: readonly Survey[], isStructure: IsStructure): SiteMap['landmarks'] {
  const all = surveys.flatMap(({ landmarks }) => landmarks);
  const pagesWith = (selector: string): number => all.filter((each) => each.selector === selector).length;
  return distinct(all, ({ selector }) => selector)
    .filter(({ selector }) => pagesWith(selector) >= surveys.length / 2 || isStructure(selector))
    .sort((a, b) => pagesWith(b.selector) - pagesWith(a.selector))
    .slice(0, MOST.landmarks);
}

/** Each list with its records and forms, the worthiest of these groups first. */
const bySubject = (kinds: Ranked[]): Ranked[] =>
  distinct(kinds.map(({ subject }) => subject)).flatMap((subject) =>
    kinds.filter((kind) => kind.subject === subject).sort((a, b) => Number(b.isList) - Number(a.isList)),
  );

function routesOf(kinds: Ranked[], isStructure: IsStructure): SiteMap['routes'] {
  return kinds.map((kind) => {
    const label = labelOf(kind, isStructure);
    const inPath = new Set(wordsOf(kind.template).map(singular));
    const addsWords = label && wordsOf(label).some((word) => !inPath.has(singular(word)));
    return addsWords ? { path: kind.template, label } : { path: kind.template };
  });
}

export function describeSite(
  origin: string,
  surveys: readonly Survey[],
  kinds: Ranked[],
  templates: Templates,
  isStructure: IsStructure,
): Omit<SiteMap, 'gaps'> {
  const pages = distinct(
    surveys.map((survey) => ({ survey, path: templates.of(survey.url) })),
    ({ path }) => path,
  );
  const isRead = (path: string): boolean => pages.some((page) => page.path === path);
  const work = bySubject(kinds.filter(({ isWork }) => isWork).slice(0, LISTED.work));
  const unread = kinds.filter(({ template }) => !isRead(template));
  const rest = unread.filter((kind) => !work.includes(kind));
  const inMenu = (within: number): Ranked[] =>
    rest.filter(({ links }) => links.some(({ place, from }) => place === 'menu' && from <= within));
  // What the nearest menus offer is listed, however little else speaks for it.
  const listed = new Set(distinct([...inMenu(0), ...inMenu(1), ...rest]).slice(0, LISTED.routes));
  const landmarks = landmarksOf(surveys, isStructure);
  const forms = pages.flatMap(({ survey, path }) =>
    survey.forms.filter(({ action }) => onOrigin(action, origin)).map((form) => ({ ...form, page: path })),
  );
  const isEverywhere = (name: string): boolean =>
    pages.length > 2 && pages.filter(({ survey }) => survey.controls.includes(name)).length > pages.length / 2;

  const links = pages.flatMap(({ survey, path: from }) =>
    distinct(
      survey.links.flatMap(({ url }) => (onOrigin(url, origin) ? [templates.of(new URL(url, origin).href)] : [])),
    )
      .filter((to) => to !== from && isRead(to))
      .map((to) => ({ from, to })),
  );
  const firstWaysIn = distinct(
    links.filter(({ to }) => to !== pages[0]?.path),
    ({ to }) => to,
  );

  return {
    format: 1,
    origin,
    searches: distinct(
      forms.flatMap(({ method, action, searchField }) => {
        if (method !== 'GET' || !searchField || urlChangesState(action)) return [];
        const url = new URL(action);
        url.hash = '';
        const template = templates.of(url.href);
        return [{ path: `${template}${template.includes('?') ? '&' : '?'}${encodeURIComponent(searchField)}=:query` }];
      }),
      ({ path }) => path,
    ).slice(0, MOST.searches),
    pages: pages.map(({ survey, path }) => {
      const kind = kinds.find(({ template }) => template === path);
      // A form's title is often only that of the project around it.
      const label = kind && labelOf(kind, isStructure);
      return {
        path,
        title: (kind?.isWork && label) || titleOf(path, survey.title, label, isStructure),
        landmarks: survey.landmarks
          .map(({ selector }) => selector)
          .filter((selector) => landmarks.some((each) => each.selector === selector)),
      };
    }),
    routes: routesOf(
      [...unread.filter((kind) => work.includes(kind)), ...rest.filter((kind) => listed.has(kind))],
      isStructure,
    ),
    ...(work.length > 0 && { work: work.map(({ template }) => template) }),
    forms: distinct(
      forms
        .filter(({ searchField }) => !searchField)
        .map(({ page, method, fields }) => ({
          page,
          method,
          fields: distinct(
            fields.flatMap(
              ({ name, label }) =>
                [label, withoutKeys(name)].find((text) => text.length <= MAX_LABEL_CHARS && isStructure(text)) ?? [],
            ),
          ).slice(0, MOST.names),
        }))
        .filter(({ fields }) => fields.length > 0),
      ({ fields }) => fields.join(),
    ).slice(0, MOST.forms),
    controls: pages
      .map(({ survey, path }, index) => ({
        page: path,
        names: distinct(survey.controls.filter((name) => index === 0 || !isEverywhere(name)).map(withoutCounts))
          .filter((name) => name.length <= MAX_LABEL_CHARS && isStructure(name))
          .slice(0, CONTROLS_A_PAGE),
      }))
      .filter(({ names }) => names.length > 0),
    landmarks,
    links: distinct([...firstWaysIn, ...links]).slice(0, MOST.links),
    quirks: [],
  };
}
