import type { Line } from '@sitelore/protocol';
import { breakPoint, collapse, hasWords } from '../text.js';
import type { Position, ScanOptions } from './options.js';
import { lineLength } from './render.js';

export interface Item extends Line {
  kind: 'control' | 'text' | 'heading' | 'container';
  node: Node;
  /** The element that gets a ref. */
  element?: Element;
  /** Its `role` and `name` are the element's own, so they need not be computed again. */
  exact?: boolean;
  /** The block or row that it is part of. */
  group?: Element;
}

interface Run {
  text: string;
  node: Node;
  group: Element | undefined;
  preformatted: boolean;
}

const MAX_TEXT_LINE = 1_500;
/** A token gets a longer line, since it is only sealed if it is whole. */
const MAX_TOKEN_LINE = 6_000;
const REPEATS_SHOWN = 8;

/** Collects lines within a budget: joins running text, and writes a container only once it has content. */
export class Writer {
  readonly items: Item[] = [];
  /** Set once the budget is spent. */
  cutAt: Position | undefined;
  private used = 0;
  private run: Run | undefined;
  private repeats: { line: Item | undefined; name: string | undefined; count: number } | undefined;
  private readonly open: { item: Item; written: boolean }[] = [];

  constructor(private readonly options: Pick<ScanOptions, 'maxChars' | 'view' | 'depth' | 'from'>) {}

  text(text: string, node: Node, group: Element | undefined, preformatted = false): void {
    if (!this.run && text.trim() === '') return;
    this.run ??= { text: '', node, group, preformatted };
    this.run.text += text;
    if (this.run.text.length > this.options.maxChars) this.endText();
  }

  space(): void {
    if (this.run) this.run.text += ' ';
  }

  /** An empty cell keeps its place, so that columns line up. A cell that held only controls needs none. */
  cellEnd(cell: Element, group: Element | undefined): void {
    if (this.run || !this.open.at(-1)?.written) this.text(' | ', cell, group);
  }

  /** Whether the line that we are under already has this name. */
  isInside(name: string): boolean {
    return this.open.at(-1)?.item.name === name;
  }

  /** Counts a wordless thing instead of listing it, once several just like it stand in a row, as in a heat map. */
  isOneTooMany(item: Omit<Item, 'depth'>): boolean {
    this.endText();
    const last = this.items.at(-1);
    if (last && this.repeats?.line === last && this.repeats.name === item.name) {
      last.value = `and ${++this.repeats.count} more like it (view "full" lists them)`;
      return true;
    }
    const recent = this.items.slice(-REPEATS_SHOWN);
    const isRun =
      recent.length === REPEATS_SHOWN &&
      recent.every(({ role, name, depth }) => role === item.role && name === item.name && depth === this.open.length);
    if (!isRun) return false;
    this.line({ kind: 'text', role: 'text', value: 'and 1 more like it (view "full" lists them)', node: item.node });
    this.repeats = { line: this.items.at(-1), name: item.name, count: 1 };
    return true;
  }

  endText(): void {
    const { run } = this;
    this.run = undefined;
    if (!run) return;
    const inRow = this.open.at(-1)?.item.role === 'row';
    const whole =
      run.preformatted && !inRow ? run.text.trimEnd() : collapse(run.text).replace(inRow ? / ?\|$/ : /$/, '');
    // Between controls, a lone separator says nothing.
    if (!hasWords(whole) && !/\p{S}/u.test(whole.replace(/[|<>]/g, ''))) return;
    const step = Math.min(MAX_TEXT_LINE, Math.floor(this.options.maxChars / 4));
    const longest = Math.min(MAX_TOKEN_LINE, Math.floor(this.options.maxChars / 2));
    for (
      let at = this.options.from?.node === run.node ? this.options.from.skip : 0;
      at < whole.length && !this.cutAt;
    ) {
      const end = at + breakPoint(whole.slice(at, at + longest + step), step, longest);
      const value = whole.slice(at, end).trimEnd();
      const parent = this.open.at(-1);
      const takesText = parent && !parent.written && ['row', 'alert', 'status'].includes(parent.item.role);
      if (takesText) {
        this.open.pop();
        parent.written = this.put({ ...parent.item, value }, { node: run.node, skip: at });
        this.open.push(parent);
      } else {
        this.put(
          {
            kind: 'text',
            depth: 0,
            role: this.options.view === 'content' ? 'prose' : 'text',
            value,
            node: run.node,
            group: run.group,
          },
          { node: run.node, skip: at },
        );
      }
      at = end;
    }
  }

  line(item: Omit<Item, 'depth'>): void {
    this.endText();
    this.put({ ...item, depth: 0 }, { node: item.node, skip: 0 });
  }

  /** Puts whatever `fill` writes under `item`. Unless `always`, an empty container is left out. */
  within(item: Omit<Item, 'depth'>, always: boolean, fill: () => void): void {
    if (always) this.line(item);
    else this.endText();
    this.open.push({ item: { ...item, depth: 0 }, written: always });
    fill();
    this.endText();
    this.open.pop();
  }

  stop(node: Node): void {
    this.endText();
    this.cutAt ??= { node, skip: 0 };
  }

  private put(item: Item, position: Position): boolean {
    if (this.cutAt || this.open.length >= (this.options.depth ?? Number.POSITIVE_INFINITY)) return false;
    const parents = this.open.flatMap(({ item: parent, written }, depth) => (written ? [] : { ...parent, depth }));
    const batch = [...parents, { ...item, depth: this.open.length }];
    const length = batch.reduce((sum, line) => sum + lineLength(line, line.element !== undefined), 0);
    // The first line always goes in, so that a cursor always moves on.
    if (this.used + length > this.options.maxChars && this.items.length > 0) {
      this.cutAt = position;
      return false;
    }
    this.used += length;
    this.items.push(...batch);
    for (const parent of this.open) parent.written = true;
    return true;
  }
}
