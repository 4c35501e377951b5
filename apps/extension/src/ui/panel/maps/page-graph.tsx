import type { MapPreview } from '@sitelore/protocol';
import type { ReactElement } from 'react';

const WIDTH = 280;
const ROW = 15;
const INDENT = 14;
const MAX_DEPTH = 5;
const CHAR = 6.1;

interface Node {
  path: string;
  depth: number;
  parent?: Node;
}

/** Each page under the first one that links to it, nearest to the start first; then in reading order. */
function layOut({ pages, links }: MapPreview): Node[] {
  const nodes: Node[] = [];
  const isPlaced = (path: string): boolean => nodes.some((node) => node.path === path);
  for (const { path } of pages) {
    if (isPlaced(path)) continue;
    for (let at = nodes.push({ path, depth: 0 }) - 1; at < nodes.length; at++) {
      const parent = nodes[at];
      for (const { from, to } of links)
        if (parent?.path === from && !isPlaced(to))
          nodes.push({ path: to, depth: Math.min(parent.depth + 1, MAX_DEPTH), parent });
    }
  }
  const below = (parent?: Node): Node[] =>
    nodes.filter((node) => node.parent === parent).flatMap((node) => [node, ...below(node)]);
  return below();
}

export function PageGraph({ preview }: { preview: MapPreview }): ReactElement {
  const nodes = layOut(preview);
  const at = (node: Node): { x: number; y: number } => ({
    x: 10 + node.depth * INDENT,
    y: 12 + nodes.indexOf(node) * ROW,
  });
  return (
    <svg
      className="page-graph"
      viewBox={`0 0 ${WIDTH} ${nodes.length * ROW + 9}`}
      role="img"
      aria-label={`How the ${nodes.length} kinds of page are reached`}
    >
      {nodes.map(
        (node) =>
          node.parent && (
            <path key={node.path} d={`M${at(node.parent).x} ${at(node.parent).y}V${at(node).y}H${at(node).x}`} />
          ),
      )}
      {nodes.map((node) => {
        const { x, y } = at(node);
        const room = Math.floor((WIDTH - x - 12) / CHAR);
        return (
          <g key={node.path}>
            <circle cx={x} cy={y} r={3} />
            <text x={x + 8} y={y + 3.5}>
              {node.path.length > room ? `…${node.path.slice(1 - room)}` : node.path}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
