// Which columns a result has, once all of its rows are known.
import type { ListColumn } from '@sitelore/protocol';

type Cells = Map<string, string>;
interface Column {
  name: string;
  /** In each row, at most one of these is filled. */
  keys: string[];
}

/** One field may be marked up in two ways, as when only some titles are links. Each card then has one of them. */
function variantsOf(column: ListColumn, later: ListColumn[], rows: Cells[]): string[] {
  const keys = [column.key];
  const isFilled = (row: Cells): boolean => keys.some((key) => row.has(key));
  for (const { key, name, within } of column.within === undefined ? [] : later) {
    const isAkin = within !== undefined && (name === column.name || within === column.within);
    if (isAkin && !rows.some((row) => row.has(key) && isFilled(row))) keys.push(key);
  }
  return rows.every(isFilled) ? keys : [column.key];
}

/** Leaves out those that say nothing, and gives each of the rest a name of its own. */
export function finalColumns(all: ListColumn[], rows: Cells[]): Column[] {
  const says = ({ key, name, isHint }: ListColumn): boolean => {
    // An empty table keeps its header, whose columns are keyed by number.
    if (rows.length === 0) return name !== '' && /^\d/.test(key);
    const values = new Set(rows.map((row) => row.get(key)));
    return values.size > 1 || (!isHint && !values.has(undefined));
  };
  const columns: Column[] = [];
  let left = all.filter(says);
  for (let [first] = left; first; [first] = left) {
    const keys = variantsOf(first, left.slice(1), rows);
    const base = first.name || `column ${columns.length + 1}`;
    let name = base;
    for (let count = 2; columns.some((each) => each.name === name); count++) name = `${base} ${count}`;
    columns.push({ name, keys });
    left = left.filter(({ key }) => !keys.includes(key));
  }
  return columns;
}
