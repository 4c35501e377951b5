import * as z from 'zod';

/** The categories that a policy can allow. */
export const ALLOWABLE_CATEGORIES = [
  'form_submit',
  'message',
  'delete',
  'payment',
  'security',
  'password',
  '2fa',
  'external_navigation',
  'visual_click',
  'file_upload',
  'download',
  'run_code',
  'page_tool',
  'network_body',
  'clipboard',
  'storage',
  'sign_ins',
] as const;

export const categorySchema = z.enum([...ALLOWABLE_CATEGORIES, 'own_sign_ins', 'secret_in_url', 'forbidden_url']);
export type Category = z.output<typeof categorySchema>;

const DEEDS: readonly string[] = ['form_submit', 'message', 'delete', 'payment', 'security'] satisfies Category[];

/** Whether a category is one of those that a write can fall in. */
export const isDeed = (category: string): boolean => DEEDS.includes(category);

export type Verdict = 'allow' | 'ask' | 'deny';

export interface Rule {
  verdict: Verdict;
  why: string;
}

export const defaultRules: Readonly<Record<Category, Rule>> = {
  form_submit: { verdict: 'ask', why: 'It sends a form or a change to the site.' },
  message: { verdict: 'ask', why: 'It may send or publish something.' },
  delete: { verdict: 'ask', why: 'It may delete something.' },
  payment: { verdict: 'ask', why: 'It may spend money or give card details.' },
  security: { verdict: 'ask', why: "It may change an account's security or who has access." },
  password: { verdict: 'ask', why: 'It enters a password or another secret.' },
  '2fa': { verdict: 'ask', why: 'It enters a one-time code.' },
  external_navigation: { verdict: 'ask', why: 'It leaves the allowed sites, or carries a lot of data in an address.' },
  visual_click: { verdict: 'ask', why: 'It clicks a point on the screen, not a named element.' },
  file_upload: { verdict: 'ask', why: 'It sends a local file to the site.' },
  download: { verdict: 'ask', why: 'It saves a file on this computer.' },
  run_code: { verdict: 'ask', why: 'It runs code in the page, which can do whatever you can do there.' },
  page_tool: { verdict: 'ask', why: 'It calls a tool that the page defines.' },
  network_body: { verdict: 'ask', why: 'It reads a response, which may hold data that the page does not show.' },
  clipboard: { verdict: 'ask', why: 'It gives the page what is on your clipboard.' },
  storage: { verdict: 'ask', why: "It changes this site's cookies or stored data, which may sign you in or out." },
  sign_ins: { verdict: 'ask', why: "It reaches other sites' cookies, or saves or loads sign-ins as a file." },
  own_sign_ins: { verdict: 'ask', why: 'They are those of your own browser.' },
  secret_in_url: { verdict: 'deny', why: 'An address would carry a secret out of the browser.' },
  forbidden_url: { verdict: 'deny', why: 'Only http and https addresses can be opened.' },
};
