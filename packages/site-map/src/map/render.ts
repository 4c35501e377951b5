// A map as text. Each part is one line, which is one claim: it can be struck, shed or dropped on its own.
import { GAPS, type SiteMap } from './schema.js';

type Listed = 'gaps' | 'searches' | 'pages' | 'quirks' | 'routes' | 'forms' | 'controls' | 'landmarks';
export type Section = Listed | 'summary' | 'researched';

/** In order of use to an agent, since a short budget gives it only the start. Headings are too short to be claims. */
const HEADINGS: Record<Section, string> = {
  summary: 'Site:',
  gaps: 'Gaps:',
  searches: 'Search:',
  pages: 'Pages:',
  quirks: 'Quirks:',
  routes: 'Also linked:',
  forms: 'Forms:',
  controls: 'Controls:',
  landmarks: 'Landmarks:',
  researched: 'Researched:',
};
export const SECTIONS = Object.keys(HEADINGS) as Section[];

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

export function claimsOf(map: SiteMap): Claim[] {
  return SECTIONS.flatMap((section) => {
    if (section !== 'summary' && section !== 'researched') return listed(section, map[section]);
    const text = map[section];
    const source = section === 'researched' ? 'From a web search, not seen on the site: ' : '';
    return text ? [claim(section, text, source + text)] : [];
  });
}

/** The text that an agent is given. */
export function renderMap(map: SiteMap): string {
  return claimsOf(map)
    .flatMap(({ section, line }, at, all) => (section === all[at - 1]?.section ? [line] : [HEADINGS[section], line]))
    .join('\n');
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
  const isPage = (path: string): boolean => pages.some((page) => page.path === path);
  return {
    ...rest,
    ...(summary && stays('summary', summary) && { summary }),
    ...(researched && stays('researched', researched) && { researched }),
    gaps: kept('gaps', map.gaps),
    searches: kept('searches', map.searches),
    pages,
    routes: kept('routes', map.routes),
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
