import { renderLine } from '@sitelore/page-dom';
import { type Line, SiteloreError } from '@sitelore/protocol';
import type { Tab } from '../tabs/tab.js';
import type { Frame, Handle } from './frame.js';

/** A line, and the frame in which its id counts. */
export type FramedLine = Line & { frame: Frame };

const MAX_REFS = 100_000;
/** Back can restore a page as it was, refs and all. */
const PAGES_KEPT = 6;
const REFS_BETWEEN_SWEEPS = 1_000;

const keyOf = ({ frame, id }: Handle): string => `${frame.document}:${id}`;

/** Refs and cursors as agents see them. Each number is given out once, so none can come to mean another thing. */
export class Refs {
  next = 1;
  /** `page` is its tab's count of documents when the ref was last given. */
  private readonly handles = new Map<number, Handle & { page: number }>();
  private readonly numbers = new Map<string, number>();
  private sweepAt = REFS_BETWEEN_SWEEPS;

  startFrom(number: number): void {
    this.next = Math.max(this.next, number);
  }

  refOf(handle: Handle): string {
    return `e${this.numberOf(handle)}`;
  }

  cursorOf(handle: Handle): string {
    return `c${this.numberOf(handle)}`;
  }

  render(lines: FramedLine[]): string {
    return lines
      .map((line) =>
        renderLine(line, line.id === undefined ? undefined : this.refOf({ frame: line.frame, id: line.id })),
      )
      .join('\n');
  }

  resolve(name: string, tab: Tab): Handle {
    const number = /^[ec]\d+$/.test(name) ? Number(name.slice(1)) : Number.POSITIVE_INFINITY;
    const handle = this.handles.get(number);
    if (!handle && number < this.next && number > 0)
      throw new SiteloreError('stale_ref', `${name} is from an earlier page.`, 'Take a new snapshot.');
    if (!handle)
      throw new SiteloreError(
        'unknown_ref',
        `No snapshot has given ${name}.`,
        'Take a snapshot, and use a ref from it.',
      );
    if (handle.frame.tab.id !== tab.id)
      throw new SiteloreError(
        'stale_ref',
        `${name} belongs to another tab.`,
        'Select that tab first, or take a snapshot of this one.',
      );
    if (handle.frame.tab !== tab)
      throw new SiteloreError('stale_ref', `${name} is from before this tab was let go.`, 'Take a new snapshot.');
    return { frame: handle.frame, id: handle.id, name };
  }

  private numberOf(handle: Handle): number {
    const number = this.numbers.get(keyOf(handle)) ?? this.next++;
    this.numbers.set(keyOf(handle), number);
    this.handles.set(number, { frame: handle.frame, id: handle.id, page: handle.frame.tab.documents });
    if (this.handles.size > this.sweepAt) this.sweep();
    return number;
  }

  /** Forgets the refs of pages that are long gone, and the oldest of too many. */
  private sweep(): void {
    for (const [number, handle] of this.handles) {
      const { lifetime, documents } = handle.frame.tab;
      if (!lifetime.signal.aborted && documents - handle.page <= PAGES_KEPT && this.handles.size <= MAX_REFS) continue;
      this.handles.delete(number);
      this.numbers.delete(keyOf(handle));
    }
    this.sweepAt = this.handles.size + REFS_BETWEEN_SWEEPS;
  }
}
