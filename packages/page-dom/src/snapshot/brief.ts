// The short look that comes with reaching a page: its own content first, then what is new in the menus around it.
import { CELL, headerOf } from '../cells.js';
import { closest, matches, rectOf } from '../dom.js';
import { clip, cutPoint } from '../text.js';
import { abridge, isTitleRow } from './abridge.js';
import { reindent } from './diff.js';
import { foldMenus, isNotice, type MenuPrints } from './menus.js';
import { elementOf, isField, Regions } from './regions.js';
import { lineLength } from './render.js';
import type { Item } from './writer.js';

/** Shares of the budget. A form may take as much again as the whole of it. */
const SHARE = { verbatim: 0.7, content: 0.65, wholeForm: 1.4, aboveContent: 0.2, menus: 0.35, value: 0.25 };
const TEXT_CHARS = 90;
const NOTICE_CHARS = 300;
/** With its titles. */
const FIRST_ROWS = 4;
const ROW_LINES = 12;
const FORM_FIELDS = 4;

export interface Brief {
  items: Item[];
  /** Some of the content is left out or shortened. */
  isPartial: boolean;
  /** Some of it is left out. */
  isCut: boolean;
  main: Element;
  menus: Element[];
  /** The menus that its `menus` line stands for, and the one of them that lends it a ref. */
  fold: { handle: Element; menus: Element[] } | undefined;
  prints: MenuPrints;
}

const lengthOf = (items: Item[]): number =>
  items.reduce((sum, item) => sum + lineLength(item, item.element !== undefined), 0);

export const isShort = (items: Item[], maxChars: number): boolean => lengthOf(items) <= maxChars * SHARE.verbatim;

function shortened(item: Item, maxChars: number, isNews: boolean): Item {
  const { value, kind, role, states = [] } = item;
  if (!value || value.length <= TEXT_CHARS) return item;
  if (kind !== 'control' || role === 'row')
    return { ...item, value: clip(value, isNews || role === 'row' || isNotice(item) ? NOTICE_CHARS : TEXT_CHARS) };
  const max = maxChars * SHARE.value;
  if (value.length <= max) return item;
  const isMarked = states.some((state) => /^(clipped|partial)/.test(state));
  return {
    ...item,
    value: value.slice(0, cutPoint(value, max)),
    states: isMarked ? states : [...states, `clipped from ${value.length} chars`],
  };
}

/** A field of a form, but not one of those that each row of a list has. */
function isFormField(item: Item): boolean {
  const element = elementOf(item);
  if (!isField(item) || !element || !(matches(element, 'input,select,textarea') || closest(element, 'form')))
    return false;
  const cell = closest(element, CELL);
  return !cell || !headerOf(cell);
}

const formOf = (item: Item): Element | null => closest(elementOf(item), 'form');

/** The fields among these lines, with their choices, and the buttons of the forms that have any field. */
function formLinesOf(items: Item[]): Set<Item> {
  const forms = new Set<Element | null>(items.filter(isField).flatMap((item) => formOf(item) ?? []));
  const sends = (item: Item): boolean =>
    item.role === 'button' && forms.has(formOf(item)) && !closest(elementOf(item), '[role=row],thead~tbody');
  return new Set(
    items.filter((item, at) => isFormField(item.role === 'options' ? (items[at - 1] ?? item) : item) || sends(item)),
  );
}

const isRow = ({ role }: Item): boolean => role === 'row';

function linesUnder(parent: Item, following: Item[]): Item[] {
  const end = following.findIndex(({ depth }) => depth <= parent.depth);
  return end < 0 ? following : following.slice(0, end);
}

/** The titles and first rows of the first table that has titles. */
function firstRowsOf(items: Item[]): Set<Item> {
  const start = items.findIndex(isTitleRow);
  const rows = start < 0 ? [] : items.slice(start).filter(isRow).slice(0, FIRST_ROWS);
  return new Set(rows.flatMap((row) => [row, ...linesUnder(row, items.slice(items.indexOf(row) + 1))]));
}

/** These lines and those that they stand under. */
function withParents(all: Item[], chosen: Set<Item>, isWanted = (_: Item): boolean => true): Item[] {
  const parents: Item[] = [];
  const kept = new Set<Item>();
  for (const item of all) {
    while ((parents.at(-1)?.depth ?? -1) >= item.depth) parents.pop();
    parents.push(item);
    if (chosen.has(item)) for (const each of parents) if (chosen.has(each) || isWanted(each)) kept.add(each);
  }
  return reindent(all, kept);
}

