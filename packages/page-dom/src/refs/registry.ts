import { SiteloreError } from '@sitelore/protocol/page';
import { Contrast } from '../contrast.js';
import { allRoots, closest, contains, isConnected, tagOf } from '../dom.js';
import { nameOf } from '../name.js';
import { inOneReading } from '../reading.js';
import { roleOf } from '../role.js';
import { clip } from '../text.js';
import { ContextReader, DIALOG } from './context.js';
import { differsOnlyInNumbers, type Fingerprint, fingerprintOf, isSameThing, keyOf } from './fingerprint.js';

interface Entry {
  id: number;
  element: WeakRef<Element>;
  tag: string;
  print: Fingerprint;
  key: string;
  /** Something else has had the same fingerprint, so a look-alike proves nothing. */
  hadTwin: boolean;
}

export interface FoundElement {
  element: Element;
  /** Given when already computed. */
  known?: { role: string; name?: string };
}

const MAX_ENTRIES = 50_000;
const MAX_LOOKALIKES = 20_000;

/** Numbers the things on one page. A number follows its thing through a re-render, and never passes to another. */
export class Registry {
  private lastId = 0;
  private readonly byId = new Map<number, Entry>();
  private readonly byKey = new Map<string, Entry>();
  private readonly byElement = new WeakMap<Element, Entry>();

  /** A number that no element will get. */
  reserve(): number {
    return ++this.lastId;
  }

  idOf(element: Element): number {
    return this.identify([{ element }]).get(element) ?? 0;
  }

  identify(elements: FoundElement[]): Map<Element, number> {
    const contexts = new ContextReader();
    const contrast = new Contrast();
    const ids = new Map<Element, number>();
    const newcomers = new Map<Element, { print: Fingerprint; key: string }>();
    const counts = new Map<string, number>();
    for (const { element, known } of elements) {
      if (ids.has(element) || newcomers.has(element)) continue;
      const print = fingerprintOf(element, contexts, contrast, known);
      const key = keyOf(print);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      const entry = this.byElement.get(element);
      if (entry && isSameThing(entry.print, print)) ids.set(element, entry.id);
      else {
        this.byElement.delete(element);
        newcomers.set(element, { print, key });
      }
    }
    for (const [element, { print, key }] of newcomers) {
      const earlier = this.byKey.get(key);
      const isAlone = counts.get(key) === 1 && !(earlier && this.holderOf(earlier));
      if (earlier && isAlone && !earlier.hadTwin && !print.inPopup) {
        this.move(earlier, element);
        ids.set(element, earlier.id);
        continue;
      }
      if (earlier) earlier.hadTwin = true;
      ids.set(element, this.add(element, print, key, !isAlone || (earlier?.hadTwin ?? false)).id);
    }
    return ids;
  }

  /** The element that is this thing now. */
  resolve(id: number): Element {
    const entry = this.byId.get(id);
    if (!entry) throw new SiteloreError('stale_ref', '{ref} is no longer on the page.', 'Take a new snapshot.');
    const holder = this.holderOf(entry);
    if (holder && isSameThing(entry.print, printOf(holder))) return holder;
    const heir = this.soleLookalike(entry);
    if (heir) {
      if (holder) this.byElement.delete(holder);
      this.move(entry, heir);
      return heir;
    }
    const label = entry.print.name ? JSON.stringify(clip(entry.print.name, 60)) : `The ${entry.print.role}`;
    const fate = holder ? 'has changed, or now belongs to something else' : 'is no longer on the page';
    throw new SiteloreError('stale_ref', `${label} ({ref}) ${fate}.`, 'Take a new snapshot.');
  }

  /** The element that last carried this number, whatever it has become. */
  peek(id: number): Element | undefined {
    const entry = this.byId.get(id);
    return entry && this.holderOf(entry);
  }

  isUnchanged(element: Element): boolean {
    const entry = this.byElement.get(element);
    return entry !== undefined && isConnected(element) && isSameThing(entry.print, printOf(element));
  }

  keyFor(id: number): string {
    return this.byId.get(id)?.key ?? '';
  }

  /** After our own harmless click on a counter, it is still the same button. */
  acceptNewCount(element: Element): void {
    const entry = this.byElement.get(element);
    const print = entry && isConnected(element) && printOf(element);
    if (entry && print && differsOnlyInNumbers(entry.print, print)) this.reprint(entry, print);
  }

  /** Typing changes the words of the field's row. Call the result once the text is in, to keep that row's refs. */
  expectTyping(field: Element): () => void {
    const scope = new ContextReader().recordsOf(field).at(-1) ?? closest(field, DIALOG);
    const inScope = scope ? [scope, ...Element.prototype.querySelectorAll.call(scope, '*')].slice(0, 500) : [];
    const current = inScope.filter((element) => this.isUnchanged(element));
    return () => {
      for (const element of current) {
        const entry = this.byElement.get(element);
        const print = entry && scope && contains(scope, element) && printOf(element);
        if (entry && print && print.name === entry.print.name && print.place === entry.print.place)
          this.reprint(entry, print);
      }
    };
  }

  private holderOf(entry: Entry): Element | undefined {
    const element = entry.element.deref();
    return element && isConnected(element) && this.byElement.get(element) === entry ? element : undefined;
  }

  private soleLookalike({ hadTwin, print, tag, key }: Entry): Element | undefined {
    if (hadTwin || print.inPopup) return undefined;
    const candidates = allRoots().flatMap((root) => [...root.querySelectorAll(CSS.escape(tag))]);
    if (candidates.length > MAX_LOOKALIKES) return undefined;
    const contexts = new ContextReader();
    const contrast = new Contrast();
    const [only, ...others] = candidates.filter(
      (element) =>
        roleOf(element) === print.role &&
        nameOf(element, print.role, contrast) === print.name &&
        keyOf(fingerprintOf(element, contexts, contrast, print)) === key,
    );
    return others.length === 0 ? only : undefined;
  }

  private move(entry: Entry, element: Element): void {
    entry.element = new WeakRef(element);
    this.byElement.set(element, entry);
  }

  private reprint(entry: Entry, print: Fingerprint): void {
    if (this.byKey.get(entry.key) === entry) this.byKey.delete(entry.key);
    entry.print = print;
    entry.key = keyOf(print);
    const other = this.byKey.get(entry.key);
    if (other) entry.hadTwin = other.hadTwin = true;
    this.byKey.set(entry.key, entry);
  }

  private add(element: Element, print: Fingerprint, key: string, hadTwin: boolean): Entry {
    const entry = { id: this.reserve(), element: new WeakRef(element), tag: tagOf(element), print, key, hadTwin };
    this.byId.set(entry.id, entry);
    this.byKey.set(key, entry);
    this.byElement.set(element, entry);
    const [oldest] = this.byId.size > MAX_ENTRIES ? this.byId.values() : [];
    if (oldest) {
      this.byId.delete(oldest.id);
      if (this.byKey.get(oldest.key) === oldest) this.byKey.delete(oldest.key);
      const holder = this.holderOf(oldest);
      if (holder) this.byElement.delete(holder);
    }
    return entry;
  }
}

const printOf = (element: Element): Fingerprint =>
  inOneReading(() => fingerprintOf(element, new ContextReader(), new Contrast()));
