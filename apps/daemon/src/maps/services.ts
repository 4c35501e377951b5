import type { Agents } from '../runs/agents.js';
import type { Services } from '../runs/services.js';

/** What mapping uses of the rest of the daemon. */
export interface MapServices extends Services {
  agents(): Promise<Agents>;
}
