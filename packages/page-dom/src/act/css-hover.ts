// CSS :hover follows only the real pointer. For a synthetic one, the page's rules are widened to a mark that we move.
import { allRoots, lineage } from '../dom.js';
import { readRules } from '../style-rules.js';

const MARK = 'data-sitelore-hover';
/** As specific as `:hover` alone, so the cascade is as it was. */
export const HOVERED = `:is(:hover, [${MARK}])`;
/** Not the `\:hover` inside a utility class's name. */
const HOVER = /(?<!\\):hover(?![\w-])/g;

const originals = new Map<CSSStyleRule, string>();
let marked: Element[] = [];
let lifetime: AbortController | undefined;

function mark(elements: Element[]): void {
  const toggle = (element: Element): boolean =>
    Element.prototype.toggleAttribute.call(element, MARK, elements.includes(element));
  for (const element of [...marked, ...elements]) toggle(element);
  marked = elements;
}

function restore(): void {
  lifetime?.abort();
  lifetime = undefined;
  mark([]);
  for (const [rule, selector] of originals) rule.selectorText = selector;
  originals.clear();
}

/** Makes `:hover` follow the synthetic pointer, until the person's own pointer moves over the page. */
export function imitateCssHover(): void {
  for (const rule of readRules(allRoots())) {
    if (!(rule instanceof CSSStyleRule) || originals.has(rule)) continue;
    const widened = rule.selectorText.replace(HOVER, HOVERED);
    if (!widened.includes(MARK)) continue;
    originals.set(rule, rule.selectorText);
    rule.selectorText = widened;
  }
  if (lifetime) return;
  lifetime = new AbortController();
  addEventListener(
    'pointermove',
    ({ isTrusted, movementX, movementY }) => isTrusted && (movementX || movementY) && restore(),
    {
      capture: true,
      signal: lifetime.signal,
    },
  );
}

/** An editor saves or sends its markup, and our mark would go with it. */
const isEditable = (element: Element): boolean => element instanceof HTMLElement && element.isContentEditable;

export function moveCssHover(to: Element): void {
  if (!lifetime) return;
  const path = [...lineage(to)];
  mark(path.slice(path.findLastIndex(isEditable) + 1));
}
