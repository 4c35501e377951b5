import { SiteMapError } from '../errors.js';
import { MAP_LIMITS } from '../limits.js';
import type { Gap, SiteMap } from '../map/schema.js';
import { rationed, readRobots } from '../sources/robots.js';
import { readSeeds } from '../sources/seeds.js';
import { onOrigin } from '../sources/text.js';
import type { Driver, Refusal, Survey, Visit } from '../survey.js';
import { withoutAnchor } from './address.js';
import { describeSite } from './describe.js';
import { Frontier } from './frontier.js';
import { recordTest, structureTest } from './privacy.js';
import { SIDE_ISSUE } from './rank.js';
import { labelChangesState, urlChangesState, urlMayAct } from './safety.js';
import { isSignInAddress, isSignInPage } from './sign-in.js';

const FAILURES_IN_A_ROW = 5;
/** A sitemap is as far as a page that the first one links to. */
const SEED_DISTANCE = 1;

export interface CrawlOptions {
  url: string;
  pages?: number;
  screenshots?: number;
  minutes?: number;
  ignoreRobots?: boolean;
  signal?: AbortSignal;
  /** Called before each page is opened. */
  onProgress?(progress: { done: number; template: string }): void;
  now?: () => number;
}

export interface Crawled {
  /** Not yet validated. */
  map: SiteMap;
  /** The pages that were read. Their addresses and pictures can be personal, so they are no part of the map. */
  samples: { url: string; template: string; screenshot?: string }[];
  warnings: string[];
  /** The templates in the main menu that robots.txt disallows, unless the first page offers to sign in. */
  hiddenByRobots?: string[];
  /** Why an address must not be opened, for whoever looks further under the same rules. */
  objectionTo(url: string): string | undefined;
  /** Whether a text repeats the name of a record that the crawl saw, such as a person or a subject. */
  namesRecord(text: string): boolean;
}

const REFUSALS: Record<Refusal, string> = {
  other_origin: 'leads to another origin',
  changes_state: 'leads to an address that may change something',
  not_a_page: 'is a file, not a page',
  redirect_loop: 'redirects without end',
  failed: 'did not load',
};
const SLOW_RULES = "The site's robots.txt takes too long to apply, so addresses not yet judged count as disallowed.";
const OTHER_START = 'Opening the address that you gave may change something, so the map starts from the front page.';
const SIGN_IN = 'Sign in to it in the browser that Sitelore uses, then map it again.';

function whyNoStart(visit: Visit, origin: string): SiteMapError {
  if ('survey' in visit) {
    const { survey, status } = visit;
    if (!onOrigin(survey.url, origin)) return whyNoStart({ refusal: 'other_origin' }, origin);
    if (status < 400 && !survey.asksToSignIn && !isSignInPage(survey))
      return new SiteMapError(
        'robots',
        "The first page leads to one that the site's robots.txt disallows.",
        'You can override that for this site.',
      );
    return status < 400 || survey.asksToSignIn || status === 401 || status === 403
      ? new SiteMapError('sign_in', 'The site shows only its sign-in page.', SIGN_IN)
      : new SiteMapError('unreachable', `The first page answered with status ${status}.`, 'Check the address.');
  }
  const other = visit.leadsTo && URL.canParse(visit.leadsTo) ? new URL(visit.leadsTo).origin : undefined;
  return visit.refusal === 'other_origin' && other
    ? new SiteMapError(
        'unreachable',
        `The first page leads to ${other}, and a map stays on one origin.`,
        'If that is its sign-in, sign in first. If it is the site, map that address.',
      )
    : new SiteMapError('unreachable', `The first page ${REFUSALS[visit.refusal]}.`, 'Check the address.');
}

/** robots.txt speaks to search engines, which never see an app signed in. Only the person can say that it is not for us. */
function hiddenByRobots(first: Survey | undefined, frontier: Frontier, allows: (url: string) => boolean): string[] {
  const links = first?.links.filter(({ url }) => onOrigin(url, new URL(first.url).origin)) ?? [];
  if (links.some(({ url }) => isSignInAddress(url))) return [];
  const hidden = links.filter(
    ({ url, label, place, cue, acts }) =>
      place === 'menu' && cue !== 'aside' && !acts && !allows(url) && !labelChangesState(label) && !urlMayAct(url),
  );
  return [...new Set(hidden.map(({ url }) => frontier.templates.of(url)))];
}

const within = (asked: number | undefined, { usual, most }: { usual: number; most: number }): number =>
  Math.min(asked ?? usual, most);

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
  });
}

