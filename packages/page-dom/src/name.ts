// Accessible names, computed here because a standard computation would read out text that a page hid from
// people, and cannot look into closed shadow roots.
import { CELL, headerOf } from './cells.js';
import { Contrast } from './contrast.js';
import {
  attr,
  closest,
  eachChild,
  findIn,
  isElement,
  lineage,
  matches,
  parentOf,
  previousElementOf,
  rectOf,
  rootOf,
  styleOf,
  tagOf,
} from './dom.js';
import { faceOf, isCodeHost } from './editors/find.js';
import { iconName } from './icon-name.js';
import { oncePerReading } from './reading.js';
import { CONTROL_ROLES, CONTROL_SELECTOR, FIELD_ROLES, isEditingHost, roleOf } from './role.js';
import { clip, clipName, collapse, hasWords } from './text.js';
import { hasArea, isLegible, LEAST_OPACITY, opacityOf } from './visibility.js';

export const MAX_NAME = 120;
/** Longer screen-reader text is prose, not a name. */
const MAX_UNSEEN = 60;
const NOT_PART_OF_A_NAME =
  'script,style,select,textarea,input,[role=menu],[role=listbox],[role=group],[role=dialog],[role=tooltip]';
/** An editor may tell screen readers where its caret is, in a clause of its name. */
const CARET_PLACE = /(^|,)[^,]*\b(row|line) \d+[^,]*/i;
const TOOLTIPS = [
  'title',
  'data-tooltip',
  'data-tooltip-content',
  'data-tip',
  'data-original-title',
  'data-bs-title',
  'data-title',
];

interface Gathered {
  seen: string;
  /** Text meant for screen readers, and the names of pictures. */
  unseen: string;
  /** Only a control needs a name so badly that text hidden from people may supply it. */
  isControl: boolean;
  /** In a field's label, a link that is set apart from the words is no part of them: "Lost password". */
  isFieldLabel?: boolean;
}

const scrollOf = oncePerReading(({ scrollX: x, scrollY: y }: Window) => ({ x, y }));

const isTuckedAway = oncePerReading((element: Element): boolean => {
  const style = styleOf(element);
  if (style.display === 'contents') return false;
  const [rect, scrolled] = [rectOf(element), scrollOf(window)];
  if (style.position === 'absolute' && Number.parseFloat(style.left) > 4_000) return true;
  if (rect.right + scrolled.x < -500 || rect.bottom + scrolled.y < -5000 || Number.parseFloat(style.textIndent) < -500)
    return true;
  return (
    (!hasArea(rect) && (style.overflow !== 'visible' || style.transform.startsWith('matrix'))) ||
    style.clip.startsWith('rect') ||
    style.clipPath.startsWith('inset(50%')
  );
});

function gather(element: Element, into: Gathered, contrast: Contrast, tucked: boolean, nested: boolean): void {
  const style = styleOf(element);
  if (nested) {
    if (style.display === 'none' || opacityOf(element) < LEAST_OPACITY || matches(element, NOT_PART_OF_A_NAME)) return;
    if (into.isFieldLabel && !style.display.startsWith('inline') && matches(element, 'a[href],button')) return;
    const label =
      attr(element, 'aria-label') ??
      attr(element, 'alt') ??
      (tagOf(element) === 'svg' ? findIn(element, 'title')?.textContent : null);
    if (label && attr(element, 'aria-hidden') !== 'true') into.unseen += ` ${label} `;
    if (element instanceof SVGElement && matches(element, 'title,desc,defs')) return;
  }
  const gap = style.display.startsWith('inline') && tagOf(element) !== 'br' ? '' : ' ';
  let place: 'seen' | 'unseen' | 'nowhere' | undefined;
  const hidden = tucked || ((nested || !into.isControl) && isTuckedAway(element));
  into.seen += gap;
  eachChild(element, (child) => {
    if (isElement(child)) gather(child, into, contrast, hidden, true);
    else if (child instanceof Text) {
      if (child.data.trim() === '') into.seen += ' ';
      else {
        const unseen = hidden || Number.parseFloat(style.fontSize) === 0;
        place ??= unseen
          ? into.isControl
            ? 'unseen'
            : 'nowhere'
          : isLegible(element, style, contrast)
            ? 'seen'
            : 'nowhere';
        if (place !== 'nowhere') into[place] += child.data.replace(/\s+/g, ' ');
      }
    }
    return into.seen.length < MAX_NAME * 8;
  });
  into.seen += gap;
}

