// A rich-text editor keeps a selection of its own. It hears of the page's only later, and as it takes the focus it
// may put its own back.
import { SiteloreError } from '@sitelore/protocol/page';
import { named } from '../act/aim.js';
import { type Expectation, focusField } from '../act/fields.js';
import { moveFocus } from '../act/focus.js';
import { nextFrame } from '../act/timing.js';
import { contains, focusedElement } from '../dom.js';
import { hasPendingTimer } from '../probe.js';

const TRIES = 3;
/** Some editors hear of a selection only this often. */
const THROTTLE_MS = 120;

/** The browser would tell the editor only in a later task. */
export const announceSelection = (): boolean => document.dispatchEvent(new Event('selectionchange'));

/** The text nodes that a caret can enter. */
export function editableTexts(host: Element): Text[] {
  const walker = document.createTreeWalker(host, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode())
    if (node.parentElement?.isContentEditable && node.parentElement.checkVisibility()) texts.push(node);
  return texts;
}

export const countMarks = (text: string): number => text.replace(/[\s\u200b]/g, '').length;

/** Counted in characters, since an editor may name the same place by other nodes. */
function selectedSpan(host: Element): string {
  const selection = getSelection();
  const root = host.getRootNode();
  const [range] =
    selection?.getComposedRanges?.({ shadowRoots: root instanceof ShadowRoot ? [root] : [] }) ??
    (selection?.rangeCount ? [selection.getRangeAt(0)] : []);
  if (!range || !host.contains(range.startContainer)) return '';
  const texts = editableTexts(host);
  const countTo = (node: Node, offset: number): number => {
    const head = new Range();
    head.setStart(host, 0);
    head.setEnd(node, offset);
    const inHead = (text: Text): string =>
      text === node ? text.data.slice(0, offset) : head.comparePoint(text, 0) > 0 ? '' : text.data;
    return countMarks(texts.map(inHead).join(''));
  };
  return `${countTo(range.startContainer, range.startOffset)}-${countTo(range.endContainer, range.endOffset)}`;
}

/** Makes the selection that a text is to replace, and waits until the editor has heard of it and let it stand. */
export async function selectInHost(host: Element, manner: Omit<Expectation, 'before'>): Promise<void> {
  moveFocus(host);
  // Until it has drawn itself with the focus, it may ignore a selection.
  await nextFrame();
  for (let tries = 0; tries < TRIES; tries++) {
    focusField(host, manner);
    const made = selectedSpan(host);
    announceSelection();
    const start = performance.now();
    do await nextFrame();
    while (hasPendingTimer(THROTTLE_MS) && performance.now() - start < THROTTLE_MS);
    // Text for a field that has lost the focus is stopped by the guard.
    if (!contains(host, focusedElement()) || selectedSpan(host) === made) return;
  }
  throw new SiteloreError(
    'not_editable',
    `${named(host)} does not keep the selection that was made in it, so nothing was typed.`,
    'Click in it, and try again.',
  );
}
