import { MAP_CLIENT_PREFIX, SiteloreError } from '@sitelore/protocol';
import { labelChangesState } from '@sitelore/site-map';
import type { Intent } from '../guard/judge.js';

/** A script can sign someone out with no request at all, so while mapping a control is judged by its words too. */
export function refuseActingWhileMapping(client: string, { action }: Intent): void {
  if (!client.startsWith(MAP_CLIENT_PREFIX) || !('control' in action)) return;
  if (labelChangesState(action.control?.name ?? ''))
    throw new SiteloreError('denied', 'That control may change something, and a map only reads.', 'Go on without it.');
}