/** The text that a person reads in an element; for an icon, the text that stands for it. */
export function contentName(
  element: Element,
  contrast = new Contrast(),
  isControl = true,
  isFieldLabel = false,
): string {
  const gathered = { seen: '', unseen: '', isControl, isFieldLabel };
  gather(element, gathered, contrast, false, false);
  // Private-use characters are an icon font's pictures.
  const seen = collapse(gathered.seen.replace(/\p{Co}/gu, ''));
  const unseen = collapse(gathered.unseen);
  if (!unseen || unseen.length > MAX_UNSEEN || seen.includes(unseen)) return seen;
  if (!/\p{L}/u.test(seen))
    return /\d/.test(seen) && !findIn(element, '[aria-hidden=true]')?.textContent ? `${unseen} ${seen}` : unseen;
  return seen;
}

/** The same as `element.labels`, which walks the whole document for each element that it is asked of. */
export function labelsOf(element: Element): HTMLLabelElement[] {
  if (!matches(element, 'input,select,textarea,button,meter,output,progress,:not(form)[name]')) return [];
  const root = rootOf(element);
  const id = attr(element, 'id');
  const all = !id ? [] : root instanceof Document ? root.getElementsByTagName('label') : root.querySelectorAll('label');
  const around = element.parentElement && Element.prototype.closest.call(element.parentElement, 'label');
  const candidates = new Set([around, ...Array.from(all).filter((label) => label.htmlFor === id)]);
  return [...candidates].filter(
    (label): label is HTMLLabelElement => label instanceof HTMLLabelElement && label.control === element,
  );
}

function labelledBy(element: Element, contrast: Contrast): string {
  const ids = attr(element, 'aria-labelledby')?.split(/\s+/) ?? [];
  const labels = ids.flatMap((id) => rootOf(element).getElementById(id) ?? []);
  // A label that is not displayed may name an icon, but not rename words that a person reads.
  const isUnseen = labels.length > 0 && labels.every((label) => styleOf(label).display === 'none');
  if (isUnseen && hasWords(contentName(element, contrast, false))) return '';
  return labels.map((label) => contentName(label, contrast) || attr(label, 'aria-label')).join(' ');
}

/** The words just before a field that has no label of its own, inside `box`. */
function precedingText(field: Element, contrast: Contrast, box?: Element): string {
  let element: Element | null = field;
  for (let level = 0; element && element !== box && level < 3; level++, element = parentOf(element)) {
    const before = element.previousSibling;
    if (before instanceof Text && hasWords(before.data) && before.data.length < MAX_UNSEEN && before.parentElement) {
      return isLegible(before.parentElement, styleOf(before.parentElement), contrast) ? before.data : '';
    }
    const sibling = previousElementOf(element);
    if (!sibling) continue;
    if (matches(sibling, `${CONTROL_SELECTOR},script,style`) || findIn(sibling, CONTROL_SELECTOR)) return '';
    const gathered = { seen: '', unseen: '', isControl: false };
    gather(sibling, gathered, contrast, false, true);
    return collapse(gathered.seen).length < MAX_UNSEEN ? gathered.seen : '';
  }
  return '';
}

/** A field in a cell is called by the words before it there, or else by its column. */
function nameInCell(field: Element, contrast: Contrast): string {
  const cell = closest(field, CELL);
  const header = cell && headerOf(cell);
  if (!header) return '';
  return collapse(precedingText(field, contrast, cell)) || contentName(header, contrast, false);
}

