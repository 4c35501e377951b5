// A dropdown that the page draws itself: its options, the field that searches them, and where it keeps the choice.
import type { PageReply } from '@sitelore/protocol';
import type { PageRequest } from '@sitelore/protocol/page';
import { choiceAround, findStandIn } from '../choice-box.js';
import {
  allRoots,
  attr,
  closest,
  contains,
  findAllIn,
  focusedElement,
  lineage,
  matches,
  nextElementOf,
  previousElementOf,
  rectOf,
  rootOf,
} from '../dom.js';
import { nameOf } from '../name.js';
import type { Registry } from '../refs/registry.js';
import { checkedState, fieldText, isReadOnly, isTextField, shownValue } from '../state.js';
import { clip, collapse } from '../text.js';
import { isShown } from '../visibility.js';
import { ambiguous, matching, optionsMatching } from './choose.js';
import { moveFocus } from './focus.js';

const OPTION = '[role=option],[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox],[role=treeitem]';
const UNMARKED_OPTION =
  ':is([role=listbox],[role=menu]) :is(a,button,li:not(:has(a,button)),[data-value]:not(:has(a,button)))';
const BOX = '[role=combobox]';
const MAX_LISTED = 40;

const isTuckedAway = (select: Element): boolean =>
  attr(select, 'aria-hidden') === 'true' || !isShown(select) || rectOf(select).width <= 2;

/** A library hides a native list, and draws its own box around it or just after it. */
function drawnFor(select: Element): Element | undefined {
  if (!isTuckedAway(select)) return undefined;
  const next = nextElementOf(select);
  const after = next ? [next, ...findAllIn(next, BOX)].filter((each) => matches(each, BOX)) : [];
  const [, parent = null] = lineage(select);
  const [box, ...others] = [closest(parent, BOX) ?? [], after]
    .flat()
    .filter((each) => isShown(each) || findStandIn(each));
  return others.length === 0 ? box : undefined;
}

const boxOf = (element: Element): Element =>
  (element instanceof HTMLSelectElement ? drawnFor(element) : closest(element, BOX)) ?? element;

function nativeListOf(box: Element): HTMLSelectElement | undefined {
  const before = [...lineage(box)].slice(0, 4).flatMap((each) => previousElementOf(each) ?? []);
  return [box, ...findAllIn(box, 'select'), ...before].find(
    (each): each is HTMLSelectElement => each instanceof HTMLSelectElement && (each === box || drawnFor(each) === box),
  );
}

/** Others keep the values of the chosen options in a hidden field, with commas between them. */
function valuesKeptBy(box: Element): string[] {
  return [...findAllIn(box, 'input'), previousElementOf(box)].flatMap((each) =>
    each instanceof HTMLInputElement && each.type === 'hidden' && each.value ? each.value.split(',') : [],
  );
}

/** An option's whole name or, where a description follows it, its first line. */
function titleOf(option: Element, wanted = ''): string {
  const name = nameOf(option);
  const firstLine = option instanceof HTMLElement ? option.innerText.trim().split('\n', 1)[0] : undefined;
  return name === collapse(wanted) ? name : collapse(firstLine || name);
}

const floats = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position);

/** How the page was before the box was opened. */
let before: { options: WeakSet<Element>; focus?: WeakRef<Element> } = { options: new WeakSet() };

/** A list that nothing ties to its box is known to be the box's only by appearing when the box is opened. */
function untiedOptions(box: Element, opened: boolean): Element[] {
  const shown = allRoots().flatMap((root) => [...root.querySelectorAll('[role=option]')].filter(isShown));
  if (opened) return shown.filter((option) => !before.options.has(option));
  const own = attr(box, 'aria-expanded') === 'true' ? shown.filter((option) => [...lineage(option)].some(floats)) : [];
  before.options = new WeakSet(shown.filter((option) => !own.includes(option)));
  return own;
}

const tiedTo = (element: Element): Element[] =>
  `${attr(element, 'aria-controls') ?? ''} ${attr(element, 'aria-owns') ?? ''}`
    .split(/\s+/)
    .flatMap((id) => rootOf(element).getElementById(id) ?? []);

/** The layer in which a list floats apart from its box, or else the list itself. */
const popupOf = (list: Element, box: Element): Element =>
  [...lineage(list)].find((each) => !contains(each, box) && floats(each)) ?? list;

