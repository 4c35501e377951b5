import type { Inspection, PageReply } from '@sitelore/protocol';
import { type PageRequest, SiteloreError } from '@sitelore/protocol/page';
import { closest, contains, findAllIn, focusedElement, lineage, matches } from '../dom.js';
import { editorAround, editorIn, faceOf } from '../editors/find.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { isDrawnSlider } from '../range.js';
import { isEditingHost, roleOf } from '../role.js';
import { checkedState, fieldText, isDisabled, isPicker, isReadOnly, isTextField } from '../state.js';
import { clip } from '../text.js';
import { isShown } from '../visibility.js';
import { isPartlyDrawn, showsTyped } from '../windowed.js';
import { disabledError, named } from './aim.js';
import { moveFocus } from './focus.js';

const FIELD = 'input:not([type=hidden]),textarea,select,[contenteditable]';

export function kindOf(element: Element): Inspection['kind'] {
  if (isTextField(element) || isEditingHost(element) || faceOf(element)) return 'text';
  if (isPicker(element)) return 'picker';
  if (element instanceof HTMLSelectElement) return 'select';
  if (checkedState(element) !== undefined) return 'toggle';
  const role = roleOf(element);
  return role === 'slider' || isDrawnSlider(element) ? 'slider' : role === 'iframe' ? 'frame' : 'other';
}

/** The field that is meant by its label, by a wrapper around it alone, or by a paragraph of an editor. */
export function fieldOf(element: Element): Element {
  if (kindOf(element) !== 'other') return element;
  const label = closest(element, 'label,a[href],button,[role=button],[role=link]');
  if (label instanceof HTMLLabelElement && label.control) return label.control;
  const host = [...lineage(element)].find(isEditingHost);
  const inner = matches(element, '[role=combobox],[role=textbox],[role=searchbox],[role=spinbutton]')
    ? findAllIn(element, FIELD).filter(isShown)
    : [];
  return host ?? (inner.length === 1 ? inner[0] : undefined) ?? editorAround(element) ?? editorIn(element) ?? element;
}

export function requireEditable(field: Element): void {
  if (isDisabled(field)) throw disabledError(field);
  if (isReadOnly(field))
    throw new SiteloreError('not_editable', `${named(field)} is read-only.`, 'Look for the control that sets it.');
}

export function onlyIndexOf(text: string, part: string, field: Element, isWhole = false): number {
  const count = text.split(part).length - 1;
  if (count === 1 && text.indexOf(part) === text.lastIndexOf(part)) return text.indexOf(part);
  if (count === 0)
    throw new SiteloreError(
      'not_found',
      `The text to replace is not in ${named(field)}.`,
      !isWhole && isPartlyDrawn(field)
        ? 'It draws only the lines near the view: scroll it with browser_mouse_wheel until the text shows.'
        : 'Read the field with browser_snapshot and its ref as target.',
    );
  throw new SiteloreError(
    'ambiguous_target',
    `The text to replace is in ${named(field)} more than once.`,
    'Give more of the text around it.',
  );
}

