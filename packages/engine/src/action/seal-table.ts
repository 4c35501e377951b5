import type { Table } from '@sitelore/protocol';

/** Seals the cells as one text, since a header or a neighbour may be what gives a secret away. */
export function sealTable(table: Table, seal: (text: string) => string): Table {
  const lines = [table.columns, ...table.rows];
  const together = seal(lines.map((cells) => cells.join('\t')).join('\n'))
    .split('\n')
    .map((line) => line.split('\t'));
  const keptShape =
    together.length === lines.length && together.every((cells, at) => cells.length === lines[at]?.length);
  // A match that ran over a cell's edge would shift the columns. The sealer now knows the other values that it found.
  const [columns = [], ...rows] = keptShape ? together : lines.map((cells) => cells.map((cell) => cell && seal(cell)));
  return { ...table, columns, rows };
}
