import type { Category, StandingGrant } from '@sitelore/gates';

/** Each category in the person's words. */
export const CATEGORY_NAMES: Record<Category, string> = {
  form_submit: 'Submit forms',
  message: 'Send or publish',
  delete: 'Delete',
  payment: 'Pay',
  security: 'Change security',
  password: 'Enter passwords',
  '2fa': 'Enter one-time codes',
  external_navigation: 'Leave allowed sites',
  visual_click: 'Click by position',
  file_upload: 'Upload files',
  download: 'Download files',
  run_code: 'Run code',
  page_tool: 'Use page tools',
  network_body: 'Read responses',
  clipboard: 'Read the clipboard',
  storage: 'Change cookies and storage',
  sign_ins: 'Reach, save or load sign-ins',
  own_sign_ins: "Reach this browser's sign-ins",
  secret_in_url: 'Put secrets in addresses',
  forbidden_url: 'Open non-web addresses',
};

export const describeGrant = ({ category, destination }: StandingGrant): string =>
  destination ? `Go to ${destination}` : CATEGORY_NAMES[category];
