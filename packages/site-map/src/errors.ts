export type SiteMapErrorCode = 'invalid_map' | 'too_large' | 'robots' | 'sign_in' | 'unreachable';

export class SiteMapError extends Error {
  override readonly name = 'SiteMapError';

  constructor(
    readonly code: SiteMapErrorCode,
    readonly what: string,
    readonly nextStep: string,
  ) {
    super(`${what} ${nextStep}`);
  }
}
