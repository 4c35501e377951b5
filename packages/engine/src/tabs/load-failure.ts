import { SiteloreError } from '@sitelore/protocol';

/** The browser reports a site's demand for HTTP authentication as a failure, while it shows its prompt. */
export const asksForSignIn = (error: string | undefined): boolean => /INVALID_AUTH_CREDENTIALS/.test(error ?? '');

export const loadFailure = (error: string): SiteloreError =>
  asksForSignIn(error)
    ? new SiteloreError(
        'approval_required',
        'The site asks for a user name and password (HTTP authentication), which only the person can enter.',
        "That takes a browser with a window: without --headless, navigating there asks them. A Playwright script sets its context's httpCredentials.",
      )
    : new SiteloreError(
        'navigation_failed',
        `The page failed to load: ${error}.`,
        'Check the address, and that the site is up.',
      );
