import { Contrast } from '../contrast.js';
import { parentOf } from '../dom.js';
import { isLegible, isPaintedOver, isTextInSight, type Look, look, pageSight } from '../visibility.js';

/** What a person can see, by a snapshot's rules, for one reading of a page. */
export class Sight {
  readonly contrast = new Contrast();
  private readonly looks = new Map<Element, Look | undefined>();

  /** Undefined if it is not rendered. */
  of(element: Element): Look | undefined {
    if (!this.looks.has(element)) this.looks.set(element, this.measure(element));
    return this.looks.get(element);
  }

  /** A row may have no box of its own, as with `display: contents`. */
  shows(element: Element): boolean {
    const seen = this.of(element);
    if (!seen || seen.faded) return false;
    return seen.shown || [...element.children].slice(0, 20).some((child) => this.of(child)?.shown);
  }

  reads(text: Text, parent: Element): boolean {
    const seen = this.of(parent);
    if (!seen || seen.faded || (parent instanceof HTMLDetailsElement && !parent.open)) return false;
    return isLegible(parent, seen.style, this.contrast) && !isPaintedOver(parent, seen) && isTextInSight(text, seen);
  }

  private measure(element: Element): Look | undefined {
    const parent = parentOf(element);
    const outer = parent ? this.of(parent)?.inner : pageSight();
    const seen = outer && look(element, outer);
    return seen?.style.display === 'contents' || Element.prototype.checkVisibility.call(element) ? seen : undefined;
  }
}
