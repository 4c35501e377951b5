// Which browsers the flags of `sitelore run` come to.
import { type BrowserChoice, FLAG_LIMITS } from '@sitelore/protocol';
import { readStorageState } from '@sitelore/protocol/node';
import { browserChoice } from '../browser-choice.js';
import { UsageError } from '../output.js';

/** A local browser takes some 300 MB, and the daemon runs the engine for each session of a Grid. */
export const MAX_WORKERS = { local: FLAG_LIMITS.browsers, grid: 64 };

export interface PlacementFlags {
  headless?: boolean;
  concurrency?: number;
  grid?: string;
  isolated?: boolean;
  storageState?: string;
  secrets?: string;
}

export interface Placement {
  browser: BrowserChoice;
  workers: number;
  /** Each worker has a browser of its own. Otherwise it has a tab of the usual one, with the sign-ins that are there. */
  isApart: boolean;
  sharesSession: boolean;
}

/** Commander's own refusal would repeat the address, and any password in it. */
function gridAt(text: string): string {
  const address = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  if (/^https?:\/\//i.test(address) && address.length <= 2_000 && URL.canParse(address)) return address;
  throw new UsageError('Give --grid an address such as http://grid.example:4444. Percent-encode a password in it.');
}

export async function placementOf(flags: PlacementFlags): Promise<Placement> {
  const { headless, concurrency: workers = 1, isolated, secrets } = flags;
  const grid = flags.grid === undefined ? undefined : gridAt(flags.grid);
  if (workers > MAX_WORKERS[grid ? 'grid' : 'local'])
    throw new UsageError(`--concurrency takes up to ${MAX_WORKERS.local}, or ${MAX_WORKERS.grid} with --grid.`);
  const storageState = flags.storageState === undefined ? undefined : await readStorageState(flags.storageState);
  const usual = browserChoice({ headless });
  const isApart = Boolean(grid || isolated || storageState || (secrets && workers > 1));
  if (!isApart) return { browser: usual, workers, isApart, sharesSession: true };
  const remote = grid ? ({ kind: 'grid', url: grid } as const) : undefined;
  return {
    browser: { ...usual, managed: true, launch: { isolated: true, storageState }, remote },
    workers,
    isApart,
    sharesSession: storageState !== undefined && storageState.cookies.length + storageState.origins.length > 0,
  };
}
