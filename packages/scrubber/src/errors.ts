export class ScrubberError extends Error {
  override readonly name = 'ScrubberError';

  constructor(
    readonly code: 'unknown_handle',
    readonly what: string,
    readonly nextStep: string,
  ) {
    super(`${what} ${nextStep}`);
  }
}
