import type { View } from '@sitelore/protocol/page';
import type { Contrast } from '../contrast.js';
import type { Box, Look, Sight } from '../visibility.js';
import type { Position, Writer } from './writer.js';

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
  /** A first glance: text is clipped, and pictures and the footer are left out. */
  brief?: boolean;
  /** Give the site's menus and toolbars as one line each. */
  foldMenus?: boolean;
  from?: Position;
  depth?: number;
  maxVisits?: number;
}

/** What an element inherits from those around it. */
export interface Scope {
  sight: Sight;
  cursor: string;
  group?: Element;
  inRecord?: boolean;
  inRow?: boolean;
  /** The parent lays its children out side by side, so they read as one line. */
  sideBySide?: boolean;
  /** The text here has been given already, as a name. */
  mute?: boolean;
}

/** One element, as the walk hands it over to be described. */
export interface Visit {
  element: Element;
  role: string;
  seen: Look;
  outer: Scope;
  group: Element | undefined;
  options: ScanOptions;
  out: Writer;
  contrast: Contrast;
  /** Walks on into the element. */
  children(changes?: Partial<Scope>): void;
}

export const optionsFor = (view: View, maxChars: number): ScanOptions => ({
  view,
  maxChars,
  links: view === 'content' ? 'none' : 'all',
  maxValue: Math.floor(maxChars / 4),
});
