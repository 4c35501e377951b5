// The elements of a page that could be a recorded one. Judging them is left to the matcher.

import { areKindred, type Candidate, digestOf, type Fingerprint, isKey, labelsOf, plain } from '@sitelore/recorder';
import { allRoots, attr, contains, findAllIn, lineage, matches, textOf } from '../dom.js';
import { faceOf } from '../editors/find.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { CONTROL_SELECTOR, roleOf } from '../role.js';
import { columnOfKey } from './column.js';
import { doTheSame, stateOf } from './controls.js';
import { isOffered } from './fingerprint.js';
import { isStressedPart, LABELS } from './labels.js';
import { Printer, TEST_IDS } from './print.js';

const MAX_CANDIDATES = 120;
const COMMON_CLASS = 60;
const NAMED_ELSEWHERE = 'input,select,textarea,[contenteditable],[aria-labelledby],[role=combobox]';

function selectAll(roots: (Document | ShadowRoot)[], selector: string): Element[] {
  try {
    return selector ? roots.flatMap((root) => [...root.querySelectorAll(selector)]) : [];
  } catch {
    return [];
  }
}

/** What has no role is found by its words: the elements around a text that is its name. */
function holdersOf(labels: string[], roots: (Document | ShadowRoot)[]): Element[] {
  return roots.flatMap((root) => {
    const found: Element[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { nodeValue, parentElement } = walker.currentNode;
      const text = nodeValue?.trim();
      if (!text || text.length > 120 || !labels.includes(plain(text))) continue;
      found.push(...[...lineage(parentElement)].slice(0, 3).filter((box) => textOf(box).trim() === text));
    }
    return found;
  });
}

function isOnlyTextOf(inner: Element, outer: Element): boolean {
  const text = textOf(inner).trim();
  return text !== '' && text === textOf(outer).trim() && findAllIn(outer, CONTROL_SELECTOR).length <= 1;
}

function digestOfValue(field: Element): string | undefined {
  if (isSensitiveField(field) || faceOf(field)) return undefined;
  if (field instanceof HTMLSelectElement) return digestOf([...field.selectedOptions].map(({ label }) => label).join());
  return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? digestOf(field.value) : undefined;
}

export function searchFor(wanted: Fingerprint): { candidates: Candidate<Element>[]; more: boolean } {
  const printer = new Printer();
  const roots = allRoots();
  const labels = labelsOf(wanted);
  const words = labels.flatMap((label) => label.split(' ')).filter((word) => word.length > 2);
  const equals = (name: string, value: string | undefined): string[] =>
    value ? [`[${name}="${CSS.escape(value)}"]`] : [];
  const selected = new Set(selectAll(roots, wanted.selector ?? ''));
  const marks = [
    ...equals('id', wanted.id),
    ...TEST_IDS.flatMap((name) => equals(name, wanted.testId)),
    ...equals('name', wanted.field?.split('=')[0]),
    ...(wanted.href ? [`[href$="${CSS.escape(wanted.href.split(/[/}]/).findLast(Boolean) ?? '/')}"]`] : []),
  ];
  const marked = new Set([...selected, ...selectAll(roots, marks.join())]);
  const classed = (wanted.classes ?? []).map((name) => selectAll(roots, `.${CSS.escape(name)}`));
  const kin = new Set([
    ...classed.filter((all) => all.length <= COMMON_CLASS || wanted.key).flat(),
    ...(wanted.request ? selectAll(roots, 'button,input[type=submit],input[type=image]') : []),
    ...(wanted.href?.includes('*')
      ? selectAll(roots, `[href*="${CSS.escape(wanted.href.split('*', 1)[0] ?? '')}"]`)
      : []),
    ...(wanted.field?.includes('*')
      ? selectAll(roots, `[name^="${CSS.escape(wanted.field.split(/[*=]/, 1)[0] ?? '')}"]`)
      : []),
    ...(wanted.role === 'cell' ? selectAll(roots, 'td') : []),
    ...(wanted.role === 'heading' ? selectAll(roots, wanted.tag ?? '') : []),
  ]);
  const pool = new Set([
    ...marked,
    ...selectAll(roots, `${CONTROL_SELECTOR},[title],[aria-label]`),
    ...holdersOf(labels, roots).filter((holder) => wanted.piece === undefined || !isStressedPart(holder)),
    ...kin,
  ]);

  /** 2 if it may well be the one, 1 if it has something of it. Markup is read first, since a name takes layout. */
  const promiseOf = (element: Element): number => {
    if (!areKindred(wanted.role, roleOf(element))) return 0;
    const text = textOf(element).slice(0, 2_000).trim();
    const markup = plain([text, ...LABELS.map((name) => attr(element, name))].join(' '));
    const isAlike = words.some((word) => markup.includes(word)) || labels.some((label) => markup.includes(label));
    const isWorthNaming = isAlike || text.length < 3 || matches(element, NAMED_ELSEWHERE);
    if (!(isWorthNaming || marked.has(element) || kin.has(element)) || !isOffered(element)) return 0;
    if (marked.has(element) || labels.includes(plain(printer.nameOf(element)))) return 2;
    return isAlike || kin.has(element) ? 1 : 0;
  };
  const promising = [...pool]
    .map((element) => ({ element, promise: promiseOf(element) }))
    .filter(({ promise }) => promise > 0);
  const namesakes = promising.filter(({ promise }) => promise === 2).map(({ element }) => element);
  const recordOf = (element: Element): string[] =>
    printer.recordOf(
      element,
      namesakes.filter((other) => printer.nameOf(other) === printer.nameOf(element)).slice(0, 200),
    );

  const key = (wanted.key ?? []).map(plain);
  const isOfTheRow = (element: Element): boolean => {
    const record = key.length > 0 ? recordOf(element).map(plain) : [];
    return key.every((text) => record.some((own) => isKey(text, own, wanted.described)));
  };
  const ranked = promising
    .map(({ element, promise }) => ({
      element,
      rank: promise + (promising.length <= MAX_CANDIDATES || isOfTheRow(element) ? 2 : 0),
    }))
    .sort((a, b) => b.rank - a.rank);
  const kept = ranked.slice(0, MAX_CANDIDATES).map(({ element }) => element);
  // The caption inside a button, and a box that holds nothing else, are that button, whatever its label says.
  const isPartOf = (inner: Element, outer: Element): boolean =>
    contains(outer, inner) &&
    (printer.nameOf(inner) === printer.nameOf(outer) ||
      (matches(outer, 'button,a[href]') && !matches(inner, CONTROL_SELECTOR)) ||
      (!matches(outer, CONTROL_SELECTOR) && isOnlyTextOf(inner, outer)));
  const controlOf = (element: Element): number =>
    kept.findIndex(
      (other) =>
        isPartOf(element, other) ||
        isPartOf(other, element) ||
        (doTheSame(element, other) && printer.nameOf(element) === printer.nameOf(other)),
    );
  return {
    candidates: kept.map((element) => ({
      element,
      print: {
        ...printer.print(element, key.length > 0 || (namesakes.includes(element) && namesakes.length > 1)),
        ...(key.length > 0 && {
          record: recordOf(element),
          nextDoor: key.some((text) => printer.surroundings.isNextDoor(element, text)),
          ...columnOfKey(element, key),
        }),
      },
      control: String(controlOf(element)),
      selected: selected.has(element),
      holds: digestOfValue(element),
      ...stateOf(element),
    })),
    more: ranked[MAX_CANDIDATES]?.rank === 4,
  };
}
