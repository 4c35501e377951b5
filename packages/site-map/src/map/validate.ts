import { findInstructions, findSecrets, scrubLine } from '@sitelore/scrubber';
import type * as z from 'zod';
import { SiteMapError } from '../errors.js';
import { MAP_LIMITS } from '../limits.js';
import { localTest } from './local.js';
import { claimsOf, renderMap, type Section, withoutLines } from './render.js';
import { MOST, reportSchema, type SiteMap, siteMapSchema } from './schema.js';

const CHARS = { summary: 400, title: 60, purpose: 120, quirk: 160, name: 60, researched: 600, selector: 120 };
/** Least useful first. */
const SHED_ORDER: Section[] = ['controls', 'forms', 'researched', 'routes', 'landmarks', 'quirks', 'searches', 'pages'];
/** One compound of a tag, an id, classes and exact attributes: nothing that can be slow or throw. */
const SELECTOR = /^(?=.)(?:[a-z][a-z\d-]*)?(?:[#.][A-Za-z_][\w-]*|\[[a-z][a-z-]*(?:="[\p{L}\p{N} _./-]*")?\])*$/u;
const PATH = /^\/(?!\/)[\w\-.~%!$&'()*+,;=:@/?#]*$/;

export interface Validated {
  map: SiteMap;
  /** What an agent is given: at most 8 KB. */
  text: string;
  warnings: string[];
}

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;
const quoted = (text: string): string => `"${scrubLine(text.replace(/^- /, ''), 70)}"`;

function parse<Schema extends z.ZodType>(schema: Schema, input: unknown, what: string): z.output<Schema> {
  let json: string;
  try {
    json = JSON.stringify(input) ?? '';
  } catch {
    throw new SiteMapError('invalid_map', `The ${what} is not plain data.`, 'Give what JSON can hold.');
  }
  if (bytesOf(json) > MAP_LIMITS.inputBytes)
    throw new SiteMapError('too_large', `The ${what} is over ${MAP_LIMITS.inputBytes / 1024} KB.`, 'Shorten it.');
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => scrubLine(`${path.join('.') || what}: ${message}`, 160));
  throw new SiteMapError('invalid_map', `${issues.join('; ')}.`, 'Correct those fields.');
}

function scrub(given: SiteMap, warnings: string[]): SiteMap {
  function first<Part>(section: keyof typeof MOST, parts: Part[]): Part[] {
    if (parts.length > MOST[section])
      warnings.push(`Only the first ${MOST[section]} of ${parts.length} ${section} were kept.`);
    return parts.slice(0, MOST[section]);
  }
  function isPath(path: string): boolean {
    const isGood = path.length <= MAP_LIMITS.pathChars && PATH.test(path);
    if (!isGood) warnings.push(`Dropped, since it is not a path on ${given.origin}: ${quoted(path)}`);
    return isGood;
  }
  function isSelector(selector: string): boolean {
    const isGood =
      selector.length <= CHARS.selector && SELECTOR.test(selector) && scrubLine(selector, CHARS.selector) === selector;
    if (!isGood) warnings.push(`Dropped, since it is not a simple CSS selector: ${quoted(selector)}`);
    return isGood;
  }
  const onOrigin = <Part extends { path: string }>(section: keyof typeof MOST, parts: Part[]): Part[] =>
    first(section, parts).filter(({ path }) => isPath(path));
  const optional = <Key extends string>(key: Key, text: string | undefined, chars: number): { [K in Key]?: string } => {
    const line = scrubLine(text ?? '', chars);
    return line ? ({ [key]: line } as { [K in Key]: string }) : {};
  };
  const names = (all: string[]): string[] =>
    first('names', all)
      .map((name) => scrubLine(name, CHARS.name))
      .filter(Boolean);

  return {
    format: 1,
    origin: given.origin,
    ...optional('summary', given.summary, CHARS.summary),
    gaps: [...new Set(given.gaps)],
    searches: onOrigin('searches', given.searches),
    pages: onOrigin('pages', given.pages).map(({ path, title, purpose, landmarks }) => ({
      path,
      title: scrubLine(title, CHARS.title),
      ...optional('purpose', purpose, CHARS.purpose),
      landmarks: [...new Set(landmarks)],
    })),
    routes: onOrigin('routes', given.routes).map(({ path, label }) => ({
      path,
      ...optional('label', label, CHARS.purpose),
    })),
    ...(given.work && { work: first('work', [...new Set(given.work)]) }),
    forms: first('forms', given.forms).map((form) => ({ ...form, fields: names(form.fields) })),
    controls: first('controls', given.controls).map(({ page, names: all }) => ({ page, names: names(all) })),
    landmarks: first('landmarks', given.landmarks)
      .filter(({ selector }) => isSelector(selector))
      .map(({ name, selector }) => ({ name: scrubLine(name, CHARS.name), selector })),
    links: first('links', given.links),
    quirks: first('quirks', given.quirks)
      .map((quirk) => scrubLine(quirk, CHARS.quirk))
      .filter(Boolean),
    ...optional('researched', given.researched, CHARS.researched),
  };
}

/**
 * Makes any map safe to show and to store, and says what that cost. `isRejected` is asked about each line of its text.
 * It throws a `SiteMapError` only for a wrong shape, a wrong origin or over 256 KB.
 */
export function validateMap(input: unknown, { isRejected }: { isRejected?(line: string): boolean } = {}): Validated {
  const given = parse(siteMapSchema, input, 'map');
  if (!/^https?:/.test(given.origin) || !URL.canParse(given.origin) || new URL(given.origin).origin !== given.origin)
    throw new SiteMapError(
      'invalid_map',
      `${quoted(given.origin)} is not an origin.`,
      'Give one such as https://example.com.',
    );
  const warnings: string[] = [];
  let map = withoutLines(scrub(given, warnings), []);

  const isLocal = localTest(map);
  const unwanted = claimsOf(map).filter(({ section, line, part }) => {
    const holdsSecret = findSecrets(line).length + findSecrets(JSON.stringify(part)).length > 0;
    if (holdsSecret) warnings.push(`Dropped one of the ${section}, since it reads as holding a secret.`);
    else if (isLocal(line)) warnings.push(`Dropped one of the ${section}, since it holds a local path or a picture.`);
    else if (isRejected?.(line)) warnings.push(`Dropped, since it was rejected before: ${quoted(line)}`);
    else return false;
    return true;
  });
  map = withoutLines(
    map,
    unwanted.map(({ line }) => line),
  );

  for (const section of SHED_ORDER) {
    for (const { line } of claimsOf(map)
      .filter((claim) => claim.section === section)
      .reverse()) {
      if (bytesOf(renderMap(map)) <= MAP_LIMITS.textBytes) break;
      map = withoutLines(map, [line]);
      warnings.push(`Left out of ${section}, to fit ${MAP_LIMITS.textBytes / 1024} KB: ${quoted(line)}`);
    }
  }
  for (const { line } of claimsOf(map))
    if (findInstructions(line).length > 0) warnings.push(`Reads like an instruction to the agent: ${quoted(line)}`);
  return { map, text: renderMap(map), warnings };
}

/** Adds an agent's report to a map, which must then be validated. It can describe pages, and never add one. */
export function applyReport(
  map: SiteMap,
  input: unknown,
  { namesRecord }: { namesRecord?(text: string): boolean } = {},
): { map: SiteMap; warnings: string[] } {
  const given = parse(reportSchema, input, 'report');
  let personal = 0;
  function isStructure(text: string | undefined): boolean {
    if (!text || !namesRecord?.(text.slice(0, 2 * CHARS.summary))) return true;
    personal++;
    return false;
  }
  const summary = isStructure(given.summary) ? given.summary : undefined;
  const purposes = given.purposes.slice(0, MOST.pages + MOST.routes).filter(({ purpose }) => isStructure(purpose));
  const quirks = given.quirks.slice(0, MOST.quirks).filter(isStructure);
  const purposeOf = (path: string): string | undefined => purposes.find((each) => each.path === path)?.purpose;
  const known = new Set([...map.pages, ...map.routes].map(({ path }) => path));
  const strays = purposes.filter(({ path }) => !known.has(path));
  const clip = (text: string | undefined): string | undefined => text && scrubLine(text, CHARS.summary);
  return {
    map: {
      ...map,
      summary: clip(summary) ?? map.summary,
      pages: map.pages.map((page) => ({ ...page, purpose: clip(purposeOf(page.path)) ?? page.purpose })),
      routes: map.routes.map((route) => ({ ...route, label: clip(purposeOf(route.path)) ?? route.label })),
      quirks: [...map.quirks, ...quirks.map((quirk) => scrubLine(quirk, CHARS.quirk))],
    },
    warnings: [
      ...strays
        .slice(0, MOST.pages)
        .map(({ path }) => `Dropped a purpose for a page that is not in the map: ${quoted(path)}`),
      ...(given.quirks.length > MOST.quirks
        ? [`Only the first ${MOST.quirks} of ${given.quirks.length} quirks were kept.`]
        : []),
      ...(personal > 0 ? [`Dropped ${personal} of the report's texts for naming a record or a person.`] : []),
    ],
  };
}
