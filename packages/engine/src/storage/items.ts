// A page's localStorage and sessionStorage.
import { SiteloreError, type StorageState } from '@sitelore/protocol';
import * as z from 'zod';
import type { Tab } from '../tabs/tab.js';

export type Area = 'localStorage' | 'sessionStorage';
export type Items = StorageState['origins'][number]['localStorage'];

export interface Change {
  clears?: boolean;
  removes?: string;
  sets?: Items;
}

declare const origin: string;
declare const window: Record<
  Area,
  {
    length: number;
    key(index: number): string;
    getItem(name: string): string;
    setItem(name: string, value: string): void;
    removeItem(name: string): void;
    clear(): void;
  }
>;

/** Runs in the page. With a change, it gives no items. */
function visit(expected: string, area: Area, change: Change | null): Items | string {
  // The tab may have gone to another site since the gate looked.
  if (origin !== expected) return 'moved';
  try {
    const storage = window[area];
    const read = (): Items =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index)).map((name) => ({
        name,
        value: storage.getItem(name),
      }));
    if (!change) return read();
    if (change.clears) storage.clear();
    if (change.removes !== undefined) storage.removeItem(change.removes);
    for (const { name, value } of change.sets ?? []) storage.setItem(name, value);
    return [];
  } catch (error) {
    return String(error).includes('Quota') ? 'full' : 'closed';
  }
}

const replySchema = z.union([z.array(z.object({ name: z.string(), value: z.string() })), z.string()]).catch('moved');

/** Reads the items of a tab that shows `site`, or changes them. */
export async function inStorage(tab: Tab, site: string, area: Area, change?: Change): Promise<Items> {
  const reply = replySchema.parse(await tab.race(tab.page.frames.run(visit, site, area, change ?? null)));
  if (typeof reply !== 'string') return reply;
  if (reply === 'full') throw new SiteloreError('too_large', `The ${area} of ${site} is full.`, 'Delete an item.');
  if (reply === 'moved') throw new SiteloreError('page_changed', `The tab no longer shows ${site}.`, 'Open it again.');
  throw new SiteloreError('unsupported', `The browser gives this page no ${area}.`, 'Open another page of the site.');
}
