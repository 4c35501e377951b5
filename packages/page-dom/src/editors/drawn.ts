// What an editor or a terminal shows. Reading it disturbs nothing, but it may not be all of the text.
import { contains, findAllIn, lineage, rectOf, textOf } from '../dom.js';
import { isPartlyDrawn } from '../windowed.js';
import { faceOf, hasTextCursor, isCodeHost, saysTerminal } from './find.js';
import { textOfLine } from './lines.js';

export interface DrawnLine {
  element: Element;
  text: string;
  box: DOMRect;
}

const MAX_NODES = 20_000;
const MAX_BLANK_LINES = 50;

export const squash = (text: string): string => text.replace(/\s+/g, '');

function isPainted(element: Element): boolean {
  const { color, fontSize } = getComputedStyle(element);
  return (
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !/^rgba.* 0\)$/.test(color) &&
    Number.parseFloat(fontSize) >= 4
  );
}

const lineAround = (element: Element): Element =>
  [...lineage(element)].find((each) => !/^(inline|contents)/.test(getComputedStyle(each).display)) ?? element;

/** From top to bottom, which need not be their order in the page. Line numbers show another pointer than the text. */
export function drawnLines(relay: Element): DrawnLine[] {
  const face = faceOf(relay);
  if (!face) return [];
  const takesAll = saysTerminal(relay);
  const texts = new Map<Element, string>();
  const walker = document.createTreeWalker(face, NodeFilter.SHOW_TEXT);
  for (let seen = 0; seen < MAX_NODES && walker.nextNode(); seen++) {
    const { parentElement: holder, nodeValue } = walker.currentNode;
    if (!holder || !(takesAll || hasTextCursor(holder)) || !isPainted(holder) || contains(relay, holder)) continue;
    const line = lineAround(holder);
    if (line !== face || nodeValue?.trim()) texts.set(line, (texts.get(line) ?? '') + nodeValue);
  }
  const { left, right, width } = rectOf(face);
  // A drawn caret or scrollbar is given its size by a space.
  const isLine = ({ text, box }: DrawnLine): boolean => text.trim() !== '' || box.width > width / 3;
  return [...texts]
    .map(([element, text]) => ({
      element,
      text: text.replaceAll('\u00a0', ' ').replaceAll('\u200b', ''),
      box: rectOf(element),
    }))
    .filter(({ box }) => box.height > 2 && box.right > left && box.left < right)
    .filter(isLine)
    .sort((a, b) => a.box.top - b.box.top);
}

/** An empty line has no text to be found by, and shows as a gap. */
function joined(lines: DrawnLine[]): string {
  const texts = lines.map(({ text, box }, index) => {
    const gap = Math.round((box.top - (lines[index - 1]?.box.bottom ?? box.top)) / box.height);
    return '\n'.repeat(Math.min(MAX_BLANK_LINES, Math.max(0, gap))) + text;
  });
  return texts.join('\n');
}

/** Undefined for anything but an editor or a terminal. */
export function drawnText(field: Element): string | undefined {
  if (faceOf(field)) return joined(drawnLines(field));
  if (!isCodeHost(field)) return undefined;
  // `innerText` would count an empty line twice.
  return findAllIn(field, ':scope>:not([contenteditable=false])').map(textOfLine).join('\n');
}

/** Whether an editor may hold more than it draws. A terminal's text is its screen. */
export function isPartial(field: Element): boolean {
  const face = faceOf(field);
  if (!face) return isPartlyDrawn(field);
  if (saysTerminal(field)) return false;
  const lines = drawnLines(field);
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) return findAllIn(face, 'canvas').some((canvas) => rectOf(canvas).width > rectOf(face).width / 2);
  const { top, bottom } = rectOf(face);
  const sheet = first.element.parentElement ?? face;
  const lineHeight = Number.parseFloat(getComputedStyle(last.element).fontSize) * 1.5;
  const isScrolled = Math.min(first.box.top, rectOf(sheet).top) < top - 1;
  return isScrolled || last.box.bottom + lineHeight > bottom || /[…⋯↔]/.test(textOf(sheet));
}
