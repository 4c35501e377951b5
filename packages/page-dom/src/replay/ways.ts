// Ways to more of a page, for a target that it does not show.
import { type Fingerprint, isKey, labelsOf, plain, type Way } from '@sitelore/recorder';
import { allRoots, attr, closest, findAllIn, findIn, isElement, lineage, matches, parentOf, textOf } from '../dom.js';
import { submits } from '../effect/activation.js';
import { RECORD } from '../refs/context.js';
import { CONTROL_SELECTOR } from '../role.js';
import { isDisabled } from '../state.js';
import { collapse } from '../text.js';
import { isShown } from '../visibility.js';
import { LABELS } from './labels.js';
import { Surroundings } from './surroundings.js';

const PRESSABLE = 'a[href],button,[role=button],[role=link]';
export const PAGER = '[class*=pagin i],[class*=pager i],[class*=paging i],[class~=pages],[aria-label*=pagin i]';
export const CURRENT =
  '[aria-current]:not([aria-current=false]),[aria-selected=true],.active,.current,.selected,.this-page';
const ONWARD = /^(?:[›>→»]|next(?: page)?\W*)$/i;
const LAST = /^(?:last(?: page)?\W*|»|>>|>\|)$/i;
const MORE = /^(?:load|show|view|see) more\b/i;
const MAX_LOOKED_AT = 3_000;

const all = (selector: string): Element[] =>
  allRoots()
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .slice(0, MAX_LOOKED_AT);
const labelOf = (element: Element): string => attr(element, 'aria-label') ?? collapse(textOf(element).slice(0, 200));
const isUsable = (element: Element): boolean =>
  element.checkVisibility() && isShown(element) && !isDisabled(element) && !closest(element, '.disabled');
const isOnward = (element: Element): boolean =>
  matches(element, '[rel~=next]') || ONWARD.test(labelOf(element)) || /next/i.test(`${attr(element, 'class')}`);
const numberOf = (node: Node | undefined): number => Number((node && textOf(node).trim()) || Number.NaN);

/** A wizard has Previous and Next too, but no Last. */
const standsByLast = (element: Element): boolean =>
  findAllIn(parentOf(element) ?? element, ':scope>*').some((other) => other !== element && LAST.test(labelOf(other)));

/** What stands before or after it, looking out of a list item. */
function neighbourOf(link: Element, side: 'previousSibling' | 'nextSibling'): Node | undefined {
  for (const start of [link, parentOf(link)])
    for (let node = start?.[side]; node; node = node[side]) if (textOf(node).trim()) return node;
  return undefined;
}

const showsThisList = (link: Element): boolean =>
  link instanceof HTMLAnchorElement && link.pathname === location.pathname && link.search !== '';

/** Numbers in a line, each one more than the last, that lead to this same list. */
function isNumbered(link: Element): boolean {
  const [before, after] = [neighbourOf(link, 'previousSibling'), neighbourOf(link, 'nextSibling')];
  const isInLine = numberOf(before) === numberOf(link) - 1 || numberOf(after) === numberOf(link) + 1;
  return isInLine && showsThisList(link) && !closest(link, 'td');
}

export function isPager(element: Element): boolean {
  if (!matches(element, PRESSABLE) || labelOf(element).length > 40) return false;
  const isTurn = isOnward(element) || numberOf(element) > 0;
  const isInPager = (): boolean =>
    matches(element, '[rel~=next],[rel~=prev]') ||
    closest(element, PAGER) !== null ||
    standsByLast(element) ||
    (ONWARD.test(labelOf(element)) && showsThisList(element)) ||
    isNumbered(element);
  return MORE.test(labelOf(element)) || (isTurn && isInPager());
}

/** In a pager, the page on show is marked, or is the one number that is no link. */
function followsCurrent(link: Element): boolean {
  const before = neighbourOf(link, 'previousSibling');
  if (!before || numberOf(before) !== numberOf(link) - 1) return false;
  const parts = isElement(before) ? [before, ...findAllIn(before, '*')] : [];
  return parts.some((part) => matches(part, CURRENT)) || !parts.some((part) => matches(part, PRESSABLE));
}

/** It changes as the list does. */
const stateOf = (box: Element): string => {
  const text = textOf(box);
  return `${location.href} ${text.length} ${[...text].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 1e9, 0)}`;
};

/** A long list has more links than are looked at, and its pager comes after them. */
export function pagers(): Element[] {
  const found = allRoots().flatMap((root) => [...root.querySelectorAll(PRESSABLE)]);
  const ends = new Set([...found.slice(0, MAX_LOOKED_AT), ...found.slice(-MAX_LOOKED_AT)]);
  return [...ends].filter((each) => isPager(each) && isUsable(each));
}

