// Which control leads to a list's next rows.
import { closest, contains, lineage, pairsOf, rectOf, textOf } from '../dom.js';
import { CURRENT, nextPageAmong, pagers } from '../replay/ways.js';
import { isShown } from '../visibility.js';
import type { List, Row } from './list.js';

function distance(a: Element, b: Element): number {
  const [one, other] = [rectOf(a), rectOf(b)];
  const gaps = [one.top - other.bottom, other.top - one.bottom, one.left - other.right, other.left - one.right];
  return gaps.reduce((sum, gap) => sum + Math.max(0, gap), 0);
}

/** The page number in an address, and all the rest of it. */
function pageIn({ origin, pathname, search }: Pick<URL, 'origin' | 'pathname' | 'search'>): {
  page: number;
  rest: string;
} {
  const pairs = pairsOf(new URLSearchParams(search));
  const numbered = pairs.find(([name, value]) => /^paged?$/i.test(name) && /^\d+$/.test(value));
  const [, path = pathname, inPath] = /^(.*)\/page\/(\d+)\/?$/.exec(pathname) ?? [];
  const others = pairs.filter((pair) => pair !== numbered).sort();
  return {
    page: Number(numbered?.[1] ?? inPath ?? 1),
    rest: `${origin}${path.replace(/\/$/, '')} ${others.join('&')}`,
  };
}

/** In any language, the address of this page with a number one higher is the next page. */
function linksToNextNumber(): Element[] {
  const here = pageIn(location);
  return [...document.querySelectorAll('a[href*="page" i]')].filter((link) => {
    const there = link instanceof HTMLAnchorElement ? pageIn(link) : undefined;
    return there?.rest === here.rest && there.page === here.page + 1 && isShown(link);
  });
}

/** A row's own "Show more" is no pager of the list, nor is one that stands nearer to a `rival`. */
export function pagerOf(
  list: List,
  rows: Row[],
  rivals: () => List[],
): { next: Element | undefined; hasEarlier: boolean } {
  const parts = new Set(rows.flatMap((row) => row.parts));
  let others: List[] | undefined;
  const stepsTo = (control: Element, { element }: List): number =>
    [...lineage(control)].findIndex((box) => contains(box, element));
  const isRivals = (control: Element, rival: List): boolean => {
    // A pager's own links are a run of like elements too.
    if (contains(rival.element, control) && !rival.hasHeader) return false;
    const [theirs, ours] = [stepsTo(control, rival), stepsTo(control, list)];
    return theirs < ours || (theirs === ours && distance(control, rival.element) < distance(control, list.element));
  };
  const isOurs = (control: Element): boolean => {
    if ([...lineage(control)].some((box) => parts.has(box))) return false;
    others ??= rivals();
    return !others.some((rival) => isRivals(control, rival));
  };
  const own = pagers().filter(isOurs);
  const leadsBack = (control: Element): boolean => {
    const current = closest(control, CURRENT);
    return textOf(control).trim() === '1' && !(current && textOf(current).trim() === '1');
  };
  return {
    next: nextPageAmong(own) ?? linksToNextNumber().find(isOurs),
    hasEarlier: pageIn(location).page > 1 || own.some(leadsBack),
  };
}
