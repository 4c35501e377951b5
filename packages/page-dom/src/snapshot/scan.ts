import type { View } from '@sitelore/protocol/page';
import { answersPointer, holdsMoreTextThan } from '../clickable.js';
import { Contrast } from '../contrast.js';
import { attr, contains, eachChild, findIn, isElement, lineage, matches, parentOf, rectOf, tagOf } from '../dom.js';
import { contentName, labelsOf, MAX_NAME, nameOf } from '../name.js';
import { RECORD } from '../refs/context.js';
import { CONTROL_ROLES, CONTROL_SELECTOR, headingLevel, isEditingHost, roleOf } from '../role.js';
import { shownValue } from '../state.js';
import {
  type Box,
  hasArea,
  intersect,
  isLegible,
  isShown,
  isTextInSight,
  type Look,
  look,
  lookAt,
  pageSight,
  type Sight,
} from '../visibility.js';
import { controlItem, optionItems } from './items.js';
import { type Item, type Position, Writer } from './writer.js';

export interface ScanOptions {
  view: View;
  maxChars: number;
  /** Which links get lines of their own. The rest read as part of their text. */
  links: 'all' | 'standalone' | 'none';
  maxValue: number;
  /** What to read, in order; the whole page by default. */
  roots?: Node[];
  /** Read before the rest, and not again. */
  first?: Element[];
  /** Leave out what lies wholly outside this box, except `pinned` elements. */
  band?: Box;
  pinned?: Set<Element>;
  /** Leave out elements for which this is false. */
  only?: (element: Element) => boolean;
  /** Elements that get a line and a ref even if nothing shows that they can be clicked. */
  singled?: Set<Element>;
  /** Give the site's menus as one line each. */
  foldMenus?: boolean;
  from?: Position;
  depth?: number;
  maxVisits?: number;
}

export interface Scan {
  items: Item[];
  /** The first place whose content was left out for lack of room, or for lying below the band. */
  next?: Position;
  /** The budget ran out. */
  cut: boolean;
}

interface Scope {
  sight: Sight;
  cursor: string;
  group?: Element;
  inRecord?: boolean;
  inRow?: boolean;
  /** The text here has been given already, as a name. */
  mute?: boolean;
}

const words = (list: string): Set<string> => new Set(list.split(' '));
const NEVER_SHOWN = words('script style noscript template head defs title desc metadata symbol datalist');
const CHROME_ROLES = words('banner navigation contentinfo complementary search');
const CONTAINER_ROLES = new Set([
  ...CHROME_ROLES,
  ...words('main dialog alertdialog alert status menu listbox tablist tree table grid tooltip'),
]);
const NAMED_CONTAINER_ROLES = words('region form group radiogroup list toolbar tabpanel application');
const MEDIA_ROLES = words('iframe canvas video audio');
const CELL_ROLES = words('cell gridcell columnheader rowheader');
const MANY_CHILDREN = 300;

class Scanner {
  private readonly out: Writer;
  private readonly contrast = new Contrast();
  /** For each ancestor of the place to resume from, the child that leads there. */
  private readonly resumePath = new Map<Element, Node>();
  private visitsLeft: number;
  private belowBand: Position | undefined;

  constructor(private readonly options: ScanOptions) {
    this.out = new Writer(options.maxChars, options.view === 'content', options.depth, options.from);
    this.visitsLeft = options.maxVisits ?? 40_000;
    let child = options.from?.node;
    for (const ancestor of lineage(child ? parentOf(child) : null)) {
      if (child) this.resumePath.set(ancestor, child);
      child = ancestor;
    }
  }

  run(): Scan {
    const { first = [], from } = this.options;
    let roots = this.options.roots ?? [document.body ?? document.documentElement];
    if (from)
      roots = roots.slice(
        Math.max(
          0,
          roots.findIndex((root) => root === from.node || (isElement(root) && this.resumePath.has(root))),
        ),
      );
    for (const overlay of first) {
      const isLabelled =
        CONTAINER_ROLES.has(roleOf(overlay)) || findIn(overlay, 'dialog,[role=dialog],[role=alertdialog]');
      if (isLabelled) this.enter(overlay);
      else this.out.within({ kind: 'container', role: 'overlay', node: overlay }, false, () => this.enter(overlay));
    }
    for (const root of roots) if (!this.out.cutAt && !first.some((overlay) => overlay === root)) this.enter(root);
    this.out.endText();
    return { items: this.out.items, next: this.belowBand ?? this.out.cutAt, cut: this.out.cutAt !== undefined };
  }

