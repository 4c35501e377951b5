import type { Line } from '@sitelore/protocol';

const signatureOf = ({ role, name, states, value, id }: Line): string =>
  JSON.stringify([role, name, states, value, id]);

function missingFrom(others: Line[], lines: Line[]): Set<Line> {
  const counts = new Map<string, number>();
  for (const signature of others.map(signatureOf)) counts.set(signature, (counts.get(signature) ?? 0) + 1);
  return new Set(
    lines.filter((line) => {
      const left = counts.get(signatureOf(line)) ?? 0;
      counts.set(signatureOf(line), left - 1);
      return left <= 0;
    }),
  );
}

/** The lines that stand once among these, in order. */
function bySignature(lines: Line[]): Map<string, Line> {
  const found = new Map<string, Line>();
  const repeated = new Set<string>();
  for (const line of lines) {
    const signature = signatureOf(line);
    if (found.has(signature)) repeated.add(signature);
    found.set(signature, line);
  }
  for (const signature of repeated) found.delete(signature);
  return found;
}

/** From the first line that has changed places with another to the last. */
function reordered(before: Line[], after: Line[]): Line[] {
  const [was, now] = [bySignature(before), bySignature(after)];
  const earlierOrder = [...was.keys()].flatMap((signature) => now.get(signature) ?? []);
  const order = [...now].flatMap(([signature, line]) => (was.has(signature) ? line : []));
  const moved = order.filter((line, at) => line !== earlierOrder[at]);
  const [first, last] = [moved[0], moved.at(-1)];
  return first && last ? after.slice(after.indexOf(first), after.indexOf(last) + 1) : [];
}

/** The chosen lines, indented only under each other. */
export function reindent<Each extends Line>(lines: Each[], chosen: Set<Each>): Each[] {
  const parents: Each[] = [];
  return lines.flatMap((line) => {
    while ((parents.at(-1)?.depth ?? -1) >= line.depth) parents.pop();
    const depth = parents.filter((parent) => chosen.has(parent)).length;
    parents.push(line);
    return chosen.has(line) ? { ...line, depth } : [];
  });
}

/** The lines that are new, different or in another order, and the outermost of those that have gone. */
export function diffLines(before: Line[], after: Line[]): { changed: Line[]; gone: Line[]; isReordered: boolean } {
  const moved = reordered(before, after);
  const changed = new Set([...missingFrom(before, after), ...moved]);
  // New text inside an alert that was already there must still read as an alert.
  for (const [i, line] of after.entries()) {
    const next = after[i + 1];
    if (next && changed.has(next) && next.depth > line.depth && ['alert', 'row'].includes(line.role)) changed.add(line);
  }
  const stillThere = new Set(after.map((line) => line.id));
  const removed = [...missingFrom(after, before)].filter((line) => line.id === undefined || !stillThere.has(line.id));
  const gone = reindent(before, new Set(removed)).filter((line) => line.depth === 0);
  return { changed: reindent(after, changed), gone, isReordered: moved.length > 0 };
}
