import { type Action, approve, type Category, categorize, decide, destinationOf, redeem } from '@sitelore/gates';
import { type Inspection, SiteloreError, type Verdict } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { Call } from './call.js';

/** What is about to be done, described from the page and not from the tool that asked. */
export interface Intent {
  action: Action;
  /** Of the frame in which it happens. */
  url: string;
  /** All that must be the same after a person has said yes. */
  binding: string;
  /** For the person, in a line. */
  detail: string;
}

export const intentOn = ({ url, binding, label }: Inspection, verb: string, action: Action): Intent => ({
  action,
  url,
  binding,
  detail: `${verb} ${label}`,
});

/**
 * Lets an action through, or throws. `look` describes it; after a question it is described again, and any
 * difference voids the answer. Returns the latest look, and the categories that it falls in.
 */
export async function gate<Look>(
  call: Call,
  look: () => Promise<Look>,
  intentOf: (look: Look) => Intent,
): Promise<{ seen: Look; categories: Category[] }> {
  const { policy, grants, callId } = call.request;
  const seen = await look();
  const intent = intentOf(seen);
  const categories = categorize(intent.action, { url: intent.url, policy });
  if (categories.length === 0) return { seen, categories };

  const destination = destinationOf(intent.action, intent.url);
  const site = siteOf(intent.url) ?? destination ?? '';
  const decision = decide({ categories, site, destination }, { policy, grants });
  const record = (verdict: Verdict['verdict']): unknown => call.verdicts.push({ site, categories, verdict });
  const effect = `${decision.reasons.join(' ')} (${decision.categories.join(', ')})`;
  if (decision.verdict === 'allow') {
    record('allow');
    return { seen, categories };
  }
  if (decision.verdict === 'deny') {
    record('deny');
    throw new SiteloreError('denied', `Not done: ${effect}.`, 'Tell the person; do not try another route.');
  }

  const details = [call.browser.sealer.seal(intent.detail, site)];
  const answer = await call.daemon.request(
    'ask',
    { callId, question: { site, categories: decision.categories, reasons: decision.reasons, details } },
    call.signal,
  );
  record(answer === 'nobody' ? 'unanswered' : answer === 'no' ? 'declined' : 'approved');
  if (answer === 'no')
    throw new SiteloreError('declined', `The person did not approve this: ${effect}.`, 'Do not try another route.');
  if (answer === 'nobody') {
    const allow = JSON.stringify({ allow: decision.categories });
    throw new SiteloreError(
      'approval_required',
      `Not done: ${effect}. That needs the person's approval, and there is no way to ask them.`,
      `They can allow it with ${allow} in Sitelore's policy.json (mode 0600).`,
    );
  }

  const bindingOf = ({ action, binding }: Intent): string => JSON.stringify([action, binding]);
  const approvals = approve([], bindingOf(intent), Date.now());
  const again = await look();
  if (redeem(approvals, bindingOf(intentOf(again)), Date.now()).outcome !== 'approved') {
    throw new SiteloreError(
      'approval_void',
      'Not done: the target or its form changed while the person was deciding.',
      'Look at the page, then ask again.',
    );
  }
  return { seen: again, categories };
}