  /** Starts in the middle of the page, with what the ancestors would have handed down. */
  private enter(node: Node): void {
    const parent = parentOf(node);
    const around = parent ? lookAt(parent) : undefined;
    if (parent && !around) return;
    const scope = {
      sight: around?.inner ?? pageSight(),
      cursor: around?.style.cursor ?? '',
      mute: this.options.view === 'interactive',
    };
    if (!isElement(node)) {
      if (parent && around && node instanceof Text && this.showsText(parent, around)) this.text(node, around, scope);
    } else if (lookAt(node)) this.element(node, scope);
  }

  private children(element: Element, seen: Look, outer: Scope): void {
    const scope = { ...outer, sight: seen.inner, cursor: seen.style.cursor };
    const folded = element instanceof HTMLDetailsElement && !element.open;
    let legible: boolean | undefined;
    const visit = (child: Node): boolean => {
      if (isElement(child)) {
        if (!(folded && tagOf(child) !== 'summary') && !this.options.first?.includes(child))
          return this.element(child, scope);
      } else if (child instanceof Text && !scope.mute && !folded) {
        if (child.data.trim() === '') this.out.text(child.data, child, scope.group);
        else {
          legible ??= this.showsText(element, seen);
          if (legible) this.text(child, seen, scope);
        }
      }
      return !this.out.cutAt;
    };
    eachChild(element, visit, this.resumePath.get(element) ?? this.firstInBand(element));
  }

  private showsText(element: Element, seen: Look): boolean {
    return !seen.faded && isLegible(element, seen.style, this.contrast);
  }

  private text(node: Text, seen: Look, scope: Scope): void {
    if (scope.mute || !isTextInSight(node, seen)) return;
    this.out.text(
      node.data.replace(/\p{Co}/gu, ''),
      node,
      scope.group,
      seen.style.whiteSpace === 'pre' || seen.style.whiteSpace === 'pre-wrap',
    );
  }

  /** In a very long list, finds the band by halving instead of measuring every row above it. */
  private firstInBand(element: Element): Node | undefined {
    const { band } = this.options;
    if (!band || element instanceof HTMLFormElement || element.childElementCount < MANY_CHILDREN) return undefined;
    const rows = element.children;
    let [low, high] = [0, rows.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      const rect = rectOf(rows[middle] ?? element);
      if (rect.height > 0 && rect.bottom < band.top) low = middle;
      else high = middle;
    }
    return low > 0 ? rows[low] : undefined;
  }

  /** Returns whether the following siblings are worth a look. */
  private element(element: Element, outer: Scope): boolean {
    const { band, only, pinned } = this.options;
    if (NEVER_SHOWN.has(tagOf(element)) || (only && !only(element))) return true;
    if (--this.visitsLeft < 0) this.out.stop(element);
    if (this.out.cutAt) return false;
    const seen = look(element, outer.sight);
    if (!seen) return true;
    if (
      band &&
      seen.rect.height > 0 &&
      (seen.rect.top > band.bottom || seen.rect.bottom < band.top) &&
      !pinned?.has(element)
    ) {
      if (seen.rect.top <= band.bottom) return true;
      this.belowBand ??= { node: element, skip: 0 };
      return (parentOf(element)?.childElementCount ?? 0) < MANY_CHILDREN;
    }
    this.describe(element, seen, outer);
    return !this.out.cutAt;
  }

