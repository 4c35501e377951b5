// A code editor keeps only the lines near the view in the page. What is drawn is then not its value.
import { attr, findAllIn, lineage, parentOf, rectOf } from './dom.js';
import { isFold } from './editors/lines.js';
import { isEditingHost } from './role.js';
import { hasArea, intersect, windowFor } from './visibility.js';

/** An empty box that a script has sized, and that is kept out of sight. */
function isSpacer(element: Element, field: Element): boolean {
  const size = element instanceof HTMLElement ? element.style.height || element.style.width : '';
  if (!size.endsWith('px') || Number.parseFloat(size) <= 1) return false;
  return element.getClientRects().length > 0 && !hasArea(intersect(rectOf(element), windowFor(field)));
}

/** Whether its lines fill the view, and slide in a box that a script has made as tall as all the text. */
export function slidesInSizer(field: Element): boolean {
  if (attr(field, 'spellcheck') !== 'false') return false;
  return [...lineage(field)].slice(1, 6).some((sizer) => {
    const size = sizer instanceof HTMLElement ? sizer.style.minHeight || sizer.style.height : '';
    const view = parentOf(sizer);
    if (!size.endsWith('px') || !view || !/auto|scroll/.test(getComputedStyle(view).overflowY)) return false;
    const { height } = rectOf(field);
    const lineHeight = Number.parseFloat(getComputedStyle(field).fontSize);
    return (
      height > view.clientHeight * 0.8 && Number.parseFloat(size) > Math.max(height + lineHeight, view.clientHeight)
    );
  });
}

/** Whether spacers or folds stand for some of an editor's text. */
export const isPartlyDrawn = (field: Element): boolean =>
  isEditingHost(field) &&
  (findAllIn(field, ':is(div,span)[style]:empty').some((box) => isSpacer(box, field)) ||
    findAllIn(field, '[contenteditable=false]').some(isFold) ||
    slidesInSizer(field));

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** Whether `text` is what was drawn with a few changes, and so lacks all that was not. */
export function isEditOfDrawn(drawn: string, text: string): boolean {
  if (text.length > drawn.length * 1.5) return false;
  const lines = linesOf(drawn);
  const kept = new Set(linesOf(text));
  const keepsAnEnd = text.startsWith(drawn.slice(0, 200)) || text.endsWith(drawn.slice(-200));
  return keepsAnEnd || lines.filter((line) => kept.has(line)).length > lines.length / 2;
}

const MAX_DRAWN_LINES = 1_000;

/** The same where the whole text is known: `text` is mostly old lines, yet lacks most of those that are not drawn. */
export function dropsUndrawn(whole: string, drawn: string, text: string): boolean {
  const bare = (each: string): string => each.replace(/\s+/g, '');
  const lines = linesOf(text).map(bare);
  if (lines.length === 0 || lines.length > MAX_DRAWN_LINES) return false;
  const [old, shown, kept] = [bare(whole), bare(drawn), bare(text)];
  const isExcerpt = lines.length > 2 && lines.filter((line) => old.includes(line)).length > lines.length / 2;
  if (!isExcerpt && !(shown && isEditOfDrawn(drawn, text))) return false;
  const undrawn = linesOf(whole).filter((line) => !shown.includes(bare(line)));
  return undrawn.filter((line) => !kept.includes(bare(line))).length > undrawn.length / 2;
}

/** Whether what an editor draws fits what was typed into it. Either may be a part of the other. */
export function showsTyped(drawn: string, typed: string): boolean {
  const [lines, last] = [linesOf(drawn), linesOf(typed).at(-1) ?? ''];
  return drawn.includes(last) || lines.every((line) => typed.includes(line));
}
