import type { View } from '@sitelore/protocol/page';
import type { Contrast } from '../contrast.js';
import type { Look, Sight } from '../visibility.js';
import type { ScanOptions } from './options.js';
import type { SplitRows } from './split-rows.js';
import type { Writer } from './writer.js';

/** What an element inherits from those around it. */
export interface Scope {
  sight: Sight;
  cursor: string;
  group?: Element;
  inRecord?: boolean;
  inRow?: boolean;
  inEditor?: boolean;
  /** The parent lays its children out side by side, so they read as one line. */
  sideBySide?: boolean;
  /** The parent answers the pointer on behalf of its children, as a sortable list does. */
  listensForItems?: boolean;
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
  splitRows: SplitRows;
  /** Walks on into the element. */
  children(changes?: Partial<Scope>): void;
  /** Walks into another element, as if it were a part of this one. */
  childrenOf(part: Element, changes?: Partial<Scope>): void;
}

export const optionsFor = (view: View, maxChars: number): ScanOptions => ({
  view,
  maxChars,
  links: view === 'content' ? 'none' : 'all',
  maxValue: Math.floor(maxChars / 4),
});
