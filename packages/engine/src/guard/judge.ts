import {
  type Action,
  type Category,
  type Context,
  canStand,
  categorize,
  decide,
  destinationOf,
  type ReadRoute,
  saysDeed,
  sureCategories,
  type Write,
  writeOf,
} from '@sitelore/gates';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import { foreseenRequest } from './foreseen-request.js';
import type { Intent, Judged } from './intent.js';
import { secretNameOf } from './named-secrets.js';

/** The addresses that an action would touch or load. */
function addressesOf({ action, url }: Intent): (string | undefined)[] {
  if (action.kind === 'navigate') return [action.url];
  if (action.kind === 'download') return [url, action.url];
  const control =
    action.kind === 'click' || (action.kind === 'key' && action.key === 'Enter') ? action.control : undefined;
  const sendsForm = control?.submits || action.kind === 'key';
  return [url, control?.href, control?.request?.url, sendsForm ? control?.form?.action : undefined];
}

function secretWarnings({ runtime: { sealer } }: Call, { action, text = '' }: Intent, site: string): string[] {
  const elsewhere =
    action.kind !== 'storage' && sealer.hasHandle(text)
      ? sealer.unseal(text).hosts.filter((host) => host !== site)
      : [];
  return elsewhere.map((host) => {
    const name = secretNameOf(host);
    return `This secret ${name ? `is ${name} of --secrets` : `was read on ${host || 'another page'}`}, and would be given to ${site}.`;
  });
}

/** What "this only reads" would remember. It is not on offer where the request or its control says otherwise. */
export const asRead = (write: Write, site: string, cause: Action | undefined): ReadRoute | undefined =>
  write.isCertain || site === '' || (cause && saysDeed(cause)) ? undefined : { site, route: write.route };

export const isKnownRead = ({ request }: Call, read: ReadRoute | undefined): boolean =>
  request.readRoutes.some(({ site, route }) => site === read?.site && route === read.route);

/** What is asked about before the input. The rest is left to the hold, which sees what is really sent. */
function askedFirst(
  call: Call,
  intent: Intent,
  context: Context,
  site: string,
): { categories: Category[]; read?: ReadRoute | undefined } {
  const { action } = intent;
  const { tab } = call;
  const isHeld = tab?.paused.isHolding && tab.page.can('requests');
  const categories = isHeld && !tab.sockets.mayBeOpen ? sureCategories(action, context) : categorize(action, context);
  const request = isHeld && categories.join() === 'form_submit' ? foreseenRequest(intent) : undefined;
  if (!request) return { categories };
  const write = writeOf(request);
  const read = write && asRead(write, site, action);
  return (write ? isKnownRead(call, read) : !saysDeed(action)) ? { categories: [] } : { categories, read };
}

/** The verdict on an intent, with no question asked. It throws only for a blocked site. */
export function judge(call: Call, intent: Intent): Judged {
  const { policy, grants, runSites } = call.request;
  for (const address of addressesOf(intent)) call.runtime.blocklist.refuse(address);
  const context = { url: intent.url, policy, runSites };
  const categories = categorize(intent.action, context);
  const destination = destinationOf(intent.action, intent.url);
  const site = siteOf(intent.url.replace(/^blob:/, '')) ?? destination ?? siteOf(call.tab?.url ?? '') ?? '';
  const warnings = secretWarnings(call, intent, site);
  // Leave to sign in to a site is not leave to hand it another site's secret.
  const inForce = { policy, grants: warnings.length > 0 ? [] : grants };
  const onAll = decide({ categories, site, destination }, inForce);
  const first = onAll.verdict === 'ask' ? askedFirst(call, intent, context, site) : undefined;
  const decision = first ? decide({ categories: first.categories, site, destination }, inForce) : onAll;
  const standing = decision.categories.filter((category) => canStand(category));
  const mayStand = site !== '' && warnings.length === 0 && standing.length === decision.categories.length;
  const always = mayStand
    ? standing.map((category) => ({ category, site, ...(category === 'external_navigation' && { destination }) }))
    : undefined;
  return { intent, site, categories, decision, warnings, always, read: first?.read };
}