const isInPopupOf = (box: Element, part: Element): boolean =>
  [...lineage(part)].some((each) => each !== part && each !== box && contains(box, each) && floats(each));

/** The box itself, a field in it or beside its list, or the one that got the focus as it opened. */
function searchFieldOf(box: Element, lists: Element[], opened: boolean): Element | undefined {
  const takesText = (each: Element): boolean => isTextField(each) && !isReadOnly(each) && each.checkVisibility();
  const near = lists.flatMap((list) => findAllIn(popupOf(list, box), 'input,textarea')).filter(takesText);
  if (takesText(box) || near.length === 1) return takesText(box) ? box : near[0];
  const focus = focusedElement();
  if (!focus || !takesText(focus)) return undefined;
  const hasAppeared = opened && focus !== before.focus?.deref() && attr(box, 'aria-expanded') === 'true';
  return near.includes(focus) || (hasAppeared && floats(popupOf(focus, box))) ? focus : undefined;
}

export function readDropdown({ id, label, step }: PageRequest<'dropdown'>, registry: Registry): PageReply<'dropdown'> {
  // Its name is often what it has chosen, so it is taken as it has become.
  const box = boxOf(registry.peek(id) ?? registry.resolve(id));
  const opened = step !== 'first';
  const focus = focusedElement();
  if (!opened) before = { options: new WeakSet(), focus: focus ? new WeakRef(focus) : undefined };
  if (step === 'leave') moveFocus(null);

  const lists = [box, ...tiedTo(box)];
  const search = searchFieldOf(box, lists, opened);
  if (search) lists.push(...tiedTo(search));
  const marked = lists.flatMap((list) => findAllIn(list, OPTION));
  const own = marked.length > 0 ? marked : lists.flatMap((list) => findAllIn(list, UNMARKED_OPTION));
  const untied = own.length > 0 && opened ? [] : untiedOptions(box, opened);
  const options = [...new Set(own.length > 0 ? own : untied)].filter(isShown);
  const [option, ...others] = matching(
    options,
    label,
    (element) => titleOf(element, label),
    (element) => attr(element, 'data-value'),
  );
  if (others.length > 0) throw ambiguous(label, box);

  const native = nativeListOf(box);
  const inNative = native ? optionsMatching(native, label) : [];
  const kept = valuesKeptBy(box);
  const isKept = (each: Element): boolean => kept.some((value) => value === attr(each, 'data-value'));
  // Some lists mark as selected whichever option the pointer is on, so a native list knows better.
  const isMarked = (each: Element): boolean =>
    isKept(each) || attr(each, 'aria-selected') === 'true' || checkedState(each) === true;
  const chosen = native
    ? [...native.selectedOptions].filter(({ value }) => value).map((each) => collapse(each.label))
    : options.filter(isKept).map((each) => titleOf(each));
  const around = closest(box, 'form,dialog,[role=dialog],main') ?? document.body;
  const shows = [
    around instanceof HTMLElement ? around.innerText : '',
    ...[box, ...findAllIn(around, 'input')].map(shownValue),
    attr(box, 'aria-label'),
  ].join(' ');
  const beside = (search && choiceAround(search)?.innerText) ?? '';
  return {
    box: registry.idOf(box),
    isDrawn: box !== native && matches(box, BOX),
    isOpen: attr(box, 'aria-expanded') === 'true' && (options.length > 0 || native !== undefined),
    isCollapsed: attr(box, 'aria-expanded') === 'false',
    option: option && registry.idOf(option),
    search: search && registry.idOf(search),
    searchText: search && fieldText(search),
    keepsChoiceApart: native?.multiple || collapse(beside).toLowerCase().includes(collapse(label).toLowerCase()),
    searchIsInBox: search !== undefined && contains(box, search) && !isInPopupOf(box, search),
    hasNativeList: native !== undefined,
    selected: native ? inNative.some(({ selected }) => selected) : option !== undefined && isMarked(option),
    chosen: chosen.slice(0, MAX_LISTED).map((each) => clip(each, 60)),
    shows: collapse(shows).slice(0, 50_000),
    offered: options.slice(0, MAX_LISTED).map((element) => clip(nameOf(element), 60)),
  };
}
