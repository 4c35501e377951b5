export class ScopeError extends Error {
  override readonly name = 'ScopeError';

  constructor(
    readonly code: 'invalid_site' | 'public_suffix' | 'invalid_pattern',
    readonly what: string,
    readonly nextStep: string,
  ) {
    super(`${what} ${nextStep}`);
  }
}

/** The start of some input, fit to be named in a message. */
export const quoted = (text: string): string => `"${text.slice(0, 80).replace(/[\p{C}\u2028\u2029]/gu, '?')}"`;
