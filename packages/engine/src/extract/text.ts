import type { Table } from '@sitelore/protocol';

/** A header and a line for each row, with tabs between the cells, as far as `maxChars` go. One row is always given. */
export function tableText({ columns, rows }: Omit<Table, 'more'>, maxChars: number): { text: string; shown: number } {
  const lines = [columns.join('\t')];
  let room = maxChars - (lines[0]?.length ?? 0);
  for (const row of rows) {
    const line = row.join('\t').trimEnd();
    room -= line.length + 1;
    if (room < 0 && lines.length > 1) break;
    lines.push(line);
  }
  return { text: lines.join('\n'), shown: lines.length - 1 };
}
