import { describePolicy, type HomePaths } from '@sitelore/home';
import { type BrowserChoice, type BrowserInfo, messageOf } from '@sitelore/protocol';
import { engineOf } from '@sitelore/protocol/node';
import { programFor } from '../browsers/launch/program.js';

const KINDS = { own: "the person's own", managed: 'managed', headless: 'managed, headless', remote: 'remote' };

function describeMissingBrowser(choice: BrowserChoice): string {
  if (choice.remote)
    return 'No browser is connected for you yet; browser_navigate connects to the one of --cdp-endpoint.';
  if (choice.ownOnly) return "no_browser: The person's own browser is not connected, and --extension allows no other.";
  try {
    return `No browser is running for you yet; browser_navigate starts ${programFor(choice.env, engineOf(choice), choice.launch)}.`;
  } catch (error) {
    return `no_browser: ${messageOf(error)}`;
  }
}

/** The daemon's part of `browser_status`. It never fails: what is wrong is what it reports. */
export function describeStatus(
  paths: HomePaths,
  browsers: BrowserInfo[],
  yours: BrowserInfo | undefined,
  choice: BrowserChoice,
): string {
  return [
    ...browsers.map(
      ({ id, name, kind, session }) =>
        `Browser: ${name} (${KINDS[kind]}${session ? `, session ${JSON.stringify(session)}` : ''})${id === yours?.id ? ', yours' : ''}`,
    ),
    ...(yours ? [] : [describeMissingBrowser(choice)]),
    `Policy: ${describePolicy(paths.policy)}`,
  ].join('\n');
}
