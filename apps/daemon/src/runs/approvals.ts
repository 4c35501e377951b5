import { type Answer, LIMITS, type PendingApproval, type Prompt, SiteloreError } from '@sitelore/protocol';
import type { Conversation } from './conversation.js';
import { stamp } from './record.js';

/** An asker that is also told the id of the question's entry. */
export type Ask = (prompt: Prompt, signal: AbortSignal, id: string) => Promise<Answer>;

/** Puts a question to whoever started the turn, and keeps it and its answer in the transcript. */
export async function askOnRecord(
  conversation: Conversation,
  ask: Ask,
  prompt: Prompt,
  signal: AbortSignal,
): Promise<Answer> {
  const entry = conversation.put({ ...stamp(), kind: 'approval', prompt });
  const given = await ask(prompt, signal, entry.id).catch(() => 'nobody' as const);
  const answer = signal.aborted ? 'expired' : given;
  conversation.put({ ...entry, answer });
  return answer;
}

/** Questions that wait in the daemon for a panel to answer them, so that closing the panel loses none. */
export class Approvals {
  private readonly pending = new Map<
    string,
    { browser: string; approval: PendingApproval; settle(answer: Answer): void }
  >();

  constructor(private readonly changed: () => void) {}

  for(browser: string): PendingApproval[] {
    return [...this.pending.values()].filter((each) => each.browser === browser).map(({ approval }) => approval);
  }

  inPanelOf(browser: string, conversation: Conversation): Ask {
    return (prompt, signal, id) =>
      new Promise<Answer>((settle) => {
        const approval = { id, conversation: conversation.id, prompt, expiresAt: Date.now() + LIMITS.approvalMs };
        this.pending.set(id, { browser, approval, settle });
        signal.addEventListener('abort', () => settle('expired'));
        if (signal.aborted) settle('expired');
        this.changed();
      }).finally(() => {
        this.pending.delete(id);
        this.changed();
      });
  }

  answer(browser: string, id: string, answer: Answer): void {
    const waiting = this.pending.get(id);
    if (waiting?.browser !== browser) {
      throw new SiteloreError(
        'approval_void',
        'That question has been answered or withdrawn.',
        'Look at the conversation to see which.',
      );
    }
    waiting.settle(answer);
  }
}
