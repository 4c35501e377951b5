// Which of a page's lines are its own content, and which are the site's menus around it.
import { contains, findIn, isElement, matches, parentOf, rectOf } from '../dom.js';
import { HEADING } from '../refs/context.js';
import { FIELD_ROLES } from '../role.js';
import type { Item } from './writer.js';

export interface Menu {
  element: Element;
  items: Item[];
  /** A footer, or an editor's toolbar: seldom what anyone came for. */
  isMinor: boolean;
  isInMain: boolean;
}

const MENU_ROLES = ['navigation', 'toolbar', 'contentinfo'];
const SIDE_ROLES = ['banner', 'complementary'];
const LEAST_LINES = 3;
/** With no landmark to say so, fewer links above the content are taken for its own actions. */
const LEAST_LEADING_LINKS = 8;
const MAX_FIELDS = 2;
const NARROW = 0.4;

export const isField = ({ role, kind }: Item): boolean =>
  kind === 'control' && (FIELD_ROLES.has(role) || ['checkbox', 'radio', 'switch', 'listbox'].includes(role));

export const elementOf = ({ node }: Item): Element | null => (isElement(node) ? node : parentOf(node));

const isChoice = (item: Item): boolean =>
  item.role === 'option' || (item.kind === 'text' && item.node instanceof HTMLSelectElement);

/** Mostly things to click, and no form or table. */
function looksLikeMenu(items: Item[]): boolean {
  const lines = items.filter((item) => item.kind !== 'container' && !isChoice(item));
  const controls = lines.filter(({ kind }) => kind === 'control');
  return (
    controls.length * 2 >= lines.length &&
    controls.some(({ role }) => role === 'link' || role.startsWith('menu')) &&
    lines.filter(isField).length <= MAX_FIELDS &&
    !items.some(({ role }) => role === 'grid' || role === 'iframe' || role.endsWith('dialog'))
  );
}

function isEditorsToolbar(toolbar: Element): boolean {
  const boxes = [toolbar.parentElement, toolbar.parentElement?.parentElement];
  return boxes.some((box) => box && box !== document.body && findIn(box, 'textarea,[contenteditable]'));
}

export class Regions {
  /** The box of the page's own content. */
  readonly main: Element;
  readonly menus: Menu[] = [];
  private readonly boxes = new Map<Element, { items: Item[]; parent: Element | null; children: Element[] }>();

  constructor(items: Item[]) {
    for (const item of items) this.enter(item);
    const page = document.body ?? document.documentElement;
    const landmark = items.find(({ role }) => role === 'main')?.element;
    this.main = landmark ?? this.contentIn(page);
    const taken = new Set<Item>();
    const add = (element: Element): void => {
      const own = this.itemsIn(element);
      if (own.length < LEAST_LINES || own.some((item) => taken.has(item)) || contains(element, this.main)) return;
      for (const item of own) taken.add(item);
      const [top, next] = own;
      const isFooter =
        top?.role === 'contentinfo' || next?.role === 'contentinfo' || matches(element, 'footer,#footer,.footer');
      this.menus.push({
        element,
        items: own,
        isInMain: this.main !== page && contains(this.main, element),
        isMinor: isFooter || (top?.role === 'toolbar' && isEditorsToolbar(element)),
      });
    };
    for (const box of [...this.around(page), ...this.leading(page)]) if (looksLikeMenu(this.itemsIn(box))) add(box);
    for (const { role, element } of items) {
      if (!element) continue;
      const own = MENU_ROLES.includes(role) || SIDE_ROLES.includes(role) ? this.itemsIn(element) : undefined;
      const isMenu = own && (MENU_ROLES.includes(role) ? own.filter(isField).length <= MAX_FIELDS : looksLikeMenu(own));
      if (isMenu) add(element);
    }
    const placeOf = ({ items: [first] }: Menu): number => (first ? items.indexOf(first) : 0);
    this.menus.sort((a, b) => placeOf(a) - placeOf(b));
  }

  itemsIn(box: Element): Item[] {
    return this.boxes.get(box)?.items ?? [];
  }

  private childrenOf(box: Element): Element[] {
    return this.boxes.get(box)?.children ?? [];
  }

  private enter(item: Item): void {
    let newChild: Element | undefined;
    for (let element = elementOf(item); element; ) {
      const known = this.boxes.get(element);
      const box = known ?? { items: [], parent: parentOf(element), children: [] };
      this.boxes.set(element, box);
      box.items.push(item);
      if (newChild) box.children.push(newChild);
      newChild = known ? undefined : element;
      element = box.parent;
    }
  }

  /** With no landmark: the largest box at each level, for as long as it leaves only menus, columns and notes behind. */
  private contentIn(box: Element): Element {
    const children = this.childrenOf(box).map((element) => ({ element, rect: rectOf(element) }));
    const areaOf = ({ rect }: (typeof children)[number]): number => rect.width * rect.height;
    const [only] = children;
    if (only && this.itemsIn(only.element).length === this.itemsIn(box).length) return this.contentIn(only.element);
    const [largest] = children
      .filter(({ element, rect }) => rect.width > rectOf(box).width * NARROW && !this.isMarkedAsMenu(element))
      .sort((a, b) => areaOf(b) - areaOf(a));
    if (!largest || matches(largest.element, 'form,table,ul,ol,p,[role=grid]')) return box;
    const isContent = ({ element, rect }: (typeof children)[number]): boolean => {
      const own = this.itemsIn(element);
      const isBeside = rect.right <= largest.rect.left + 1 || rect.left >= largest.rect.right - 1;
      if (element === largest.element || isBeside || this.isMarkedAsMenu(element)) return false;
      return (
        matches(element, HEADING) ||
        (own.length >= LEAST_LINES * 2 ? !looksLikeMenu(own) : own.some(isField) && !looksLikeMenu(own))
      );
    };
    // A list of links is a menu if it is the largest thing on a short page, too.
    const isOnlyLinks = this.itemsIn(largest.element).every(({ role }) => role === 'link');
    return isOnlyLinks || children.some(isContent) ? box : this.contentIn(largest.element);
  }

  private isMarkedAsMenu(box: Element): boolean {
    const [top] = this.itemsIn(box);
    return top?.element === box && [...MENU_ROLES, ...SIDE_ROLES].includes(top.role);
  }

  /** The boxes beside the content, and beside each box around it. */
  private around(page: Element): Element[] {
    const found: Element[] = [];
    for (let inner = this.main; inner !== page; ) {
      const outer = this.boxes.get(inner)?.parent;
      if (!outer) break;
      found.push(...this.childrenOf(outer).filter((child) => child !== inner));
      inner = outer;
    }
    return found;
  }

  /** The boxes of links that the content starts with, before its first heading, field or row. */
  private leading(page: Element): Element[] {
    const isSubject = (item: Item): boolean => item.kind === 'heading' || item.role === 'row' || isField(item);
    const children = this.childrenOf(this.main);
    const first = children.findIndex((child) => this.itemsIn(child).some(isSubject));
    return children.slice(0, Math.max(0, first)).filter((child) => {
      const own = this.itemsIn(child);
      const links = own.filter(({ role }) => role === 'link').length;
      return (
        own.some(({ role }) => role === 'navigation') ||
        links >= (this.main === page ? LEAST_LINES : LEAST_LEADING_LINKS)
      );
    });
  }
}
