// A page's words laid out for the scrubber, with the way back to their nodes. Unlike a snapshot, it cuts nothing.
import { holdsMoreTextThan } from '../clickable.js';
import { attr, eachChild, findIn, isElement, styleOf, tagOf } from '../dom.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { nameOf } from '../name.js';

/** `text.slice(start, end)` came from this text node or field. */
export interface Source {
  node: Text | Element;
  /** The field, or what held the text when it was read. */
  holder: Element;
  start: number;
  end: number;
}

export interface PageText {
  text: string;
  sources: Source[];
  /** Filled password, code and card fields, whose values are not in the text. */
  secretFields: Element[];
}

const UNDRAWN = new Set(['script', 'style', 'noscript', 'template', 'title', 'desc', 'metadata', 'datalist']);
const SHORT_TEXT = 40;
const SHORTEST_SECRET = 3;

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
const isField = (element: Element): element is Field =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement;

/** How much of an element to read. Of a `part`, each child is asked about in turn. */
export type Wanted = 'all' | 'part' | 'none';

/** Reads the rendered elements that are wanted. */
export function readPageText(wantedOf: (element: Element) => Wanted = () => 'all'): PageText {
  const page: PageText = { text: '', sources: [], secretFields: [] };
  /** What parts the last words from the next. It waits, so that nested blocks leave one line break. */
  let gap = '';
  const part = (separator: string): void => {
    if (separator === '\n' || !gap) gap = separator;
  };
  function write(words: string, holder?: Element, node: Text | Element | undefined = holder): void {
    page.text += gap;
    gap = '';
    if (node && holder)
      page.sources.push({ node, holder, start: page.text.length, end: page.text.length + words.length });
    page.text += words;
  }

  function readText(node: Text, holder: Element, { whiteSpace }: CSSStyleDeclaration): void {
    const words = whiteSpace.startsWith('pre') ? node.data : node.data.replace(/\s+/g, ' ');
    if (words.startsWith(' ')) part(' ');
    const trimmed = words.replace(/^ | $/g, '');
    if (trimmed) write(trimmed, holder, node);
    if (words.endsWith(' ')) part(' ');
  }

  /** In a table, either its column or its own name may say what a field holds, so it is written twice. */
  const inRows: [Field, string][] = [];
  function writeNamed(field: Field, value: string): void {
    part('\n');
    write(`- textbox ${JSON.stringify(nameOf(field))}: `);
    write(value, field);
    part('\n');
  }

  function readField(field: Field, inRow: boolean): void {
    if (field.value && isSensitiveField(field)) return void page.secretFields.push(field);
    const value =
      field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.label ?? '') : field.value || field.placeholder;
    if (value.length < SHORTEST_SECRET) return;
    if (!inRow) return writeNamed(field, value);
    part(' ');
    write(value, field);
    part(' ');
    inRows.push([field, value]);
  }

  function read(element: Element, inRow: boolean, sideBySide: boolean, around: Wanted): void {
    const tag = tagOf(element);
    const wanted = UNDRAWN.has(tag) ? 'none' : around === 'all' ? around : wantedOf(element);
    if (wanted === 'none') return;
    const style = styleOf(element);
    const { display } = style;
    if (display === 'none') return;
    if (isField(element)) return readField(element, inRow);

    const role = attr(element, 'role') ?? '';
    const isRow = tag === 'tr' || role === 'row';
    const isCell = tag === 'td' || tag === 'th' || /cell$|header$/.test(role);
    const runsOn = /^(?:inline|contents)$/.test(display) && tag !== 'a' && tag !== 'br';
    const sharesLine =
      inRow ||
      (display.startsWith('inline') && tag !== 'br') ||
      (sideBySide && !holdsMoreTextThan(element, SHORT_TEXT));
    const separator = isRow ? '\n' : runsOn ? '' : sharesLine ? ' ' : '\n';
    part(separator);
    if (/^h[1-6]$/.test(tag) && !inRow) write(`${'#'.repeat(Number(tag[1]))} `);
    // A row that holds a table is layout, not data.
    const holdsCells = isRow ? !findIn(element, 'table') : inRow;
    const isFlexRow = display.endsWith('flex') && style.flexDirection === 'row';
    eachChild(element, (child) => {
      if (isElement(child)) read(child, holdsCells, isFlexRow, wanted);
      else if (child instanceof Text) readText(child, element, style);
    });
    if (isCell && inRow) {
      part(' ');
      write('|');
    }
    part(separator);
  }

  read(document.body ?? document.documentElement, false, false, 'part');
  for (const [field, value] of inRows) writeNamed(field, value);
  return page;
}