/** Samples each kind of page of one origin. It rejects only if not even the first page can be read. */
export async function crawl(driver: Driver, options: CrawlOptions): Promise<Crawled> {
  const { signal, now = Date.now } = options;
  const { origin, href: given } = new URL(options.url);
  const maxPages = within(options.pages, MAP_LIMITS.pages);
  const deadline = now() + within(options.minutes, MAP_LIMITS.minutes) * 60_000;
  if (urlChangesState(given))
    throw new SiteMapError(
      'unreachable',
      'Opening that address may change something.',
      `Start from ${origin}/ instead.`,
    );
  const start = urlMayAct(given) ? `${origin}/` : given;

  const robotsFile = await driver.fetch(`${origin}/robots.txt`, MAP_LIMITS.robotsBytes);
  if (robotsFile.status === 0 && !options.ignoreRobots)
    throw new SiteMapError(
      'unreachable',
      `${origin} did not answer a request for its robots.txt.`,
      'Check the address, and that the site is up.',
    );
  const published = readRobots(origin, robotsFile);
  const warnings = start === given ? [] : [OTHER_START];
  const robots = options.ignoreRobots
    ? { ...published, allows: () => true, delayMs: 0 }
    : rationed(published, () => warnings.push(SLOW_RULES));
  if (!robots.allows(start)) {
    const why =
      robotsFile.status >= 500
        ? 'fails to load, which disallows everything'
        : `disallows ${robots.allows(`${origin}/`) ? 'that page' : 'everything'}`;
    throw new SiteMapError('robots', `The site's robots.txt ${why}.`, 'You can override that for this site.');
  }

  const gaps = new Set<Gap>();
  const frontier = new Frontier(origin, (url) => {
    const isAllowed = robots.allows(url);
    if (!isAllowed) gaps.add('robots');
    return isAllowed;
  });
  const read: { survey: Survey; screenshot?: string }[] = [];
  const dead = new Set<string>();

  async function open(url: string, distance: number): Promise<{ visit: Visit; isRead: boolean }> {
    signal?.throwIfAborted();
    options.onProgress?.({ done: read.length, template: frontier.templates.of(url) });
    frontier.markTried(url);
    const visit = await driver.visit(url, {
      screenshot: read.length < within(options.screenshots, MAP_LIMITS.screenshots),
    });
    if (!('survey' in visit)) {
      dead.add(url);
      warnings.push(`${frontier.templates.of(url)} ${REFUSALS[visit.refusal]}, so it was left out.`);
      return { visit, isRead: false };
    }
    const { survey, status, blockedWrites, screenshot } = visit;
    const wasMoved = withoutAnchor(survey.url) !== withoutAnchor(url);
    const asksToSignIn = survey.asksToSignIn || (isSignInAddress(survey.url) && !isSignInAddress(url));
    const isWall = status === 401 || status === 403 || (asksToSignIn && wasMoved);
    if (isWall) gaps.add('sign_in');
    else if (status === 429) gaps.add('rate_limit');
    else if (status >= 400) dead.add(url);
    if (isWall || status >= 400 || !onOrigin(survey.url, origin) || !robots.allows(survey.url))
      return { visit, isRead: false };
    if (blockedWrites > 0) gaps.add('reads_by_post');
    frontier.markTried(survey.url);
    frontier.views.noteRead(survey.url, survey.links);
    frontier.start ??= survey.url;
    frontier.add([{ url: survey.url, label: '', place: 'body' }, ...survey.links], distance, survey.url);
    const { of } = frontier.templates;
    if (!read.some((page) => of(page.survey.url) === of(survey.url))) read.push({ survey, screenshot });
    return { visit, isRead: true };
  }

  const seedsDue = now() + MAP_LIMITS.requestMs;
  const seeds = await readSeeds(driver, origin, robots, () => now() > seedsDue || signal?.aborted === true);
  const first = await open(start, 0);
  if (!first.isRead) throw whyNoStart(first.visit, origin);
  if ('survey' in first.visit && isSignInPage(first.visit.survey)) {
    const here = frontier.templates.of(first.visit.survey.url);
    if (frontier.kinds().every(({ template }) => template === here || SIDE_ISSUE.test(template)))
      throw whyNoStart(first.visit, origin);
    gaps.add('sign_in');
  }
  frontier.add([{ url: `${origin}/`, label: '', place: 'body' }, ...seeds.links], SEED_DISTANCE);
  for (const { url } of seeds.links) frontier.views.notePublished(url);

  for (
    let tries = 1, failures = 0;
    read.length < maxPages && tries < 2 * maxPages && !gaps.has('rate_limit');
    tries++
  ) {
    const kind = frontier.next();
    if (!kind) break;
    if (now() >= deadline || failures >= FAILURES_IN_A_ROW) {
      gaps.add(failures >= FAILURES_IN_A_ROW ? 'failures' : 'time');
      break;
    }
    if (robots.delayMs > 0) await pause(robots.delayMs, signal);
    failures = (await open(kind.sample, kind.distance)).isRead ? 0 : failures + 1;
  }

  const surveys = read.map(({ survey }) => survey);
  const kinds = frontier.ranked().filter(({ sample }) => !dead.has(sample));
  const isStructure = structureTest(surveys, frontier.kinds(), frontier.templates);
  return {
    map: { ...describeSite(origin, surveys, kinds, frontier.templates, isStructure), gaps: [...gaps] },
    samples: read.map(({ survey: { url }, screenshot }) => ({ url, template: frontier.templates.of(url), screenshot })),
    warnings: [...seeds.warnings, ...warnings],
    hiddenByRobots: hiddenByRobots(surveys[0], frontier, robots.allows),
    namesRecord: recordTest(frontier.kinds()),
    objectionTo(address) {
      const url = onOrigin(address, origin);
      if (!url) return `it is not on ${origin}`;
      if (!frontier.shows(url)) return 'opening it may change something';
      return robots.allows(url) ? undefined : "the site's robots.txt disallows it";
    },
  };
}