  private describe(element: Element, seen: Look, outer: Scope): void {
    const { view } = this.options;
    const role = roleOf(element);
    if (view === 'content' && !this.options.roots && !this.options.only && CHROME_ROLES.has(role)) return;
    const isBlock = !/^(inline|contents|ruby)/.test(seen.style.display) || tagOf(element) === 'br';
    const isRecord = matches(element, RECORD) && !holdsMoreTextThan(element, 600);
    const scope = isRecord || (isBlock && !outer.inRecord) ? { ...outer, group: element, inRecord: isRecord } : outer;
    const fill = (changes?: Partial<Scope>): void => this.children(element, seen, { ...scope, ...changes });
    const base = { element, node: element, group: scope.group };

    if (CONTROL_ROLES.has(role) || element instanceof HTMLSelectElement) {
      if (this.isReachable(element, seen) && !(role === 'link' && this.readsAsText(element, outer)))
        return this.control(element, role, seen, scope);
    } else if (MEDIA_ROLES.has(role)) {
      if (seen.shown)
        this.out.line({ ...base, kind: 'control', role, name: nameOf(element, role, this.contrast), exact: true });
      return;
    } else if (role === 'heading' && seen.shown) {
      return this.heading(element, seen, scope);
    } else if (role === 'row' && !findIn(element, 'table,[role=table]')) {
      const clickable = seen.shown && answersPointer(element, seen.style, outer.cursor);
      const row = {
        ...base,
        kind: clickable ? 'control' : 'text',
        role,
        element: clickable ? element : undefined,
      } as const;
      return this.out.within(row, false, () => fill({ inRow: true }));
    } else if (element instanceof HTMLLabelElement && element.control && this.namesControl(element, element.control)) {
      return fill({ mute: true });
    } else if (this.container(element, role, seen, scope)) {
      return;
    } else if (seen.shown && this.clickable(element, role, seen, outer, scope)) {
      return;
    } else if (role === 'img' || role === 'progressbar' || role === 'meter') {
      const name = seen.shown && !outer.mute ? nameOf(element, role, this.contrast) : '';
      const isWorthALine =
        role === 'img' ? name && (view === 'full' || seen.rect.width > 48) : seen.shown && !outer.mute;
      if (isWorthALine) this.out.line({ ...base, kind: 'text', role, name, value: shownValue(element), exact: true });
      if (role === 'img') return;
    }

    const divide = (): void => (outer.inRow ? this.out.space() : this.out.endText());
    if (isBlock) divide();
    fill();
    if (outer.inRow && CELL_ROLES.has(role) && !outer.mute) this.out.cellEnd(element, scope.group);
    else if (isBlock) divide();
  }

  /** A styled checkbox or file input is itself invisible, and is used through its label or its transparent box. */
  private isReachable(element: Element, seen: Look): boolean {
    if (seen.shown) return !this.isCamouflagedLink(element, seen);
    if (matches(element, 'input:is([type=checkbox],[type=radio],[type=file],[type=range]),select')) {
      const parent = parentOf(element);
      const overlaid =
        seen.style.visibility === 'visible' &&
        hasArea(intersect(seen.rect, seen.inner.clip)) &&
        parent !== null &&
        isShown(parent);
      return overlaid || labelsOf(element).some(isShown);
    }
    // A link around floated or positioned content has no box of its own.
    const isHollow = !seen.faded && !hasArea(seen.rect) && seen.style.overflow === 'visible';
    return isHollow && [...element.children].some(isShown);
  }

  private isCamouflagedLink(element: Element, seen: Look): boolean {
    return (
      element.childElementCount === 0 &&
      tagOf(element) === 'a' &&
      (element.textContent ?? '').trim() !== '' &&
      this.contrast.isCamouflaged(element, seen.style)
    );
  }

  private readsAsText(link: Element, scope: Scope): boolean {
    const { links, singled } = this.options;
    if (links === 'all' || singled?.has(link)) return false;
    const block = scope.group;
    return (
      links === 'none' ||
      (block !== undefined &&
        !scope.inRow &&
        holdsMoreTextThan(block, (link.textContent?.length ?? 0) + 10) &&
        matches(block, 'p,dt,dd,pre,blockquote,h1,h2,h3,h4,h5,h6'))
    );
  }

  private namesControl(label: HTMLLabelElement, control: Element): boolean {
    if (holdsMoreTextThan(label, MAX_NAME) || attr(control, 'aria-label') || attr(control, 'aria-labelledby'))
      return false;
    const seen = lookAt(control);
    if (seen) return this.isReachable(control, seen);
    // With `display: none` the control is never walked, so its label stands in.
    if (!matches(control, 'input:is([type=checkbox],[type=radio],[type=file])') || !isShown(label)) return false;
    const role = roleOf(control);
    this.out.line({
      ...controlItem(control, role, nameOf(control, role, this.contrast), this.options.view, this.options.maxValue),
      node: label,
    });
    return true;
  }

  private control(element: Element, role: string, seen: Look, scope: Scope): void {
    const { view, maxValue, roots } = this.options;
    const name = nameOf(element, role, this.contrast);
    const item = { ...controlItem(element, role, name, view, maxValue), group: scope.group };
    this.out.within(item, true, () => {
      if (element instanceof HTMLSelectElement) {
        for (const option of optionItems(
          element,
          view === 'full' || roots?.[0] === element || this.options.only !== undefined,
        ))
          this.out.line(option);
      } else if (!matches(element, 'input,textarea') && !isEditingHost(element)) {
        // What the name does not cover, as in a card that is one big link, is given as text.
        const saysMore =
          view !== 'interactive' &&
          (name.endsWith('…') ||
            (role !== 'button' &&
              attr(element, 'aria-label') !== null &&
              !name.includes(contentName(element, this.contrast))));
        if (saysMore || !matches(element, 'a,button') || findIn(element, CONTROL_SELECTOR))
          this.children(element, seen, { ...scope, mute: !saysMore });
      }
    });
  }

