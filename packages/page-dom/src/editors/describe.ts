// An editor or a terminal in a snapshot: one textbox, in place of the many boxes that it is drawn with.
import { findIn, matches, rootOf } from '../dom.js';
import { nameOf } from '../name.js';
import { CONTROL_SELECTOR } from '../role.js';
import { controlItem } from '../snapshot/items.js';
import type { Visit } from '../snapshot/walk.js';
import { isShown } from '../visibility.js';
import { drawnLines } from './drawn.js';
import { faceOf, isCodeHost, MAY_RELAY, relayOf, saysTerminal } from './find.js';

/** The roots that each scan has searched for relays, which may stand after the text that they belong to. */
const searched = new WeakMap<Visit['out'], Set<Node>>();

/** An editor that is edited in place scrolls in a box, beside line numbers that are hidden from screen readers. */
function hostIn(box: Element): Element | undefined {
  const [host, other] =
    box.childElementCount > 8 ? [] : [...box.children].filter((child) => !matches(child, '[aria-hidden=true]'));
  return host && !other && isCodeHost(host) && isShown(host) ? host : undefined;
}

function fieldAt({ element, seen, out }: Visit): Element | undefined {
  const host = seen.style.overflowX === 'auto' && element instanceof HTMLDivElement ? hostIn(element) : undefined;
  if (host) return host;
  if (seen.style.position === 'static' && seen.style.cursor !== 'text') return relayOf(element);
  const roots = searched.get(out) ?? new Set();
  const root = rootOf(element);
  if (!roots.has(root)) for (const field of root.querySelectorAll(MAY_RELAY)) faceOf(field);
  searched.set(out, roots.add(root));
  return relayOf(element);
}

/** Of its parts only real controls are listed, such as those of its search box. */
function part({ element, children }: Visit): boolean {
  if (matches(element, CONTROL_SELECTOR))
    return faceOf(element) !== undefined || isCodeHost(element) || matches(element, '[aria-hidden=true]');
  if (findIn(element, CONTROL_SELECTOR)) children();
  return true;
}

export function editor(visit: Visit): boolean {
  const { element, seen, outer, group, options, out, contrast } = visit;
  if (outer.inEditor) return part(visit);
  const field = fieldAt(visit);
  if (!field?.isConnected || !seen.shown) return false;
  const name = nameOf(field, 'textbox', contrast);
  const item = { ...controlItem(field, 'textbox', name, options.view, options.maxValue), node: element, group };
  const isTerminal = faceOf(field) !== undefined && saysTerminal(field);
  // A terminal's rows are lines of their own, so that a report of changes gives only the new ones.
  out.within(isTerminal ? { ...item, value: undefined, states: ['terminal'] } : item, true, () => {
    for (const { element: row, text } of isTerminal && !outer.mute ? drawnLines(field) : [])
      if (text.trim()) out.line({ kind: 'text', role: 'text', value: text.trimEnd(), node: row, group: row });
    visit.children({ mute: true, inEditor: true });
  });
  return true;
}
