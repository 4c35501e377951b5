import type { View } from '@sitelore/protocol/page';
import type { Box } from '../visibility.js';

/** A place in the page from which a cut snapshot goes on. */
export interface Position {
  node: Node;
  /** Characters of the text there that were already given. */
  skip: number;
}

export interface ScanOptions {
  view: View;
  maxChars: number;
  /** Which links get lines of their own. The rest read as part of their text. */
  links: 'all' | 'standalone' | 'none';
  maxValue: number;
  /** What to read, in order; the whole page by default. */
  roots?: Node[];
  /** Read before the rest, and not again. */
  first?: Element[];
  /** Leave out what lies wholly outside this box, except `pinned` elements. */
  band?: Box;
  pinned?: Set<Element>;
  /** Leave out elements for which this is false. It makes the scan a search, which abridges nothing. */
  only?: (element: Element) => boolean;
  /** Elements that get a line and a ref even if nothing shows that they can be clicked. */
  singled?: Set<Element>;
  from?: Position;
  depth?: number;
  maxVisits?: number;
}
