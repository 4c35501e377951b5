import { HOVERED } from '../act/css-hover.js';
import type { Contrast } from '../contrast.js';
import { attr, closest, findIn, matches, pairsOf, parentOf, textOf } from '../dom.js';
import { nameOf } from '../name.js';
import { CONTROL_ROLES, FIELD_ROLES, roleOf } from '../role.js';
import { type ContextReader, DIALOG } from './context.js';

/** What an element means to a person. A ref names a fingerprint, whichever element carries it. */
export interface Fingerprint {
  role: string;
  name: string;
  /** What the markup says, whatever styles show of it. */
  markup: string;
  /** A tooltip takes the title away for as long as it shows it. `rest` is what else tells such a control from others. */
  tooltip?: { title: string; rest: string };
  /** Of a row with buttons, all of its text, whether or not they show. */
  rowText?: string;
  /** It is under the pointer, or shows no words of its own, so its label may come or go. */
  hasLooseLabel: boolean;
  /** Where a link leads, or else the route and heading under which the control sits. */
  place: string;
  /** The words of each row or card around it. */
  records: string[][];
  /** The words of its dialog or box. */
  surroundings: string[];
  /** In a menu or dialog: the next one of its looks may have been opened for something else. */
  inPopup: boolean;
}

const NAMING = ['aria-label', 'title', 'value', 'alt'];
const BUTTON = 'a,button,[role=button]';
const ROW_CHARS = 2_000;
const RECORD_WORDS = 12;
const SURROUNDING_WORDS = 4;

/** Parameters that change how a page is shown, and not what it is about. */
const VIEW_PARAMETER =
  /^(q|s|p|query|search|term|keywords?|page\w*|per_?page|sort\w*|order\w*|dir|filters?|tab|view|limit|offset|lang|utm_\w+)$/i;
const THING_ROLES = ['generic', 'row', 'listitem', 'article', 'cell', 'gridcell', 'img'];

const mirroring = new Set<string>();

/** A page keeps what is typed into its search field in its address, under a name of its own. */
function mirrorsSearch(name: string, value: string): boolean {
  const field = document.activeElement;
  const isSearch = field instanceof HTMLInputElement && roleOf(field) === 'searchbox';
  // With a digit, it is as likely to be the id of what the search has found.
  if (isSearch && field.value === value && /^\D+$/.test(value)) mirroring.add(name);
  return mirroring.has(name);
}

function route(): string {
  const [inHash = '', hashQuery] = /^#!?\//.test(location.hash) ? location.hash.split('?') : [];
  const parameters = pairsOf(new URLSearchParams(hashQuery ?? location.search));
  const subject = parameters.filter(([name, value]) => !VIEW_PARAMETER.test(name) && !mirrorsSearch(name, value));
  return `${location.pathname}${inHash}?${new URLSearchParams(subject)}`;
}

const withoutDigits = (text: string): string => text.replace(/[\d.,]*\d/g, '#');

const POINTER_STATE = /hover|focus|active|tooltip/i;

function tooltipOf(element: Element): Fingerprint['tooltip'] {
  const title = attr(element, 'title') ?? '';
  // Words of its own would be its name, with a title or without.
  if (!title && !matches(element, `${HOVERED},[title],[aria-describedby]`) && textOf(element).trim()) return undefined;
  const classes = (attr(element, 'class') ?? '').split(/\s+/).filter((name) => !POINTER_STATE.test(name));
  const icon = findIn(element, 'use,img,i');
  const picture = icon ? ['href', 'src', 'class'].map((name) => attr(icon, name)) : [];
  const naming = ['aria-label', 'value', 'alt'].map((name) => attr(element, name));
  return { title, rest: JSON.stringify([textOf(element).slice(0, 200), naming, classes, picture]) };
}

/** Only a name that was the title goes with it. */
const differsInTooltip = (titled: Fingerprint, bare: Fingerprint): boolean =>
  titled.name === titled.tooltip?.title && bare.tooltip?.title === '' && titled.tooltip.rest === bare.tooltip.rest;

