// The rows of one list, over several readings of it.
import type { ListColumn, ListReading, Table } from '@sitelore/protocol';
import { finalColumns } from './columns.js';

type ReadRow = ListReading['rows'][number];
/** What was done since the last reading. `left`: the document was replaced. */
export type Move = 'scrolled' | 'turned' | 'left';

interface Row extends Omit<ReadRow, 'cells'> {
  cells: Map<string, string>;
}

const SAME_PLACE_PX = 3;

const contentOf = ({ cells }: Row): string => JSON.stringify([...cells].sort());
const identityOf = (row: Row): string => `${row.mark} ${contentOf(row)}`;
const isInPlace = (a: Row, b: Row): boolean => Math.abs(a.place - b.place) <= SAME_PLACE_PX;

/** Of a reading, to tell whether the list has changed. */
export const stateOf = ({ rows }: ListReading): string =>
  JSON.stringify(rows.map(({ cells, mark, index }) => [cells, mark, index]));

/** Gives each row once. Rows that only look alike are all kept: two payments may well be the same. */
export class Gathered {
  private readonly rows: Row[] = [];
  private readonly columns: ListColumn[] = [];
  /** The rows of the last reading. */
  private drawn: Row[] = [];
  /** Since the last page was turned. */
  private byIndex = new Map<number, Row>();
  private readonly identities = new Set<string>();
  /** How many rows came again on a later page. */
  repeats = 0;

  get size(): number {
    return this.rows.length;
  }

  /** Returns how many of its rows are new. */
  add(reading: ListReading, move: Move): number {
    this.addColumns(reading.columns);
    const read = reading.rows.map(
      ({ cells, ...row }): Row => ({
        ...row,
        cells: new Map(reading.columns.flatMap(({ key }, at) => (cells[at] ? [[key, cells[at]]] : []))),
      }),
    );
    const known = move === 'scrolled' ? this.stillDrawn(read) : this.stillThere(read, move);
    const isNewPage = move !== 'scrolled' && known.length === 0;
    if (isNewPage) this.byIndex = new Map();
    // Links tell records apart only if no two rows have the same.
    const areMarked = new Set(read.map(({ mark }) => mark)).size === read.length;
    const before = this.size;
    this.drawn = read.map((row, at) => {
      const earlier = known[at];
      const isRepeat = !earlier && areMarked && row.mark !== undefined && this.identities.has(identityOf(row));
      // A later look wins: a row may have been a placeholder, or drawn without some of its columns.
      if (earlier) Object.assign(earlier, row, { cells: new Map([...earlier.cells, ...row.cells]) });
      else if (isRepeat) this.repeats += Number(isNewPage);
      else this.rows.push(row);
      if (row.index !== undefined) this.byIndex.set(row.index, earlier ?? row);
      if (areMarked) this.identities.add(identityOf(row));
      return earlier ?? row;
    });
    return this.size - before;
  }

  table(from: number, to: number): Omit<Table, 'more'> {
    const columns = finalColumns(
      this.columns,
      this.rows.map(({ cells }) => cells),
    );
    const cellIn = ({ cells }: Row, keys: string[]): string => keys.map((key) => cells.get(key) ?? '').join('');
    return {
      columns: columns.map(({ name }) => name),
      rows: this.rows.slice(from, to).map((row) => columns.map(({ keys }) => cellIn(row, keys))),
    };
  }

  /** A new column goes after the one that it followed in its reading. */
  private addColumns(columns: ListColumn[]): void {
    let after = -1;
    for (const column of columns) {
      const at = this.columns.findIndex(({ key }) => key === column.key);
      const known = this.columns[at];
      if (known) Object.assign(known, { name: known.name || column.name, isHint: known.isHint || column.isHint });
      else this.columns.splice(after + 1, 0, { ...column });
      after = known ? at : after + 1;
    }
  }

  /** After "Load more", the rows from before come first. */
  private stillThere(read: Row[], move: Move): Row[] {
    const hasGrown = read.length > this.drawn.length;
    const isSame = (row: Row, now: Row | undefined): boolean =>
      now !== undefined && contentOf(now) === contentOf(row) && now.mark === row.mark;
    const kept = this.drawn.filter((row, at) => isSame(row, read[at])).length;
    // Some may have changed meanwhile, as "1 minute ago" does.
    const keepsNodes = move === 'turned' && this.drawn.every((row, at) => row.node === read[at]?.node);
    return hasGrown && (kept === this.drawn.length || (keepsNodes && kept > 0)) ? this.drawn : [];
  }

  /** After a scroll, the rows that the two readings share. */
  private stillDrawn(read: Row[]): (Row | undefined)[] {
    if (read.every(({ index }) => index !== undefined)) return read.map(({ index = 0 }) => this.byIndex.get(index));
    const { drawn } = this;
    const [before, now] = [drawn.map(contentOf), read.map(contentOf)];
    const overlapsFrom = (start: number): boolean =>
      drawn.slice(start, start + read.length).every((row, at) => {
        const other = read[at];
        return before[start + at] === now[at] || (other?.node === row.node && isInPlace(row, other));
      });
    const gapAt = (start: number): number => Math.abs((drawn[start]?.place ?? 0) - (read[0]?.place ?? 0));
    // Among rows that look alike, the place says which is which.
    const start = [...drawn.keys()].sort((a, b) => gapAt(a) - gapAt(b)).find(overlapsFrom);
    if (start !== undefined) return drawn.slice(start);
    return read.map((row, at) => drawn.find((other, was) => before[was] === now[at] && isInPlace(row, other)));
  }
}
