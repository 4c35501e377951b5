import type { Host } from '@sitelore/engine';
import type { browserToDaemon, Handlers } from '@sitelore/protocol';
import type { Browser } from '../browser.js';

/** What an extension would ask the daemon for. */
export type HostHandlers = Pick<Handlers<typeof browserToDaemon>, keyof Host & keyof typeof browserToDaemon>;

export interface RemoteBrowser extends Browser {
  isOpen(): boolean;
  /** Resolves once it has been given back. It never rejects. */
  close(): Promise<void>;
}
