// The places that a map has from where agents went, and not from its crawl.
import { MAP_LIMITS } from '../limits.js';
import { claimsOf, HEADINGS, strikeLines } from './render.js';
import { MOST, type SiteMap } from './schema.js';

/** It tells the reader where a line is from, and makes even a short path's line long enough to be rejected. */
const MARK = '(agents went here)';

export const learnedPlaces = ({ routes }: SiteMap): string[] =>
  routes.flatMap(({ path, label }) => (label?.endsWith(MARK) ? [path] : []));

/** Puts a place first among those where work is done, and keeps the rest of the text. Undefined if it has no room. */
export function addPlace(
  map: SiteMap,
  text: string,
  path: string,
): { map: SiteMap; text: string; line: string } | undefined {
  const learned = learnedPlaces(map);
  if (
    learned.length >= MAP_LIMITS.learnedPlaces ||
    learned.includes(path) ||
    map.pages.some((page) => page.path === path)
  )
    return undefined;
  const listed = map.routes.find((route) => route.path === path);
  const rest = strikeLines(
    map,
    text,
    claimsOf(map).flatMap(({ part, line }) => (part === listed ? [line] : [])),
  );
  const route = { path, label: [listed?.label, MARK].filter(Boolean).join(' ') };
  const [routes, work] = [
    [route, ...rest.map.routes],
    [path, ...(rest.map.work ?? [])],
  ];
  const line = `- ${path} ${route.label}`;

  const lines = rest.text.split('\n');
  const heading = lines.indexOf(HEADINGS.work);
  const next = lines.findIndex((each) => each === HEADINGS.searches || each === HEADINGS.pages);
  if (heading >= 0) lines.splice(heading + 1, 0, line);
  else lines.splice(Math.max(next, 0), 0, HEADINGS.work, line);
  const longer = lines.join('\n');
  const fits =
    routes.length <= MOST.routes &&
    work.length <= MOST.work &&
    new TextEncoder().encode(longer).length <= MAP_LIMITS.textBytes;
  return fits ? { map: { ...rest.map, routes, work }, text: longer, line } : undefined;
}
