export const WORKFLOW_LIMITS = {
  recordingMs: 15 * 60_000,
  warningMs: 13 * 60_000,
  events: 2_000,
  steps: 120,
  variables: 60,
  nameChars: 64,
  goalChars: 160,
  labelChars: 120,
  /** One typed text, or one variable's value. */
  valueChars: 20_000,
  urlChars: 4_096,
} as const;

export const MAX_FORM_FIELDS = 40;
export const MAX_CHOICES = 8;
