import { LIMITS, SiteloreError } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import { gateIntent } from '../action/gate.js';
import type { Tab } from '../tabs/tab.js';

const NAMED_SITES = 40;

export function pageOf(tab: Tab): URL {
  if (siteOf(tab.url)) return new URL(tab.url);
  throw new SiteloreError('no_tab', 'No web page is open.', 'Open one with browser_navigate.');
}

/** Undefined in a blank tab. */
export const hostIn = (tab: Tab): string | undefined => (siteOf(tab.url) ? new URL(tab.url).hostname : undefined);

export const isPersonsBrowser = (call: Call): boolean => call.runtime.workspace.kind === 'own';

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export function listed(sites: string[]): string {
  const all = [...new Set(sites)].sort();
  const more = all.length > NAMED_SITES ? ` and ${all.length - NAMED_SITES} more` : '';
  return `${all.slice(0, NAMED_SITES).join(', ') || 'no site'}${more}`;
}

interface Access {
  changes: boolean;
  /** It reaches other sites than the tab's, or a file. */
  isWide?: boolean;
  /** For the person, in a line. */
  detail: string;
  /** What would be stored, still sealed. */
  text?: string;
}

export function admit(call: Call, { url }: Tab, { changes, isWide, detail, text }: Access): Promise<void> {
  const reach = !isWide ? 'site' : isPersonsBrowser(call) ? 'own_browser' : 'browser';
  return gateIntent(call, { action: { kind: 'storage', changes, reach }, url, binding: detail, detail, text });
}

/** Quotes as many lines as a result holds. They are made one by one, so that none is sealed in vain. */
export function quoteLines<Item>(call: Call, items: Item[], thing: string, lineOf: (item: Item) => string): void {
  const lines: string[] = [];
  let room = LIMITS.snapshotChars;
  for (const item of items) {
    const line = lineOf(item);
    room -= line.length + 1;
    if (room < 0) break;
    lines.push(line);
  }
  const cut = lines.length < items.length ? `; the first ${lines.length} are shown, and others can be got by name` : '';
  call.say(`${counted(items.length, thing)}${cut}.`);
  call.quote(lines.join('\n'));
}
