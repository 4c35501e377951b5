// Lines for rows and their cells.
import { CELL } from '../cells.js';
import { answersPointer } from '../clickable.js';
import { attr, closest, findAllIn, findIn, firstChildOf, matches, tagOf, textOf } from '../dom.js';
import { iconPiece } from '../lists/pieces.js';
import { nameOf } from '../name.js';
import { CONTROL_SELECTOR } from '../role.js';
import { holdsOwnText, startsWithOwnText } from './controls.js';
import { controlItem } from './items.js';
import type { Visit } from './walk.js';

export function row({ element, role, seen, outer, group, out, splitRows, children, childrenOf }: Visit): boolean {
  // A row that holds a table is layout, not data.
  if (role !== 'row' || findIn(element, 'table,[role=table]')) return false;
  const isClickable =
    seen.shown &&
    ((outer.listensForItems && startsWithOwnText(element)) || answersPointer(element, seen.style, outer.cursor));
  const parts = splitRows.take(element);
  out.within(
    { kind: isClickable ? 'control' : 'text', role, element: isClickable ? element : undefined, node: element, group },
    false,
    () => {
      for (const part of parts) {
        if (part === element) children({ inRow: true });
        else childrenOf(part, { inRow: true });
      }
    },
  );
  return true;
}

/** A grid's cell that takes the focus can be chosen, and often edited. */
export function gridCell({ element, role, seen, group, options, out, contrast, children }: Visit): boolean {
  if (role !== 'gridcell' || !seen.shown || options.links !== 'all' || attr(element, 'tabindex') === null) return false;
  if (findAllIn(element, CONTROL_SELECTOR).some((control) => control.checkVisibility()) && !holdsOwnText(element))
    return false;
  const name = nameOf(element, role, contrast);
  const item = { ...controlItem(element, role, name, options.view, options.maxValue), group };
  out.within(item, true, () => children({ inRow: false, mute: !name.endsWith('…') }));
  return true;
}

/** In a row an icon is a value, such as yes or no, so it reads as its meaning. */
export function cellIcon({ element, role, seen, outer, group, options, out }: Visit): boolean {
  if (!outer.inRow || outer.mute || !seen.shown || (role === 'img' && options.view === 'full')) return false;
  const isIcon = role === 'img' || tagOf(element) === 'svg' || (!firstChildOf(element) && matches(element, 'i,span'));
  const checked = isIcon && attr(closest(element, CELL) ?? element, 'aria-checked');
  if (checked) {
    out.text(checked === 'true' ? ' yes ' : ' no ', element, group);
    return true;
  }
  const icon = isIcon ? iconPiece(element) : undefined;
  if (!icon || findIn(element, CONTROL_SELECTOR)) return false;
  const words = textOf(closest(element, 'td,th,[role$=cell]') ?? element).trim();
  if (icon.kind === 'hint' ? words !== '' : words.includes(icon.text)) return false;
  out.text(` ${icon.text} `, element, group);
  return true;
}
