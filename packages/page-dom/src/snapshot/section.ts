import {
  findIn,
  isElement,
  matches,
  nextElementOf,
  nextSiblingOf,
  parentOf,
  previousElementOf,
  rectOf,
  tagOf,
  textOf,
} from '../dom.js';
import { nameOf } from '../name.js';
import { headingLevel } from '../role.js';
import { clip } from '../text.js';
import { isShown } from '../visibility.js';
import { lineLength } from './render.js';
import type { Item } from './writer.js';

const HEADING = 'h1,h2,h3,h4,h5,h6,[role=heading]';
const MAX_HEADINGS = 3_000;

function siblingsUntil(start: Element, isEnd: (element: Element) => boolean): Node[] {
  const nodes: Node[] = [start];
  for (let node = nextSiblingOf(start); node && !(isElement(node) && isEnd(node)); node = nextSiblingOf(node))
    nodes.push(node);
  return nodes;
}

/** What an element stands for: a heading for its section, a term for its definition, an anchor for what it marks. */
export function sectionOf(element: Element): Node[] {
  const parent = parentOf(element);
  if (matches(element, 'a:not([href]),span') && textOf(element).trim() === '' && !findIn(element, '*')) {
    const marked =
      parent && matches(parent, `${HEADING},section,dt`) && !previousElementOf(element)
        ? parent
        : nextElementOf(element);
    if (marked) return sectionOf(marked);
  }
  if (tagOf(element) === 'dt')
    return siblingsUntil(element, (next) => tagOf(next) === 'dt' && previousElementOf(next)?.localName === 'dd');
  if (!matches(element, HEADING)) return parent && matches(parent, HEADING) ? sectionOf(parent) : [element];

  const level = headingLevel(element);
  // A heading is often wrapped with its edit link, and the text follows the wrapper.
  const start =
    parent && parent !== document.body && textOf(parent).length < textOf(element).length + 24 ? parent : element;
  return siblingsUntil(start, (next) => {
    const heading = matches(next, HEADING) ? next : findIn(next, `:scope>:is(${HEADING})`);
    return heading !== null && headingLevel(heading) <= level;
  });
}

/** The element that the URL's fragment names, while it is still what the person is looking at. */
export function fragmentInView(): Element | undefined {
  const element = location.hash.length > 1 ? document.querySelector(':target') : null;
  const top = element ? rectOf(element).top : -1000;
  return element && top > -100 && top < innerHeight ? element : undefined;
}

/** The page's headings, to as deep a level as fits. */
export function outline(maxChars: number, isWanted = (_: Element): boolean => true): Item[] {
  const headings = [...document.querySelectorAll(HEADING)]
    .slice(0, MAX_HEADINGS)
    .filter((heading) => heading.checkVisibility() && isWanted(heading));
  const roomFor = Math.floor(maxChars / 50);
  const deepest =
    [6, 5, 4, 3].find((level) => headings.filter((heading) => headingLevel(heading) <= level).length <= roomFor) ?? 2;
  const items: Item[] = [];
  let used = 0;
  for (const element of headings.filter((heading) => headingLevel(heading) <= deepest)) {
    const name = isShown(element) ? clip(nameOf(element, 'heading'), 70) : '';
    const item: Item = {
      kind: 'heading',
      depth: headingLevel(element) - 1,
      role: 'heading',
      name,
      element,
      node: element,
    };
    used += name ? lineLength(item, true) : 0;
    if (used > maxChars) break;
    if (name) items.push(item);
  }
  const top = Math.min(...items.map(({ depth }) => depth));
  return items.map((item) => ({ ...item, depth: item.depth - top }));
}
