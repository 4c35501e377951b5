// A site's menus in a brief: what is new in them is listed, and the rest is folded into one line.
import type { PageRequest } from '@sitelore/protocol/page';
import { attr, closest } from '../dom.js';
import { CLOCK_LIKE } from '../refs/context.js';
import { elementOf, isField, type Menu } from './regions.js';
import { lineLength } from './render.js';
import type { Item } from './writer.js';

/** For each menu, a number for each of its lines. */
export type MenuPrints = NonNullable<PageRequest<'snapshot'>['menus']>;

const MAX_MENUS = 20;
const FEW_LINES = 6;
const SPEAKS = '[role=alert],[role=status],[aria-live]:not([aria-live=off]),output';

/** A page may well give the same notice twice running, and it is news each time. */
export const isNotice = (item: Item): boolean =>
  item.role === 'alert' ||
  item.role === 'status' ||
  (item.role === 'text' && closest(elementOf(item), SPEAKS) !== null);

const standsAlone = ({ kind, role, name, value }: Item): boolean =>
  Boolean(value) || (kind !== 'container' && role !== 'row' && (role !== 'generic' || Boolean(name)));

const isSentence = ({ role, value = '' }: Item): boolean => role === 'text' && /\p{L}.* .* .*[.!。]$/u.test(value);

function printOf({ role, name, value = '', states = [], element }: Item, { isMinor, isInMain, items }: Menu): number {
  const words = isMinor && CLOCK_LIKE.test(value) ? value.replace(/\d+/g, '') : value;
  // A pager or a few tools, such as "Edit this page", are new when they lead elsewhere. A site's header is not.
  const servesThePage = !isMinor && (isInMain || items.length <= FEW_LINES);
  const href =
    servesThePage && element instanceof HTMLAnchorElement && !attr(element, 'href')?.startsWith('#')
      ? element.href
      : '';
  let hash = 0;
  for (const sign of [role, name, words, states, href].join('\n'))
    hash = (Math.imul(hash, 31) + (sign.codePointAt(0) ?? 0)) | 0;
  return hash;
}

interface Judged {
  menu: Menu;
  prints: number[];
  /** The previous page had this menu, more or less. */
  isKnown: boolean;
  /** The lines to list, if there is room. */
  news: Item[];
}

function judge(menu: Menu, before: MenuPrints): Judged {
  const { items, isMinor } = menu;
  const prints = items.map((item) => printOf(item, menu));
  const own = new Set(prints);
  const shared = (other: number[]): number => other.filter((print) => own.has(print)).length;
  const [closestMatch = []] = before.toSorted((a, b) => shared(b) - shared(a));
  const isKnown = shared(closestMatch) * 2 >= Math.min(prints.length, closestMatch.length) && closestMatch.length > 0;
  if (!isKnown) return { menu, prints, isKnown, news: isMinor ? items.filter(isNotice) : items };
  // Each line is used up once, since two badges may show the same count.
  const left = [...closestMatch];
  const isNew = prints.map((print) => left.indexOf(print) < 0 || left.splice(left.indexOf(print), 1).length === 0);
  // What has gone shows only in the whole.
  if (left.length > isNew.filter(Boolean).length) return { menu, prints, isKnown, news: items };
  const isBareCount = (at: number): boolean =>
    Boolean(isNew[at]) && !/\p{L}/u.test(`${items[at]?.name ?? ''}${items[at]?.value ?? ''}`);
  // A form may give the same answer twice running, as to a wrong password.
  const hasForm = items.some((item) => isField(item) && closest(elementOf(item), '[method=post i] *,[type=password]'));
  const mayBeAnswer = (item: Item): boolean => (hasForm && item.role === 'text') || (!isMinor && isSentence(item));
  const news = items.filter((item, at) => isNew[at] || isBareCount(at + 1) || isNotice(item) || mayBeAnswer(item));
  return { menu, prints, isKnown, news };
}

export interface FoldedMenus {
  shown: Set<Item>;
  /** The menus of which something is left out. */
  folded: Menu[];
  /** All that is left out was on the previous page too. */
  areAsBefore: boolean;
  prints: MenuPrints;
}

/** `room` is for menus that are new. What has changed in a known one has as much again. */
export function foldMenus(menus: Menu[], before: MenuPrints, room: number): FoldedMenus {
  const judged: Judged[] = [];
  for (const menu of menus) {
    const each = judge(menu, before);
    // The same bar often stands above a page and below it.
    const isEcho = judged.some(({ prints }) => prints.join() === each.prints.join());
    judged.push(isEcho ? { ...each, isKnown: true, news: [] } : each);
  }
  const shown = new Set<Item>();
  const list = (items: Item[]): void => {
    let left = room;
    // A line that only holds others comes with them.
    for (const item of new Set(items.filter(standsAlone))) {
      left -= lineLength(item, item.element !== undefined);
      if (left < 0) return;
      shown.add(item);
    }
  };
  list(judged.flatMap(({ isKnown, news }) => (isKnown ? news : [])));
  // A short menu is more often the one with "Sign in", and a search box is a way to everything.
  const fresh = judged
    .flatMap(({ isKnown, news }) => (isKnown ? [] : [news]))
    .sort((a, b) => a.length - b.length)
    .flat();
  list([...fresh.filter((item) => isNotice(item) || isSentence(item) || isField(item)), ...fresh]);
  const folded = judged.filter(({ menu }) => menu.items.some((item) => standsAlone(item) && !shown.has(item)));
  return {
    shown,
    folded: folded.map(({ menu }) => menu),
    areAsBefore:
      before.length > 0 &&
      folded.every(({ isKnown, news }) => isKnown && news.filter(standsAlone).every((item) => shown.has(item))),
    prints: judged.slice(0, MAX_MENUS).map(({ prints }) => prints),
  };
}
