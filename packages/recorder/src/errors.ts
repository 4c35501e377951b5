export type RecorderErrorCode = 'invalid_workflow' | 'invalid_values' | 'too_large' | 'nothing_recorded';

export class RecorderError extends Error {
  override readonly name = 'RecorderError';

  constructor(
    readonly code: RecorderErrorCode,
    readonly what: string,
    readonly nextStep: string,
  ) {
    super(`${what} ${nextStep}`);
  }
}
