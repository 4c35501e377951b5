import type { Entry } from './state.js';

/** One slot, as it is on each side now and as it was last settled. Versions are hashes. */
export interface Standing {
  remote?: string;
  local?: string;
  last?: Entry;
  /** Whether the person publishes its site. */
  chosen: boolean;
  /** Of the draft that the remote's version became. */
  draft?: 'waiting' | 'expired' | 'decided';
  /** Whether the person forgot, purged or deleted our item. A stale or unreadable one is none of these. */
  forgotten: boolean;
}

export type Move = 'agree' | 'receive' | 'conflict' | 'wait' | 'publish' | 'withdraw' | 'withdrawn' | 'nothing';

/** A three-way comparison. Nobody's version is overwritten until this person has decided on it. */
export function decide({ remote, local, last, chosen, draft, forgotten }: Standing): Move {
  const edited = local !== undefined && local !== last?.local && !last?.received?.includes(local);
  if (remote === undefined) {
    if (local === undefined) return 'nothing';
    if (last && !edited) return 'withdrawn';
    return chosen ? 'publish' : 'nothing';
  }
  if (remote === local) return 'agree';
  if (remote !== last?.remote || draft === 'expired') return edited ? 'conflict' : 'receive';
  if (draft === 'waiting') return 'wait';
  if (edited && chosen) return 'publish';
  return local === undefined && forgotten && last.ours && chosen ? 'withdraw' : 'nothing';
}
