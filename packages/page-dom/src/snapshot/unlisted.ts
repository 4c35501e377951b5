// What a person would see change, and no line of a snapshot shows.
import type { PageReply } from '@sitelore/protocol';
import { attr, closest, focusedElement, isConnected, isElement, matches, parentOf } from '../dom.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { hasPendingTimer } from '../probe.js';
import { isTextField } from '../state.js';

type Unlisted = NonNullable<PageReply<'changes'>['unlisted']>;

const MAX_RECORDS = 500;
const EXPIRY_MS = 45_000;
/** Any control answers the pointer and the focus in these ways, whether or not it works. */
const FEEDBACK = /\S*(hover|focus|ripple)\S*/gi;
const NOT_DRAWN = 'script,style,link,meta,template,input[type=hidden]';

const looksOf = (value: string | null): string =>
  (value ?? '').replace(FEEDBACK, '').split(/\s+/).filter(Boolean).sort().join(' ');

/** Where the selection is, and how much it holds. The length of a password is its owner's business. */
function selectionNow(): { place: unknown[]; length: number } {
  const field = focusedElement();
  if (field && isTextField(field)) {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    return { place: [field, start, end], length: isSensitiveField(field) ? 0 : end - start };
  }
  const selection = getSelection();
  const length = selection && !selection.isCollapsed ? selection.toString().trim().length : 0;
  const isShown = length > 0 || (field instanceof HTMLElement && field.isContentEditable);
  const place = [selection?.anchorNode, selection?.anchorOffset, selection?.focusNode, selection?.focusOffset];
  return { place: isShown ? place : [], length };
}

/** Follows a page from before an input. */
export class UnlistedChanges {
  private readonly selection = selectionNow();
  private readonly focused = focusedElement();
  private readonly records: MutationRecord[] = [];
  private hasScrolled = false;
  private readonly lifetime = new AbortController();
  private readonly expiry = setTimeout(() => this.stop(), EXPIRY_MS);
  private readonly observer = new MutationObserver((records) => {
    if (this.records.push(...records.slice(0, MAX_RECORDS)) >= MAX_RECORDS) this.observer.disconnect();
  });

  constructor() {
    this.observer.observe(document, {
      subtree: true,
      childList: true,
      attributeOldValue: true,
      attributeFilter: [
        'class',
        'style',
        'hidden',
        'open',
        'src',
        'd',
        'transform',
        'fill',
        'data-state',
        'data-theme',
      ],
    });
    const noteScroll = (): void => {
      this.hasScrolled = true;
    };
    addEventListener('scroll', noteScroll, { capture: true, passive: true, signal: this.lifetime.signal });
  }

  stop(): void {
    clearTimeout(this.expiry);
    this.observer.disconnect();
    this.lifetime.abort();
  }

  /** The most telling of what has happened. */
  read(): Unlisted | undefined {
    const restyled = this.restyled();
    const { place, length } = selectionNow();
    const focused = focusedElement();
    if (restyled.some((element) => element instanceof HTMLElement && element.isContentEditable)) {
      const emphasis = (['bold', 'italic', 'underline'] as const).filter((each) => document.queryCommandState(each));
      return { kind: 'formatting', emphasis };
    }
    const hasMoved =
      place.length !== this.selection.place.length || place.some((part, at) => part !== this.selection.place[at]);
    if (hasMoved && length > 0) return { kind: 'selection', length };
    if (restyled.length > 0) return { kind: 'looks' };
    if (this.hasScrolled) return { kind: 'scroll' };
    if (focused !== this.focused && focused && matches(focused, ':focus-visible')) return { kind: 'focus' };
    if (hasMoved) return { kind: this.selection.length > 0 ? 'deselection' : 'caret' };
    if (document.querySelector('canvas:hover,canvas:focus,video:hover')) return { kind: 'picture' };
    return hasPendingTimer(Number.POSITIVE_INFINITY) ? { kind: 'timer' } : undefined;
  }

  /** The drawn elements that differ from how they began. A spinner that came and went is not among them. */
  private restyled(): Element[] {
    const firstValues = new Map<Element, Map<string, string | null>>();
    const added = new Set<Node>();
    const changed: Element[] = [];
    const isDrawn = (node: Node): node is Element =>
      isElement(node) &&
      !matches(node, NOT_DRAWN) &&
      looksOf(attr(node, 'class')) === (attr(node, 'class') ?? '').split(/\s+/).filter(Boolean).sort().join(' ');
    for (const { target, attributeName, oldValue, addedNodes, removedNodes } of [
      ...this.records,
      ...this.observer.takeRecords(),
    ]) {
      if (!isElement(target)) continue;
      const values = firstValues.get(target) ?? new Map<string, string | null>();
      if (attributeName && !values.has(attributeName)) firstValues.set(target, values.set(attributeName, oldValue));
      for (const node of removedNodes) if (!added.delete(node) && isDrawn(node)) changed.push(target);
      for (const node of addedNodes) added.add(node);
    }
    for (const [element, values] of firstValues) {
      const differs = [...values].some(([name, was]) => looksOf(was) !== looksOf(attr(element, name)));
      // What has just been hidden shows only by its parent.
      if (differs) changed.push(element.checkVisibility() ? element : (parentOf(element) ?? element));
    }
    return [...changed, ...[...added].filter(isDrawn)].filter(
      (element) => isConnected(element) && element.checkVisibility() && !closest(element, 'head'),
    );
  }
}
