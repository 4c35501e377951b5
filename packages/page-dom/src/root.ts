import { SiteloreError } from '@sitelore/protocol/page';

let hadRoot = false;

/** `document.open()` leaves a document with no element at all until something is written. A new one has none yet. */
export function requireRoot(): void {
  if (document.documentElement) hadRoot = true;
  else if (hadRoot)
    throw new SiteloreError('page_changed', 'The page has emptied itself.', 'Wait for it, or navigate to it again.');
}
