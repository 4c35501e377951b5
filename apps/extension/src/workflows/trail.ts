// What each client has done since it last navigated, kept in memory only, in case it proposes that as a workflow.
import { type RecordedEvent, WORKFLOW_LIMITS } from '@sitelore/recorder';

const MAX_CLIENTS = 30;

export interface Trail {
  events: RecordedEvent[];
  /** What was done that no step can repeat. */
  gaps: Set<'code' | 'upload' | 'point' | 'tab' | 'unseen'>;
}

const trails = new Map<string, Trail>();

export const trailOf = (client: string): Trail | undefined => trails.get(client);

export function beginTrail(client: string): Trail {
  const trail: Trail = { events: [], gaps: new Set() };
  trails.delete(client);
  trails.set(client, trail);
  for (const oldest of trails.keys()) if (trails.size > MAX_CLIENTS) trails.delete(oldest);
  return trail;
}

/** One event past the limit is kept, so that the proposal is refused and not cut short. */
export function extend(trail: Trail, events: RecordedEvent[]): void {
  trail.events.push(...events.slice(0, WORKFLOW_LIMITS.events + 1 - trail.events.length));
}
