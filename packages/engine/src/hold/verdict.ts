import { SiteloreError } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import { denial } from '../action/gate.js';
import type { Intent, Judged } from '../guard/intent.js';
import { asRead, isKnownRead, judge } from '../guard/judge.js';
import { addressLine, fieldLine } from '../guard/question.js';
import type { Caught } from './held-tab.js';

export type WriteVerdict =
  /** Without `judged`, it is known to be a read. */
  | { is: 'sent'; judged?: Judged; isCovered?: boolean }
  | { is: 'asked'; judged: Judged }
  /** Without `error` or `why`, it has been refused before. */
  | { is: 'dropped'; judged?: Judged; error?: SiteloreError; why?: string };

function intentOf({ request, write, deed, from }: Caught): Intent {
  const control = deed?.action && 'control' in deed.action ? deed.action.control : undefined;
  const passwords = (control?.form ?? control?.group)?.fields.filter(({ sensitive }) => sensitive) ?? [];
  const lines = write.fields.map((field) =>
    fieldLine(
      field,
      passwords.some(({ name }) => name === field.name),
    ),
  );
  const contents = [addressLine(request), ...lines];
  return {
    action: { kind: 'write', categories: deed?.categoriesOf(write, request) ?? write.categories },
    url: from,
    binding: JSON.stringify([addressLine(request), write.fields]),
    detail: deed?.detail ? `Send what the page made of this: ${deed.detail}` : 'Send this request of the page',
    contents,
  };
}

export const onlyReads = ({ write, from, deed }: Caught): boolean =>
  deed !== undefined && isKnownRead(deed.call, asRead(write, siteOf(from) ?? '', deed.action));

/** What is to become of a write, under the terms of `call`, with no question asked. */
export function verdictOn(call: Call, caught: Caught): WriteVerdict {
  const { request, write, deed, from } = caught;
  const { blocklist } = call.runtime;
  if (blocklist.has(request.url) || blocklist.has(from)) return { is: 'dropped', error: blocklist.refusal };
  const read = asRead(write, siteOf(from) ?? '', deed?.action);
  if (isKnownRead(call, read)) return { is: 'sent' };
  if (deed?.onlyReads) return { is: 'dropped', why: 'Reading a list sends nothing that may change the site.' };
  const isRetry = caught.in.isRetry(caught);
  if (deed?.isRefused || (isRetry && !deed?.isApproved)) return { is: 'dropped' };

  const judged = judge(call, intentOf(caught));
  const { decision, categories } = judged;
  if (decision.verdict === 'deny') return { is: 'dropped', judged, error: denial(judged) };
  if (decision.verdict === 'allow') return { is: 'sent', judged };
  // A yes to something else does not send what was refused, though that may well be meant now.
  if (!caught.in.followsRefusal(caught) && (caught.isApproved || deed?.covers(categories)))
    return { is: 'sent', judged, isCovered: true };
  return { is: 'asked', judged: { ...judged, read: categories.join() === 'form_submit' ? read : undefined } };
}

export const NOT_SAVED = 'The page may show a change that was not saved.';

/** The gate's refusal, for an input that has already reached the page. */
export const asNotSent = ({ code, what, nextStep }: SiteloreError, routes: string): SiteloreError =>
  new SiteloreError(code, `${what} The page's request was not sent. ${NOT_SAVED}`, nextStep, routes);
