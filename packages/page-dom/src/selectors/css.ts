// CSS with Playwright's pseudo-classes. The browser matches each plain piece, and the rest is done here.
import { allRoots, eachChild, isElement, lineage, matches, parentOf, previousElementOf, tagOf } from '../dom.js';
import { collapse } from '../text.js';
import type { SeenText } from './seen-text.js';
import { splitAt, topLevel, unquoted } from './syntax.js';

const ADDED = /:(?:(?:has-text|text-is|text)\(|visible(?![\w-]))/;
const PSEUDO = /^:(?:visible(?![\w-])|(has-text|text-is|text|has|not|is|where)\()/;

export const isExtended = (selector: string): boolean => ADDED.test(selector.replace(/"[^"]*"|'[^']*'/g, ''));

type Test = (element: Element) => boolean;

interface Compound {
  /** How it stands to the one before, or to the scope. */
  combinator: string;
  css: string;
  tests: Test[];
}

/** Slots are passed over: a selector speaks of the markup, and enters shadow roots. */
const ownerOf = (element: Element): Element | undefined =>
  [...lineage(parentOf(element))].find((each) => tagOf(each) !== 'slot');

function* relatives(element: Element, combinator: string): Generator<Element> {
  if (combinator === ' ') return yield* lineage(parentOf(element));
  const step = combinator === '>' ? ownerOf : previousElementOf;
  for (let next = step(element); next; next = combinator === '~' ? step(next) : undefined) yield next;
}

export class ExtendedCss {
  private roots: ReturnType<typeof allRoots> | undefined;

  constructor(private readonly seen: SeenText) {}

  /** Gives a search of the page, or of what stands in the selector's relation to a scope. */
  compile(selector: string): (scope?: Element) => Element[] {
    const searches = this.parse(selector).map((compounds) => {
      let candidates: Element[] | undefined;
      return (scope?: Element): Element[] => {
        this.roots ??= allRoots();
        const css = compounds.at(-1)?.css ?? '*';
        candidates ??= this.roots.flatMap((root) => [...root.querySelectorAll(css)]);
        return candidates.filter((element) => fits(element, compounds, compounds.length - 1, scope));
      };
    });
    return (scope) => searches.flatMap((search) => search(scope));
  }

  private parse(list: string): Compound[][] {
    return splitAt(list, ',').map((complex) => {
      const compounds: Compound[] = [];
      let [start, combinator] = [0, ' '];
      for (const at of [...topLevel(complex), complex.length]) {
        const char = complex.charAt(at);
        if (!/^[\s>+~]?$/.test(char)) continue;
        if (at > start) {
          const text = complex.slice(start, at);
          if (text !== ':scope' || compounds.length > 0) compounds.push({ combinator, ...this.parseCompound(text) });
          combinator = ' ';
        }
        combinator = char.trim() || combinator;
        start = at + 1;
      }
      if (compounds.length === 0 || combinator !== ' ') throw new SyntaxError('A selector is incomplete.');
      return compounds;
    });
  }

  private parseCompound(text: string): Omit<Compound, 'combinator'> {
    const tests: Test[] = [];
    let [css, start] = ['', 0];
    for (const at of topLevel(text)) {
      const [opening, name] = (at >= start && PSEUDO.exec(text.slice(at))) || [];
      if (!opening) continue;
      const [, closing] = name ? topLevel(text, at + opening.length - 1) : [];
      if (name && closing === undefined) throw new SyntaxError('A bracket is not closed.');
      const end = closing === undefined ? at + opening.length : closing + 1;
      if (!isExtended(text.slice(at, end))) continue;
      tests.push(this.testFor(name, text.slice(at + opening.length, closing)));
      css += text.slice(start, at);
      start = end;
    }
    css = css + text.slice(start) || '*';
    // A mistake is told also where no element would have come as far as this piece.
    new DocumentFragment().querySelector(css);
    return { css, tests };
  }

  private testFor(name: string | undefined, argument: string): Test {
    if (!name) return (element) => this.seen.sight.shows(element);
    if (name === 'has') {
      const search = this.compile(argument);
      return (element) => search(element).length > 0;
    }
    if (!name.includes('text')) {
      const list = this.parse(argument);
      return (element) => list.some((each) => fits(element, each, each.length - 1)) !== (name === 'not');
    }
    const wanted = unquoted(argument);
    // A pattern would be taken for its own letters, and match nothing in silence.
    if (!wanted || !/^\s*["']/.test(argument)) throw new SyntaxError('A text must be in quotes.');
    const [part, { seen }] = [wanted.toLowerCase(), this];
    const says: Test =
      name === 'text-is'
        ? (element) => collapse(seen.of(element)) === wanted
        : (element) => collapse(seen.of(element)).toLowerCase().includes(part);
    return name === 'has-text' ? says : (element) => says(element) && !hasChild(element, says);
  }
}

function hasChild(element: Element, test: Test): boolean {
  let found = false;
  eachChild(element, (child) => {
    found = isElement(child) && test(child);
    return !found;
  });
  return found;
}

/** From right to left, as browsers match. The tests come last, since they measure the page. */
function fits(element: Element, compounds: Compound[], index: number, scope?: Element): boolean {
  const compound = compounds[index];
  if (!compound) return element === scope;
  if (!matches(element, compound.css)) return false;
  let isPlaced = index === 0 && !scope;
  if (!isPlaced)
    for (const relative of relatives(element, compound.combinator)) {
      isPlaced = fits(relative, compounds, index - 1, scope);
      if (isPlaced) break;
    }
  return isPlaced && compound.tests.every((test) => test(element));
}
