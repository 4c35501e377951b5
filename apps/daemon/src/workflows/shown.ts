// A workflow by the hash that the person saw.
import { SiteloreError } from '@sitelore/protocol';
import { parseWorkflow, type Workflow } from '@sitelore/recorder';
import { coversUrl } from '@sitelore/scope';
import type { SiteMemory } from '@sitelore/site-memory';
import { asFailure } from '@sitelore/site-tools';
import type { Calls } from '../calls/calls.js';

export interface Shown {
  id: string;
  sha256: string;
}

export async function withReview<Result>(
  calls: Calls,
  work: (review: SiteMemory['review']) => Promise<Result>,
): Promise<Result> {
  const { MemoryError } = await import('@sitelore/site-memory');
  return work((await calls.memory.open()).review).catch((error) =>
    Promise.reject(
      error instanceof MemoryError ? new SiteloreError('memory_refused', error.what, error.nextStep) : error,
    ),
  );
}

/** The steps of these very bytes. */
export function readShown(
  calls: Calls,
  { id, sha256 }: Shown,
): Promise<{ workflow: Workflow; state: string; text: string }> {
  return withReview(calls, async (review) => {
    const item = (await review.drafts()).find((draft) => draft.id === id) ?? (await review.show(id));
    if (item.sha256 !== sha256)
      throw new SiteloreError('memory_refused', 'The workflow has changed since it was shown.', 'Look at it again.');
    const workflow = asFailure(() => parseWorkflow(item.kind === 'workflow' ? item.data : undefined));
    if (!item.scopes.some(({ site }) => coversUrl({ site }, workflow.origin)))
      throw new SiteloreError(
        'memory_refused',
        'Its steps are for another site than its file names.',
        'Do not keep it.',
      );
    return { workflow, state: item.state, text: item.text };
  });
}
