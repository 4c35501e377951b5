// A site that answers 429 or 503 is given time between our actions, instead of more of the same.
import { isWithin, siteOf } from '@sitelore/scope';
import * as z from 'zod';
import type { Call } from '../action/call.js';
import type { Tab } from '../tabs/tab.js';
import { sleep } from '../time.js';
import type { Intent } from './judge.js';

const STRAIN_MS = 60_000;
const GAP_MS = 2_500;
const answered = z.object({ response: z.object({ url: z.string(), status: z.literal([429, 503]) }) });

/** For each site under strain: until when, and the earliest time for the next action. */
const strained = new Map<string, { until: number; next: number }>();

const withoutWww = (url: string): string => siteOf(url)?.replace(/^www\./, '') ?? '';

export function watchStrain({ devtools }: Tab): void {
  devtools.on('Network.responseReceived', answered, ({ response: { url } }) => {
    for (const [site, { until }] of strained) if (until < Date.now()) strained.delete(site);
    const next = Math.max(strained.get(withoutWww(url))?.next ?? 0, Date.now() + GAP_MS);
    strained.set(withoutWww(url), { until: Date.now() + STRAIN_MS, next });
  });
}

/** Resolves with whether it waited. Typing and choosing seldom reach a server, and are not held up. */
export async function spareStrainedSite(call: Call, { action, url }: Intent): Promise<boolean> {
  if (strained.size === 0 || action.kind === 'type' || action.kind === 'select') return false;
  const site = withoutWww(action.kind === 'navigate' ? action.url : url);
  // A page's requests often go to a subdomain of its site.
  const strain = [...strained].find(([host, { until }]) => until > Date.now() && isWithin(host, site))?.[1];
  if (!strain) return false;
  const wait = Math.max(0, strain.next - Date.now());
  strain.next = Date.now() + wait + GAP_MS;
  if (wait === 0) return false;
  call.say(`The site has answered 429 or 503, so actions on it are ${GAP_MS / 1000} s apart for now.`);
  await sleep(wait);
  call.signal.throwIfAborted();
  return true;
}
