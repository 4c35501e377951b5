import type { Item } from '@sitelore/memory-store';

/** How a workflow's runs have gone. */
export interface Runs {
  count: number;
  /** The last few, the latest last. */
  recent: ('done' | 'stopped')[];
}

/** The parts of an item that a prompt uses. */
export type PromptItem = Pick<Item, 'id' | 'kind' | 'source' | 'scopes' | 'text' | 'sha256'> &
  Partial<Pick<Item, 'name' | 'key' | 'description' | 'recordedAt'>> & { runs?: Runs };
