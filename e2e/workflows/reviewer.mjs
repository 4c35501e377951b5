import { join } from 'node:path';
import { openSiteMemory } from '@sitelore/site-memory';

/** The person's side of an installation's memory, without a process for each decision. */
export async function reviewerOf(home) {
  const memory = await openSiteMemory({ dir: join(home, 'memory') });
  return {
    /** Approves the draft that a tool's result names, and gives it. */
    async approve(result) {
      const draft = await memory.review.draft(/draft ([\da-f]{10})/.exec(result)[1]);
      await memory.review.approve(draft.id, { sha256: draft.sha256 });
      return draft;
    },
    /** Approves every draft that was made unasked, and gives them. */
    async approveLearned() {
      const drafts = (await memory.review.drafts()).filter(({ data }) => data?.learned);
      for (const { id, sha256 } of drafts) await memory.review.approve(id, { sha256 });
      return drafts;
    },
    drafts: () => memory.review.drafts(),
    /** Changes the steps of an active workflow, as by editing its file. */
    async replace(key, data) {
      const { kind, source, scopes, text } = (await memory.review.active()).find((item) => item.key === key);
      await memory.review.add({ kind, source, scopes, key, text, data });
    },
    add: (item) => memory.review.add(item),
    show: (id) => memory.review.show(id),
    close: () => memory.close(),
  };
}
