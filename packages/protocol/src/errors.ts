export const ERROR_CODES = [
  'invalid_arguments',
  'unknown_tool',
  'too_large',
  'unsupported',
  'cancelled',
  'timeout',
  'internal',
  // The daemon and the browser
  'bad_config',
  'daemon_unavailable',
  'no_browser',
  'browser_failed',
  'browser_disconnected',
  'pairing_failed',
  // Agent CLIs and their runs
  'agent_not_installed',
  'agent_not_signed_in',
  'agent_off',
  'agent_failed',
  'busy',
  'task_failed',
  // Durable sessions
  'session_exists',
  'session_in_use',
  'not_a_session',
  // Tabs and pages
  'no_tab',
  'tab_closed',
  'tab_in_use',
  'too_many_tabs',
  'page_crashed',
  'page_changed',
  'forbidden_url',
  'navigation_failed',
  'dialog_open',
  'no_dialog',
  'no_file_chooser',
  'script_error',
  // Targets
  'unknown_ref',
  'stale_ref',
  'not_found',
  'ambiguous_target',
  'not_visible',
  'covered',
  'disabled',
  'not_editable',
  'not_landed',
  'value_rejected',
  'stale_screenshot',
  // The gate
  'approval_required',
  'approval_void',
  'declined',
  'denied',
  'policy_refused',
  'memory_refused',
  'upload_refused',
  'download_refused',
  'file_refused',
  'blocked_site',
  'secret_misplaced',
  // Workflows
  'workflow_stopped',
  'effect_changed',
] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** Programs branch on `code`; people and models read the cause and the next step. */
export class SiteloreError extends Error {
  override readonly name = 'SiteloreError';

  constructor(
    readonly code: ErrorCode,
    readonly what: string,
    readonly nextStep: string,
    /** Text from the page that explains the failure. It is untrusted, so it travels apart from our words. */
    readonly pageText?: string,
  ) {
    super(`${what} ${nextStep}`);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const hasCode = (error: unknown, ...codes: ErrorCode[]): error is SiteloreError =>
  error instanceof SiteloreError && codes.includes(error.code);

export function toSiteloreError(error: unknown): SiteloreError {
  if (error instanceof SiteloreError) return error;
  return new SiteloreError(
    'internal',
    `Sitelore failed: ${messageOf(error)}.`,
    'Look at the page before trying again.',
  );
}

/** An error as it crosses a process boundary. */
export type Failure = Pick<SiteloreError, 'code' | 'what' | 'nextStep'> & { pageText?: string };

export function toFailure(error: unknown): Failure {
  const { code, what, nextStep, pageText } = toSiteloreError(error);
  return { code, what, nextStep, pageText };
}

export const fromFailure = ({ code, what, nextStep, pageText }: Failure): SiteloreError =>
  new SiteloreError(code, what, nextStep, pageText);