export function fingerprintOf(
  element: Element,
  contexts: ContextReader,
  contrast: Contrast,
  known?: { role: string; name?: string },
): Fingerprint {
  const role = known?.role ?? roleOf(element);
  // A pane is itself whatever has been scrolled into it.
  const isPane =
    role === 'generic' &&
    element.scrollHeight > element.clientHeight + 8 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  const name = isPane ? '' : (known?.name ?? nameOf(element, role, contrast));
  const acts = !isPane && (CONTROL_ROLES.has(role) || THING_ROLES.includes(role));
  const inPopup = closest(element, `${DIALOG},[role=menu],[role=listbox],[popover]`) !== null;
  const markup =
    acts && matches(element, BUTTON) && !attr(element, 'aria-labelledby')
      ? [textOf(element).slice(0, 200), ...NAMING.map((name) => attr(element, name))].join('|')
      : name;
  const base = {
    role,
    name,
    markup: /[^\s|]/.test(markup) ? markup : name,
    tooltip: acts ? tooltipOf(element) : undefined,
    rowText: acts && role === 'generic' && findIn(element, BUTTON) ? textOf(element).slice(0, ROW_CHARS) : undefined,
    hasLooseLabel: acts && (matches(element, HOVERED) || name === attr(element, 'title')),
    inPopup,
  };
  if (!acts) return { ...base, place: attr(element, 'id') ?? '', records: [], surroundings: [] };

  const around = contexts.recordsOf(element);
  const records =
    around.length > 0
      ? around.map((record) => contexts.wordsIn(record, element))
      : [contexts.looseRowOf(element)].filter((words) => words.length > 0);
  // The headings of neighbouring cards are not this card's.
  const underHeading = (around.length > 0 && parentOf(around.at(-1) ?? element)) || element;
  const href = role === 'link' ? (attr(element, 'href') ?? '') : '';
  if (href.length > 1 && !href.startsWith('javascript:')) return { ...base, place: href, records, surroundings: [] };

  const dialog = closest(element, DIALOG);
  const isField = FIELD_ROLES.has(role) || matches(element, 'input,select');
  const surroundings = dialog
    ? contexts.wordsIn(dialog, element)
    : records.length > 0 || isField
      ? []
      : contexts.captionOf(element);
  const isSiteWide = closest(element, 'nav,search,body>header,[role=navigation],[role=banner],[role=search]') !== null;
  // Two cells of a row may say the same, and a grid draws only the columns near its view.
  const column = role === 'gridcell' ? ` ${attr(element, 'aria-colindex') ?? ''}` : '';
  const place = isSiteWide ? '' : `${route()} ${contexts.headingOf(underHeading)}${column}`;
  return { ...base, place, records, surroundings };
}

const keepsAll = (was: string[], now: string[], count: number): boolean =>
  was.slice(0, count).every((word) => now.includes(word));

/** The same row, with the words of its buttons shown or hidden. */
function differsInButtons(was: Fingerprint, now: Fingerprint): boolean {
  const [fewer = [], more = []] = [was.name, now.name]
    .sort((a, b) => a.length - b.length)
    .map((name) => name.split(' '));
  return was.rowText !== undefined && was.rowText === now.rowText && keepsAll(fewer, more, RECORD_WORDS);
}

/** Words may be added around a control, such as an error message, but none that were there may go. */
export function isSameThing(was: Fingerprint, now: Fingerprint): boolean {
  return (
    was.role === now.role &&
    // A label that slides out under the pointer does not make it another control.
    (was.name === now.name ||
      differsInTooltip(was, now) ||
      differsInTooltip(now, was) ||
      ((was.hasLooseLabel || now.hasLooseLabel) && (was.markup === now.markup || differsInButtons(was, now)))) &&
    was.place === now.place &&
    was.records.every(
      (words, i) => words[0] === now.records[i]?.[0] && keepsAll(words, now.records[i] ?? [], RECORD_WORDS),
    ) &&
    keepsAll(was.surroundings, now.surroundings, SURROUNDING_WORDS)
  );
}

/** A counter that moved, on a control that is not one of many. */
export const differsOnlyInNumbers = (was: Fingerprint, now: Fingerprint): boolean =>
  was.records.length + now.records.length === 0 &&
  was.place.split(' ', 1)[0] === now.place.split(' ', 1)[0] &&
  withoutDigits(keyOf(was)) === withoutDigits(keyOf(now));

export const keyOf = ({ role, name, place, records, surroundings }: Fingerprint): string =>
  JSON.stringify([
    role,
    name,
    place,
    records.map((words) => words.slice(0, RECORD_WORDS)),
    surroundings.slice(0, SURROUNDING_WORDS),
  ]);
