import { SiteloreError } from '@sitelore/protocol';

/** The browser reports a site's demand for HTTP authentication as a failure, while it shows its prompt. */
export const asksForSignIn = (error: string | undefined): boolean => /INVALID_AUTH_CREDENTIALS/.test(error ?? '');

export const keptOutByPolicy = (orElse = ''): SiteloreError =>
  new SiteloreError(
    'unsupported',
    `A company policy (ExtensionSettings, runtime_blocked_hosts) keeps the extension out of that site${orElse}.`,
    "Tell the person: chrome://policy shows it, and only the browser's administrator can lift it.",
  );

export function loadFailure(error: string): SiteloreError {
  if (error === 'NOT_ALLOWED') return keptOutByPolicy(", unless it is the browser's own store");
  if (error === 'TAB_LOCKED')
    return new SiteloreError(
      'navigation_failed',
      'The browser takes no command for this tab, as while it shows its warning about a certificate.',
      'Open the page in a new tab, with browser_tabs.',
    );
  return asksForSignIn(error)
    ? new SiteloreError(
        'approval_required',
        'The site asks for a user name and password (HTTP authentication), which only the person can enter.',
        "That takes a browser with a window: without --headless, navigating there asks them. A Playwright script sets its context's httpCredentials.",
      )
    : new SiteloreError(
        'navigation_failed',
        `The page failed to load: ${error}.`,
        error.includes('BLOCKED_BY_CLIENT')
          ? 'A rule in the browser stopped it, such as --allowed-origins or --blocked-origins. Tell the person; do not try another route.'
          : 'Check the address, and that the site is up.',
      );
}