function selectInEditor(editor: Element, part: string): void {
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
  const nodes: Node[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const texts = nodes.map((node) => (node.nodeValue ?? '').replaceAll('\u00a0', ' '));
  // Line breaks between an editor's paragraphs are not characters of any node.
  const wanted = texts.join('').includes(part) ? part : part.replaceAll('\n', '');
  const start = onlyIndexOf(texts.join(''), wanted, editor);
  const place = (offset: number, isEnd: boolean): [Node, number] => {
    let left = offset;
    for (const [i, { length }] of texts.entries()) {
      if (left < length + Number(isEnd)) return [nodes[i] ?? editor, left];
      left -= length;
    }
    return [editor, 0];
  };
  getSelection()?.setBaseAndExtent(...place(start, false), ...place(start + wanted.length, true));
}

export function focusField(
  field: Element,
  { selection, part = '' }: Pick<PageRequest<'beginTyping'>, 'selection' | 'part'>,
): void {
  const hadFocus = contains(field, focusedElement());
  moveFocus(field);
  // A mask keeps the caret at its next blank, which is not the end.
  if (
    selection === 'end' &&
    hadFocus &&
    field instanceof HTMLInputElement &&
    field.selectionStart === field.selectionEnd
  )
    return;
  if (selection === 'part' && isSensitiveField(field)) {
    throw new SiteloreError(
      'not_editable',
      `Part of ${named(field)} cannot be replaced, because its value is private.`,
      'Type the whole value.',
    );
  }
  if (isTextField(field)) {
    const start = selection === 'part' ? onlyIndexOf(field.value, part, field) : 0;
    field.select();
    if (selection === 'end') getSelection()?.modify('move', 'forward', 'documentboundary');
    if (selection === 'part' && field.selectionStart === null) {
      throw new SiteloreError('not_editable', `Part of ${named(field)} cannot be selected.`, 'Type the whole value.');
    }
    if (selection === 'part') field.setSelectionRange(start, start + part.length);
  } else if (selection === 'part') selectInEditor(field, part);
  else {
    getSelection()?.selectAllChildren(field);
    if (selection === 'end') getSelection()?.collapseToEnd();
  }
}

const letters = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
const spacing = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The values that a text could stand for as one amount, with a point or a comma for its decimals. */
function amountsIn(text: string): number[] {
  // Accountants write -250 as (250) or 250-.
  const bare = text.replace(/[\s\p{Sc}%]/gu, '').replace(/^\((.*)\)$|^(.*)-$|^−(.*)$/, '-$1$2$3');
  const withPoint = /^-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(bare) ? [Number(bare.replaceAll(',', ''))] : [];
  const withComma = /^-?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/.test(bare)
    ? [Number(bare.replaceAll('.', '').replace(',', '.'))]
    : [];
  return [...withPoint, ...withComma];
}

/** A mask may punctuate bare digits as it likes, but not drop a sign or a decimal point, or put a zero in front. */
function changesAmount(now: string, wanted: string): boolean {
  const [held, meant] = [amountsIn(now), amountsIn(wanted)];
  if (held.length === 0 || meant.length === 0 || held.some((amount) => meant.includes(amount))) return false;
  return /[-−(.,]/.test(wanted) || (/[.,]/.test(now) && letters(now) !== letters(wanted));
}

/** What a row of short boxes holds from this one on, as for a code that is entered a digit to a box. */
function textOfBoxes(field: Element): string {
  const boxes =
    [...lineage(field)]
      .slice(1, 4)
      .map((around) => findAllIn(around, 'input[maxlength]'))
      .find((found) => found.length > 1) ?? [];
  return boxes.includes(field) ? boxes.slice(boxes.indexOf(field)).map(fieldText).join('') : '';
}

/** What a field should hold after typing, and what it held before. */
export interface Expectation {
  before: string;
  selection: PageRequest<'beginTyping'>['selection'];
  part: string;
}

/** A mask that is still blank, such as dd/mm/yyyy or 0.00, is written over. */
const isBlankMask = (text: string): boolean => text.length <= 30 && /^(0|(\p{L})\2(?:\2\2?)?)+$/u.test(letters(text));

/** What is to stay on either side of the typed text. Undefined if the passage to replace did not show. */
function keptAround({ before, selection, part }: Expectation): [string, string] | undefined {
  if (selection === 'all') return ['', ''];
  if (selection === 'end') return [before, ''];
  // An editor shows line breaks, spaces and capitals otherwise than it holds them.
  for (const shown of [(text: string): string => text.replaceAll('\u00a0', ' '), spacing, letters]) {
    const [old, passage] = [shown(before), shown(part)];
    const at = passage === '' ? -1 : old.indexOf(passage);
    if (at >= 0) return [old.slice(0, at), old.slice(at + passage.length)];
  }
  return undefined;
}

/** Whether typed text stayed. A page may format it, but not drop it, cut it short, misplace it or keep the old text. */
export function judgeText(now: string, typed: string, expectation: Expectation): PageReply<'endTyping'>['outcome'] {
  const { before, selection, part } = expectation;
  const around = keptAround(expectation);
  if (!around) return 'undone';
  const wanted = around.join(typed);
  if (spacing(now) === spacing(wanted)) return 'exact';
  if (changesAmount(now, wanted)) return 'undone';
  if (letters(now) === letters(wanted) && (letters(typed) !== '' || typed === '')) return 'reformatted';
  if (now === before || letters(typed) === '') return 'undone';
  const held = letters(now);
  const [head = '', tail = ''] = selection === 'end' && isBlankMask(before) ? [] : around.map(letters);
  if (!held.startsWith(head) || !held.endsWith(tail)) return 'undone';
  const put = held.slice(head.length, held.length - tail.length);
  const old = selection === 'all' && letters(before).length > 3 ? letters(before) : letters(part);
  const keptOldText = put.includes(old) && !letters(typed).includes(old);
  const keptPassage = old !== '' && selection === 'part' && put.replace(letters(typed), '').includes(old);
  return put.includes(letters(typed)) && !keptOldText && !keptPassage ? 'reformatted' : 'undone';
}

export function checkText(
  field: Element,
  typed: string,
  expectation: Expectation,
): Pick<PageReply<'endTyping'>, 'outcome' | 'shows'> {
  const now = fieldText(field) ?? '';
  const { before, selection, part } = expectation;
  const keptPassage = selection === 'part' && now.includes(part) && !typed.includes(part);
  if (isPartlyDrawn(field) && now !== before && !keptPassage && showsTyped(now, typed)) return { outcome: 'consumed' };
  const outcome = judgeText(now, typed, expectation);
  // A number field has no mask. It drops what it does not know, so that 1/2 becomes 12.
  const isNumber = outcome === 'reformatted' && selection === 'all' && matches(field, 'input[type=number]');
  if (isNumber && !amountsIn(typed.replace(/^\+/, '')).includes(Number(now)))
    return { outcome: 'undone', shows: isSensitiveField(field) ? undefined : now };
  // Code editors read a small hidden field and empty it; one-letter boxes pass the text along.
  const isRelay =
    outcome === 'undone' &&
    ((now === '' && !isShown(field)) || (letters(typed) !== '' && letters(textOfBoxes(field)) === letters(typed)));
  return {
    outcome: isRelay ? 'consumed' : outcome,
    shows: outcome === 'exact' || isSensitiveField(field) ? undefined : clip(now, 200),
  };
}
