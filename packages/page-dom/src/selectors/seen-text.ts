import { closest, eachChild, isElement, matches, parentOf, tagOf } from '../dom.js';
import { isSensitiveField } from '../effect/sensitive.js';
import { Sight } from '../lists/sight.js';

/** The text that a person can see, for one search. Hidden text must not decide what a selector finds. */
export class SeenText {
  readonly sight = new Sight();
  private readonly texts = new Map<Element, string>();

  reads(text: Text): boolean {
    const parent = parentOf(text);
    if (!parent || (tagOf(parent) === 'textarea' && isSensitiveField(parent))) return false;
    // A closed list draws none of its options, yet shows them all at a click.
    const list = matches(parent, 'option:not([hidden])') ? closest(parent, 'select') : null;
    return list ? this.sight.shows(list) : this.sight.reads(text, parent);
  }

  /** With that of its descendants. */
  of(element: Element): string {
    const text = this.texts.get(element) ?? this.read(element);
    this.texts.set(element, text);
    return text;
  }

  private read(element: Element): string {
    const seen = this.sight.of(element);
    if (!seen && !matches(element, 'option,optgroup')) return '';
    if (element instanceof HTMLInputElement)
      return seen?.shown && /^(?:button|submit|reset)$/.test(element.type) ? element.value : '';
    let text = '';
    eachChild(element, (child) => {
      if (isElement(child)) text += this.of(child);
      else if (child instanceof Text && (child.data.trim() === '' || this.reads(child))) text += child.data;
    });
    return seen?.style.display === 'inline' && tagOf(element) !== 'br' ? text : ` ${text} `;
  }
}