/** An editor often stands in for a hidden textarea just before it, which keeps the label. */
function* editorNames(face: Element, contrast: Contrast): Generator<string | null> {
  for (const box of [...lineage(face)].slice(0, 4)) {
    yield attr(box, 'aria-label');
    const replaced = previousElementOf(box);
    if (replaced instanceof HTMLTextAreaElement && !replaced.checkVisibility())
      yield nameOf(replaced, 'textbox', contrast);
    if (replaced && box !== face) break;
  }
  yield precedingText(face, contrast);
  yield 'Editor';
}

function inputButtonName(input: HTMLInputElement): string {
  if (input.type === 'file') return 'Choose file';
  if (input.type === 'image') return input.alt;
  if (!['submit', 'reset', 'button'].includes(input.type)) return '';
  return input.value || (input.type === 'button' ? '' : input.type === 'reset' ? 'Reset' : 'Submit');
}

function* candidates(
  element: Element,
  role: string,
  contrast: Contrast,
  isToShow: boolean,
): Generator<string | null | undefined> {
  yield labelledBy(element, contrast);
  yield faceOf(element) ? attr(element, 'aria-label')?.replace(CARET_PLACE, '') : attr(element, 'aria-label');
  const isNativeField = matches(element, 'input,select,textarea');
  if (isNativeField || tagOf(element) === 'button')
    yield labelsOf(element)
      .map(
        (label) =>
          contentName(label, contrast, true, isToShow && FIELD_ROLES.has(role)) || contentName(label, contrast),
      )
      .join(' ');
  if (element instanceof HTMLInputElement) yield inputButtonName(element);
  const acts = CONTROL_ROLES.has(role) || role === 'generic' || isNativeField;
  const holdsValue = isNativeField || isEditingHost(element) || (FIELD_ROLES.has(role) && role !== 'combobox');
  const content =
    (acts && !holdsValue) || role === 'heading' || (isToShow && role === 'gridcell')
      ? contentName(element, contrast, acts)
      : '';
  if (hasWords(content) || role === 'gridcell') yield content;
  const caption = role === 'group' ? ':scope>legend' : role === 'table' ? ':scope>caption' : undefined;
  const captionElement = caption && findIn(element, caption);
  if (captionElement) yield contentName(captionElement, contrast);
  yield attr(element, 'alt');
  yield attr(element, 'placeholder') ?? attr(element, 'aria-placeholder') ?? attr(element, 'data-placeholder');
  for (const tooltip of TOOLTIPS) yield attr(element, tooltip);
  if (!acts) return;
  const face = faceOf(element) ?? (isCodeHost(element) ? element : undefined);
  if (face) yield* editorNames(face, contrast);
  yield findIn(element, '[title]')?.getAttribute('title');
  yield content;
  if (isToShow && holdsValue && role !== 'button') yield nameInCell(element, contrast);
  if (holdsValue && role !== 'button' && role !== 'checkbox' && role !== 'radio')
    yield precedingText(element, contrast);
  yield iconName(element);
}

function firstOf(names: Iterable<string | null | undefined>): string {
  for (const candidate of names) {
    const name = candidate && collapse(candidate);
    if (name) return clipName(name, MAX_NAME);
  }
  return '';
}

export const nameOf = (element: Element, role = roleOf(element), contrast = new Contrast()): string =>
  firstOf(candidates(element, role, contrast, true));

/** The name in a workflow's fingerprint. Stored workflows hold these, so a better way to name things must not change it. */
export const storedNameOf = (element: Element, role: string, contrast: Contrast): string =>
  firstOf(candidates(element, role, contrast, false));

/** An element in a few words, for a message: `button "Save"`. */
export function labelOf(element: Element): string {
  const role = roleOf(element);
  const name = clip(nameOf(element, role) || contentName(element), 60);
  return `${role === 'generic' ? `<${tagOf(element).slice(0, 30)}>` : role}${name ? ` ${JSON.stringify(name)}` : ''}`;
}
