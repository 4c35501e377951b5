// Which links are known to show something. Every word of an address must be accounted for, or it is only listed.
import type { Link } from '../survey.js';
import { isDocument, urlMayAct } from './safety.js';
import { hasUnknownParameter, type Step, stepsOf } from './steps.js';
import { isInterfaceWord, namesView, remembering, wordsOf } from './words.js';

const FEW = 3;
/** At the end of an address, these say that whatever came before is only looked at. */
const LOOKS = /^(?:index|list|show|view)$/i;
/** In `?item=5`, the page may be one that takes the item. */
const NAMES_THE_PAGE = /^(?:id|p|title)$/i;

const pathOf = (steps: readonly Step[], length: number): string =>
  steps
    .slice(0, length)
    .map(({ name }) => name)
    .join('/');

/** Each row calls its record something else, whereas an action has the same label in every row. */
export function listsRecords(links: readonly Link[]): boolean {
  const labels = new Map(
    links.flatMap(({ url, label, place, cue }) => (place === 'row' && cue !== 'icon' ? [[url, label] as const] : [])),
  );
  const distinct = new Set([...labels.values()].map((label) => label.replace(/\d+/g, '')));
  const [first = [], ...others] = [...distinct].map(wordsOf);
  const sharesWord = first.some((word) => others.every((words) => words.includes(word)));
  return distinct.size >= FEW && distinct.size > labels.size / 2 && !sharesWord;
}

/** What the pages read so far, the site's menus and its sitemaps say of its addresses. */
export class Views {
  /** The paths of the pages that were read, and all that lie above them. */
  private readonly shown = new Set<string>();
  private readonly mayAct = remembering(urlMayAct);
  private readonly published = new Set<string>();
  /** For each path, the addresses directly below it that the main menus link to. */
  private readonly sections = new Map<string, Set<string>>();

  /** The addresses of plurals that have a `new` below them. */
  private readonly collections = new Set<string>();

  noteRead(url: string, links: readonly Link[]): void {
    const steps = stepsOf(url);
    for (const at of steps.keys()) this.shown.add(pathOf(steps, at + 1));
    for (const link of links) {
      if (link.url.endsWith('s/new') && URL.canParse(link.url)) this.collections.add(link.url.slice(0, -'/new'.length));
      if (link.place !== 'menu' || link.cue === 'aside' || !URL.canParse(link.url)) continue;
      const linked = stepsOf(link.url);
      const parent = pathOf(linked, linked.length - 1);
      this.sections.set(parent, (this.sections.get(parent) ?? new Set<string>()).add(link.url));
    }
  }

  notePublished(url: string): void {
    this.published.add(url);
  }

  /** A test for the links of one kind of page. */
  testFor(template: string, links: readonly Link[]): (link: Link) => boolean {
    const isList = listsRecords(links);
    return (link) => {
      const { url, place, cue } = link;
      if ((place !== 'menu' && cue === 'icon') || this.mayAct(url)) return false;
      if (this.published.has(url) || (isDocument(url) && cue !== 'aside' && cue !== 'icon')) return true;
      const steps = stepsOf(url, template);
      return (
        !hasUnknownParameter(url, steps) &&
        steps.every((_, at) => this.accountsFor(steps, at, link, isList && place === 'row'))
      );
    };
  }

  private accountsFor(steps: readonly Step[], at: number, link: Link, isListed: boolean): boolean {
    const { name = '', isId, isName, key } = steps[at] ?? {};
    const isLast = at === steps.length - 1;
    if (isId) return key === undefined || NAMES_THE_PAGE.test(key) || isListed || !isLast;
    const followsRecord = steps.slice(0, at).some((step) => step.isId || step.isName);
    if (namesView(name, followsRecord) || this.shown.has(pathOf(steps, at + 1))) return true;
    // The form for one more of a list. Anywhere else, "new" may make one.
    if (name === 'new') return isLast && /s$/.test(steps[at - 1]?.name ?? '');
    if (isLast && link.place === 'menu' && link.cue === undefined && this.collections.has(link.url)) return true;
    if (at < 2 && steps.length === 2 && link.label.replaceAll(' ', '') === pathOf(steps, 2)) return true;
    if (followsRecord) return false;
    const lastWord = steps.findLast((step) => !step.isId)?.name ?? '';
    if (!isLast) return isListed || LOOKS.test(lastWord) || this.holdsSections(pathOf(steps, at + 1));
    return isName ? isListed : this.isSection(steps, link);
  }

  /** It is where the main menus mostly point, as `/de` or `/admin` may be. */
  private holdsSections(path: string): boolean {
    const count = this.sections.get(path)?.size ?? 0;
    return count >= 2 && [...this.sections.values()].every(({ size }) => size <= count);
  }

  /** One word in the main menu, in whatever language. A site with no menu has only its pages' links for one. */
  private isSection(steps: readonly Step[], { place, cue }: Link): boolean {
    const [word = '', ...more] = wordsOf(steps.at(-1)?.name ?? '');
    const parent = pathOf(steps, steps.length - 1);
    return (
      (place === 'menu' || this.sections.size === 0) &&
      // The way out comes last in a menu, and is no plural.
      (cue === undefined || (cue === 'last' && word.endsWith('s'))) &&
      more.length === 0 &&
      !isInterfaceWord(word) &&
      (parent === '' || this.holdsSections(parent))
    );
  }
}