export const nextPageAmong = (offered: Element[]): Element | undefined =>
  offered.find(followsCurrent) ?? offered.find(isOnward) ?? offered.find((each) => MORE.test(labelOf(each)));

function pages(): Way<Element>[] {
  const element = nextPageAmong(pagers());
  if (!element) return [];
  if (submits(element)) return [{ kind: 'form', element, mark: stateOf(document.body) }];
  const href = attr(element, 'href');
  return [{ kind: 'page', element, mark: href && !/^(?:#|javascript)/.test(href) ? href : stateOf(document.body) }];
}

/** Tabs, and links that show the same list in another state, one of which is marked as on show. */
function tabs(): Way<Element>[] {
  const isView = (link: Element): boolean => showsThisList(link) && !isPager(link);
  const isTab = (element: Element): boolean => {
    if (matches(element, '[role=tab]')) return true;
    const siblings = findAllIn(parentOf(element) ?? element, ':scope>a[href]');
    return isView(element) && siblings.length <= 5 && siblings.some((each) => isView(each) && matches(each, CURRENT));
  };
  const offered = all('[role=tab],a[href]').filter((each) => isTab(each) && !matches(each, CURRENT) && isUsable(each));
  return offered.map((element) => ({ kind: 'tab', element, mark: `tab ${labelOf(element).replace(/\d+/g, '')}` }));
}

function scrolls(): Way<Element>[] {
  const hasMore = (box: Element): boolean => box.scrollHeight - box.scrollTop - box.clientHeight > 4;
  const boxes = all('div,ul,ol,section,main,tbody').filter(
    (box) => hasMore(box) && /auto|scroll/.test(getComputedStyle(box).overflowY) && isShown(box),
  );
  const ways = boxes.map(
    (element): Way<Element> => ({ kind: 'scroll', element, mark: `${element.scrollTop} ${stateOf(element)}` }),
  );
  // A page that draws all of its list has nothing more to show until its end is reached.
  const root = document.scrollingElement;
  if (root && hasMore(root)) root.scrollTo({ top: root.scrollHeight, behavior: 'instant' });
  return ways;
}

/** What shows the target, if that is in the page but hidden. */
function openers(wanted: Fingerprint): Way<Element>[] {
  const labels = labelsOf(wanted);
  const surroundings = new Surroundings();
  const isOfItsRow = (element: Element): boolean =>
    (wanted.key ?? []).every((key) => surroundings.wordsOf(element).some((text) => isKey(key, text, wanted.described)));
  const hidden = all(CONTROL_SELECTOR).filter(
    (each) =>
      [textOf(each).slice(0, 200), ...LABELS.map((name) => attr(each, name) ?? '')].some((text) =>
        labels.includes(plain(text)),
      ) &&
      !(each.checkVisibility() && isShown(each)) &&
      isOfItsRow(each),
  );
  return hidden.slice(0, 3).flatMap((each, at): Way<Element> | Way<Element>[] => {
    const holder = [...lineage(each)].find((box) => box.checkVisibility() && isShown(box));
    if (!holder || matches(holder, 'body,html,main,form')) return [];
    const [summary] = findAllIn(holder, ':scope>summary');
    if (summary) return { kind: 'open', element: summary, mark: `open ${at} ${location.href}` };
    return {
      kind: 'hover',
      element:
        findAllIn(holder, CONTROL_SELECTOR).find((other) => !matches(holder, RECORD) && isShown(other)) ?? holder,
      mark: `hover ${at} ${location.href}`,
    };
  });
}

/** A row may draw its buttons only under the pointer. */
function rows({ key = [], name = '', described }: Fingerprint): Way<Element>[] {
  const isItsText = (text: string): boolean =>
    key.length > 0
      ? key.some((each) => isKey(each, text, described))
      : text.length > 3 && plain(name) !== plain(text) && isKey(text, name, true);
  const found = all('tr,[role=row],li,article').filter(
    (row) =>
      !findIn(row, 'tr,li') &&
      [row, ...findAllIn(row, '*').slice(0, 200)].some((part) => isItsText(textOf(part).slice(0, 200).trim())),
  );
  return found
    .filter(isShown)
    .slice(0, 2)
    .map((element, at) => ({ kind: 'hover', element, mark: `row ${at} ${location.href}` }));
}

/** The nearest first. */
export const waysTo = (wanted: Fingerprint): Way<Element>[] => [
  ...openers(wanted),
  ...rows(wanted),
  ...pages(),
  ...scrolls(),
  ...tabs(),
];
