import type { Line, PageReply } from '@sitelore/protocol';
import { isConnected, rectOf } from '../dom.js';
import { FIELD_ROLES } from '../role.js';
import { clip } from '../text.js';
import { screens } from '../visibility.js';
import { diffLines } from './diff.js';
import { findLayers } from './overlay.js';
import { fitLines, linesLength } from './render.js';
import { scan } from './scan.js';
import { untilStirred } from './stillness.js';
import { optionsFor } from './walk.js';
import type { Item } from './writer.js';

const WATCHED_CHARS = 40_000;
const WATCHED_ELEMENTS = 4_000;
const MAX_VALUE = 20_000;
const RUN_SHOWN = 12;
const CHANGED_VALUE_CHARS = 100;

export const isLarge = (): boolean => document.getElementsByTagName('*')[WATCHED_ELEMENTS] !== undefined;

type ToLines = (items: Item[]) => Line[];

/** A long list of like things must not keep out what follows it, which is where a dialog is. */
function withShortRuns(lines: Line[]): Line[] {
  let run = 0;
  return lines.flatMap((line, at) => {
    const before = lines[at - 1];
    const isLeaf = (lines[at + 1]?.depth ?? 0) <= line.depth;
    run = isLeaf && before?.role === line.role && before.depth === line.depth ? run + 1 : 0;
    if (run < RUN_SHOWN || line.id === undefined || FIELD_ROLES.has(line.role)) return line;
    return run === RUN_SHOWN ? { depth: line.depth, role: 'text', value: 'and more' } : [];
  });
}

/** How a page looked at one moment: all of a small page, and a large one around the view. */
export class Baseline {
  private readonly stirred = untilStirred();

  private constructor(
    readonly lines: Line[],
    readonly isWhole: boolean,
    private readonly toLines: ToLines,
    /** The same look at the page as it is now. */
    readonly again: () => Baseline,
  ) {}

  static take(toLines: ToLines, maxValue = MAX_VALUE, tryWhole = !isLarge()): Baseline {
    return Baseline.withItems(toLines, maxValue, tryWhole).baseline;
  }

  /** A brief is made of the same look. */
  static withItems(
    toLines: ToLines,
    maxValue = MAX_VALUE,
    tryWhole = !isLarge(),
  ): { baseline: Baseline; items: Item[] } {
    const options = { ...optionsFor('balanced', WATCHED_CHARS), maxValue };
    const whole = tryWhole ? scan(options) : undefined;
    const isWhole = whole !== undefined && !whole.next;
    const { items } = isWhole ? whole : scan({ ...options, band: screens(0.5, 1.5), pinned: findLayers().pinned });
    const again = (): Baseline => Baseline.take(toLines, maxValue, isWhole);
    return { baseline: new Baseline(toLines(items), isWhole, toLines, again), items };
  }

  /** A snapshot that held the whole page is a baseline as it is. */
  static ofWhole(lines: Line[], maxValue: number, toLines: ToLines): Baseline {
    return new Baseline(lines, true, toLines, () => Baseline.take(toLines, maxValue, true));
  }

  /** So is one of the part in view, given the way to take it again. */
  static ofView(lines: Line[], retake: () => Line[], toLines: ToLines): Baseline {
    return new Baseline(lines, false, toLines, () => Baseline.ofView(retake(), retake, toLines));
  }

  /** As `take`. A page that has not stirred since this look is not read again. */
  upToDate(): Baseline {
    const isCutShort = this.lines.some(({ states }) => states?.some((state) => state.startsWith('clipped')));
    return this.isWhole && !isCutShort && !this.stirred.aborted
      ? Baseline.ofWhole(this.lines, MAX_VALUE, this.toLines)
      : Baseline.take(this.toLines);
  }

  /** What differs from `before`. `touched` are elements known to have changed, wherever they are. */
  changesSince(before: Baseline, maxChars: number, touched: Element[]): PageReply<'changes'> {
    const band = screens(0.5, 1.5);
    const isFar = (element: Element): boolean =>
      isConnected(element) && (rectOf(element).top > band.bottom || rectOf(element).bottom < band.top);
    const roots = this.isWhole ? [] : touched.filter(isFar);
    const far = roots.length > 0 ? this.toLines(scan({ ...optionsFor('balanced', maxChars), roots }).items) : [];
    const { changed, gone, isReordered } = diffLines(before.lines, [...this.lines, ...far]);
    const brief = changed.map((line) =>
      line.id !== undefined && line.value ? { ...line, value: clip(line.value, CHANGED_VALUE_CHARS) } : line,
    );
    const cut = linesLength(brief) > maxChars;
    return { known: true, lines: cut ? fitLines(withShortRuns(brief), maxChars) : brief, gone, cut, isReordered };
  }
}
