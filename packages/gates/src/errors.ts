export type GatesErrorCode = 'policy_too_large' | 'policy_malformed' | 'policy_invalid' | 'grant_invalid';

export class GatesError extends Error {
  override readonly name = 'GatesError';

  constructor(
    readonly code: GatesErrorCode,
    readonly what: string,
    readonly nextStep: string,
  ) {
    super(`${what} ${nextStep}`);
  }
}
