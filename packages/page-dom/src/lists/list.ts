import type { ListColumn } from '@sitelore/protocol';

export interface Row {
  /** A grid with pinned columns draws a row in several parts. */
  parts: [Element, ...Element[]];
  /** Its number in a grid that draws only some of its rows. */
  index?: number | undefined;
  /** By the key of their column. */
  cells: Map<string, string>;
}

/** A table, a grid or a run of cards. */
export interface List {
  element: Element;
  /** What tells it from the other lists of its page, and is the same on the next page. */
  shape: string;
  /** Of its rows, whether shown or not. */
  size: number;
  hasHeader: boolean;
  read(maxRows: number): { columns: ListColumn[]; rows: Row[] };
}