function fitContent(
  content: Item[],
  isInMain: (item: Item) => boolean,
  maxChars: number,
): Pick<Brief, 'items' | 'isPartial' | 'isCut'> {
  const all = abridge(content);
  const chosen = new Set<Item>();
  let isPartial = false;
  /** Returns those for which there was no room. */
  const take = (items: Item[], room: number): Item[] => {
    let left = room;
    for (const [at, item] of items.entries()) {
      const short = shortened(item, maxChars, !isInMain(item));
      left -= lengthOf([short]);
      if (left < 0) return items.slice(at);
      isPartial ||= short.value !== item.value;
      all[all.indexOf(item)] = short;
      chosen.add(short);
    }
    return [];
  };
  const isInSight = (item: Item): boolean => scrollY === 0 || rectOf(elementOf(item) ?? document.body).bottom > 0;
  const start = Math.max(
    0,
    all.findIndex((item) => isInMain(item) && item.kind !== 'container' && isInSight(item)),
  );
  const [above, onward] = [all.slice(0, start), all.slice(start)];
  const skipped = take(
    above.filter((item) => !isInMain(item)),
    maxChars * SHARE.aboveContent,
  );
  const formLines = formLinesOf(all);
  const fields = [...formLines].filter(isField).map(formOf);
  const isForm = fields.some((form) => fields.filter((other) => other === form).length >= FORM_FIELDS);
  const fitsStretched = isForm && lengthOf(onward) <= maxChars * SHARE.wholeForm;
  const rest = take(onward, maxChars * (fitsStretched ? SHARE.wholeForm : SHARE.content));
  const shown = [...chosen];
  // A row that is cut in two would read as a whole one.
  const outermost = Math.min(...shown.slice(shown.findLastIndex(isRow) + 1).map(({ depth }) => depth));
  const openRow = shown.findLast(isRow);
  const ending = openRow && outermost > openRow.depth ? linesUnder(openRow, rest) : [];
  const firstRows = firstRowsOf(onward);
  const isEssential = (item: Item): boolean =>
    firstRows.has(item) || formLines.has(item) || item.role === 'iframe' || isNotice(item);
  const isCutInRow = ending.length > ROW_LINES;
  take(
    [...skipped.filter(isEssential), ...new Set([...(isCutInRow ? [] : ending), ...rest.filter(isEssential)])],
    maxChars,
  );

  const isLeftOut = (item: Item): boolean => !chosen.has(item) && item.kind !== 'container';
  const gap = all.findIndex((item, at) => at >= start && isLeftOut(item));
  const [first] = gap < 0 ? [] : all.slice(gap);
  if (first && (isCutInRow || all.slice(gap).some((item) => chosen.has(item)))) {
    const mark: Item = {
      kind: 'text',
      role: 'text',
      depth: first.depth,
      value: '… (parts left out)',
      node: first.node,
    };
    all.splice(gap, 0, mark);
    chosen.add(mark);
  }
  const isCut = all.some(isLeftOut);
  return { items: withParents(all, chosen), isPartial: isPartial || isCut, isCut };
}

/** `items` are the page's lines in order, `overlays` what lies over it, and `before` the previous page's menus. */
export function briefOf(items: Item[], overlays: Element[], before: MenuPrints, maxChars: number): Brief {
  const regions = new Regions(items);
  const front = new Set(overlays.flatMap((overlay) => regions.itemsIn(overlay)));
  const menus = regions.menus.filter((menu) => !menu.items.some((item) => front.has(item)));
  const inMenus = new Set(menus.flatMap((menu) => menu.items));
  const others = new Set(items.filter((item) => item.role !== 'main' && !inMenus.has(item) && !front.has(item)));
  const content = [...reindent(items, front), ...reindent(items, others)];
  const mainNodes = new Set([...front, ...regions.itemsIn(regions.main)].map(({ node }) => node));
  const fitted = isShort(items, maxChars)
    ? { items: content, isPartial: false, isCut: false }
    : fitContent(content, ({ node }) => mainNodes.has(node), maxChars);

  const room = Math.max(maxChars * SHARE.menus, maxChars * SHARE.verbatim - lengthOf(fitted.items));
  const { shown, folded, areAsBefore, prints } = foldMenus(menus, before, room);
  // A landmark makes the steadiest ref.
  const handle = (folded.find(({ element, items: [top] }) => top?.element === element) ?? folded[0])?.element;
  const whole = menus.filter((menu) => !folded.includes(menu)).flatMap((menu) => withParents(menu.items, shown));
  const news = folded.flatMap((menu) => withParents(menu.items, shown, ({ kind }) => kind !== 'container'));
  const states = [`${news.length > 0 ? 'rest ' : ''}${areAsBefore ? 'as before' : 'folded'}`];
  const foldLine: Item[] = handle
    ? [{ kind: 'container', depth: 0, role: 'menus', states, value: 'open as target', element: handle, node: handle }]
    : [];
  const menuLines = [...whole, ...foldLine, ...news.map((item) => ({ ...item, depth: item.depth + 1 }))];
  return {
    ...fitted,
    items: [...fitted.items, ...menuLines.map((item) => shortened(item, maxChars, true))],
    main: regions.main,
    menus: menus.map(({ element }) => element),
    fold: handle && { handle, menus: folded.map(({ element }) => element) },
    prints,
  };
}
