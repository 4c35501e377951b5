// A map as text. Each part is one line, which is one claim: it can be struck, shed or dropped on its own.
import { GAPS, type SiteMap } from './schema.js';

type Listed = 'gaps' | 'searches' | 'pages' | 'quirks' | 'routes' | 'forms' | 'controls' | 'landmarks';
export type Section = Listed | 'summary' | 'researched';

/** In order of use to an agent, since a short budget gives it only the start. Headings are too short to be claims. */
export const HEADINGS: Record<Section | 'work', string> = {
  summary: 'Site:',
  gaps: 'Gaps:',
  work: 'Work:',
  searches: 'Search:',
  pages: 'Pages:',
  quirks: 'Quirks:',
  routes: 'Also linked:',
  forms: 'Forms:',
  controls: 'Controls:',
  landmarks: 'Landmarks:',
  researched: 'Researched:',
};
const ORDER = Object.keys(HEADINGS) as (Section | 'work')[];

const LINES: { [Name in Listed]: (part: SiteMap[Name][number]) => string } = {
  gaps: (gap) => `Partly mapped: ${GAPS[gap]}`,
  searches: ({ path }) => path,
  pages: ({ path, title, purpose }) => `${path} ${[title, purpose].filter(Boolean).join(': ')}`,
  quirks: (quirk) => quirk,
  routes: ({ path, label = '' }) => `${path} ${label}`,
  forms: ({ page, method, fields }) => `${page} has a ${method} form: ${fields.join(', ')}`,
  controls: ({ page, names }) => `${page} has ${names.join(', ')}`,
  landmarks: ({ name, selector }) => `${name}: ${selector}`,
};

export interface Claim {
  section: Section;
  line: string;
  /** The part of the map that the line was made from. */
  part: unknown;
}

const claim = (section: Section, part: unknown, text: string): Claim => ({ section, part, line: `- ${text}`.trim() });
const listed = <Name extends Listed>(section: Name, parts: SiteMap[Name][number][]): Claim[] =>
  parts.map((part) => claim(section, part, LINES[section](part)));

function claimsUnder(heading: Section | 'work', map: SiteMap): Claim[] {
  const { work = [] } = map;
  const at =
    (path: string) =>
    (part: { path: string }): boolean =>
      part.path === path;
  const isElsewhere = ({ path }: { path: string }): boolean => !work.includes(path);
  if (heading === 'work')
    return work.flatMap((path) => [
      ...listed('pages', map.pages.filter(at(path))),
      ...listed('routes', map.routes.filter(at(path))),
    ]);
  if (heading === 'pages') return listed(heading, map.pages.filter(isElsewhere));
  if (heading === 'routes') return listed(heading, map.routes.filter(isElsewhere));
  if (heading !== 'summary' && heading !== 'researched') return listed(heading, map[heading]);
  const text = map[heading];
  const source = heading === 'researched' ? 'From a web search, not seen on the site: ' : '';
  return text ? [claim(heading, text, source + text)] : [];
}

export const claimsOf = (map: SiteMap): Claim[] => ORDER.flatMap((heading) => claimsUnder(heading, map));

/** The text that an agent is given. */
export function renderMap(map: SiteMap): string {
  return ORDER.flatMap((heading) =>
    claimsUnder(heading, map).flatMap(({ line }, at) => (at === 0 ? [HEADINGS[heading], line] : [line])),
  ).join('\n');
}

/** The map without the claims on these lines, and without what only referred to them. */
export function withoutLines(map: SiteMap, lines: readonly string[]): SiteMap {
  const gone = claimsOf(map).filter(({ line }) => lines.includes(line));
  const stays = (section: Section, part: unknown): boolean =>
    !gone.some((each) => each.section === section && each.part === part);
  const kept = <Part>(section: Section, parts: Part[]): Part[] => parts.filter((part) => stays(section, part));
  const { summary, researched, ...rest } = map;
  const landmarks = kept('landmarks', map.landmarks);
  const pages = kept('pages', map.pages).map((page) => ({
    ...page,
    landmarks: page.landmarks.filter((selector) => landmarks.some((each) => each.selector === selector)),
  }));
  const routes = kept('routes', map.routes);
  const isPage = (path: string): boolean => pages.some((page) => page.path === path);
  return {
    ...rest,
    ...(summary && stays('summary', summary) && { summary }),
    ...(researched && stays('researched', researched) && { researched }),
    gaps: kept('gaps', map.gaps),
    searches: kept('searches', map.searches),
    pages,
    routes,
    ...(map.work && { work: map.work.filter((path) => isPage(path) || routes.some((route) => route.path === path)) }),
    forms: kept('forms', map.forms).filter(({ page }) => isPage(page)),
    controls: kept('controls', map.controls).filter(({ page }) => isPage(page)),
    landmarks,
    links: map.links.filter(({ from, to }) => isPage(from) && isPage(to)),
    quirks: kept('quirks', map.quirks),
  };
}

/** Strikes lines from a map and from its text, keeping whatever else a person has written there. */
export function strikeLines(map: SiteMap, text: string, lines: readonly string[]): { map: SiteMap; text: string } {
  const left = withoutLines(map, lines);
  const staying = new Set(claimsOf(left).map(({ line }) => line));
  const gone = new Set([...lines, ...claimsOf(map).flatMap(({ line }) => (staying.has(line) ? [] : [line]))]);
  const isHeading = (line: string | undefined): boolean => line === undefined || Object.values(HEADINGS).includes(line);
  const kept = text.split('\n').filter((line) => !gone.has(line));
  return { map: left, text: kept.filter((line, at) => !(isHeading(line) && isHeading(kept[at + 1]))).join('\n') };
}