  private heading(element: Element, seen: Look, scope: Scope): void {
    const name = nameOf(element, 'heading', this.contrast);
    const level = headingLevel(element);
    const base = { kind: 'heading', node: element, group: scope.group } as const;
    const item =
      this.options.view === 'content'
        ? { ...base, role: 'prose', value: `${'#'.repeat(Math.min(level, 6))} ${name}` }
        : { ...base, role: 'heading', name, states: [`level=${level}`], element, exact: true };
    if (name) this.out.line(item);
    this.children(element, seen, { ...scope, mute: scope.mute || !name.endsWith('…') });
    this.out.endText();
  }

  private container(element: Element, role: string, seen: Look, scope: Scope): boolean {
    const always = CONTAINER_ROLES.has(role);
    if (!always && !seen.scrolls && !NAMED_CONTAINER_ROLES.has(role)) return false;
    const name =
      role === 'generic'
        ? (attr(element, 'aria-label') ?? '').slice(0, MAX_NAME)
        : nameOf(element, role, this.contrast);
    const scrolls = seen.scrolls && element !== document.body;
    if ((!always && !scrolls && !name) || (this.options.view === 'content' && role === 'main')) return false;
    const item = {
      kind: 'container',
      role,
      name,
      states: scrolls ? ['scrollable'] : [],
      element,
      node: element,
      exact: role !== 'generic',
    } as const;
    if (this.options.foldMenus && CHROME_ROLES.has(role) && role !== 'search') {
      if (seen.shown) this.out.line({ ...item, states: ['folded'] });
      return true;
    }
    const speaks = role === 'alert' || role === 'status' || role.endsWith('dialog');
    // An empty named area may be somewhere to drop things.
    const evenIfEmpty =
      seen.shown &&
      name !== '' &&
      NAMED_CONTAINER_ROLES.has(role) &&
      !this.options.only &&
      !this.resumePath.has(element);
    this.out.within({ ...item, states: [...item.states] }, evenIfEmpty, () =>
      this.children(element, seen, { ...scope, inRow: false, mute: scope.mute && !speaks }),
    );
    return true;
  }

  private clickable(element: Element, role: string, seen: Look, outer: Scope, scope: Scope): boolean {
    const singled = this.options.singled?.has(element) ?? false;
    if (!singled && (this.options.links === 'none' || (CELL_ROLES.has(role) && !seen.style.cursor.includes('pointer'))))
      return false;
    const isLarge = findIn(element, CONTROL_SELECTOR) !== null || holdsMoreTextThan(element, MAX_NAME);
    // A listener on something large is usually there for its children.
    if (isLarge && !singled && seen.style.cursor === outer.cursor && attr(element, 'draggable') !== 'true')
      return false;
    if (!singled && !answersPointer(element, seen.style, outer.cursor)) return false;
    if (isLarge) {
      if (!holdsOwnText(element)) return false;
      this.out.within({ kind: 'control', role: 'generic', element, node: element, group: scope.group }, false, () =>
        this.children(element, seen, { ...scope, mute: outer.mute && this.options.view !== 'interactive' }),
      );
      return true;
    }
    const shownRole = role === 'img' ? role : 'generic';
    const name = nameOf(element, shownRole, this.contrast);
    if (outer.mute && this.out.isInside(name)) return false;
    if (!name && (element.textContent ?? '').trim() !== '') return false;
    const item = {
      ...controlItem(element, shownRole, name, this.options.view, this.options.maxValue),
      exact: role === shownRole,
      group: scope.group,
    };
    this.out.within(item, true, () => this.children(element, seen, { ...scope, mute: true }));
    return true;
  }
}

/** Whether an element has any text outside the controls in it. */
function holdsOwnText(element: Element): boolean {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let seen = 0; seen < 100 && walker.nextNode(); seen++) {
    const control = walker.currentNode.parentElement?.closest(CONTROL_SELECTOR);
    if (walker.currentNode.nodeValue?.trim() && !(control && contains(element, control))) return true;
  }
  return false;
}

/** Reads what a person can see, in document order, until the budget is spent. */
export const scan = (options: ScanOptions): Scan => new Scanner(options).run();
