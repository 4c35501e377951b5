// Look and feel, which belong to this browser and not to the daemon.
import { platform } from '../platform/index.js';
import { type Preferences, readPreferences } from './preferences-format.js';

const KEY = 'preferences';

/** Calls `listener` now, and after each change. */
export function followPreferences(listener: (preferences: Preferences) => void): void {
  const read = async (): Promise<void> => listener(readPreferences(await platform.local.get(KEY)));
  platform.local.onChange(KEY, read);
  void read();
}

export const savePreferences = (preferences: Preferences): Promise<void> => platform.local.set(KEY, preferences);
