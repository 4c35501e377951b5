import type { Table } from '@sitelore/protocol';

/** Seals the cells as one text, since a header or a neighbour may be what gives a secret away. */
export function sealTable(table: Table, seal: (text: string) => string): Table {
  const lines = [table.columns, ...table.rows];
  const together = seal(lines.map((cells) => cells.join('\t')).join('\n')).split('\n');
  const [columns = [], ...rows] = lines.map((cells, at) => {
    const sealed = (together.length === lines.length ? (together[at] ?? '') : seal(cells.join('\t'))).split('\t');
    // A match that ran over a cell's edge would shift the columns. The sealer now knows the other values that it found.
    return sealed.length === cells.length ? sealed : cells.map((cell) => cell && seal(cell));
  });
  return { ...table, columns, rows };
}
