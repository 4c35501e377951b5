// Lets features see a write before the gate does, and tells them what became of it.
import type { PausedRequest } from '../driver/page.js';
import type { Caught } from './held-tab.js';
import { onlyReads } from './verdict.js';

/** Undefined if a feature would have it dropped. */
export function watched(caught: Caught): Caught | undefined {
  const { request, write, deed } = caught;
  if (!deed || deed.onlyReads || onlyReads(caught)) return caught;
  const outgoing = { ...write, url: request.url, page: caught.in.tab.url, isPage: request.kind === 'page' };
  const replies = deed.call.runtime.features.map((feature) =>
    feature.onWrite?.(caught.in.client, outgoing, Date.now() - deed.at),
  );
  if (replies.includes('drop')) return undefined;
  const watches = replies.flatMap((reply) => (typeof reply === 'object' ? reply : []));
  if (watches.length === 0) return caught;
  const tell: (typeof watches)[number]['onAnswer'] = (answer) => {
    for (const { onAnswer } of watches) onAnswer(answer);
  };
  const followed: PausedRequest = {
    ...request,
    async release() {
      void request.answered?.().then(tell);
      const isSent = await request.release();
      if (!isSent || !request.answered) tell(isSent ? 'unseen' : 'unsent');
      return isSent;
    },
    drop(isFailure) {
      tell('unsent');
      return request.drop(isFailure);
    },
  };
  // A grant covers a form's sending, and nothing graver than review listed.
  const isApproved = watches.some((watch) => watch.isApproved) && write.categories.length === 0;
  return { ...caught, request: followed, isApproved };
}
