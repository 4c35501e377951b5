// The panel's runs. They are kept outside React, so that one goes on, and keeps its report, while another view shows.
import { messageOf, randomHex, type WorkflowRunResult } from '@sitelore/protocol';
import type { Values } from '@sitelore/recorder';
import { useSyncExternalStore } from 'react';
import { ask, subscribe } from '../../relay.js';

export interface PanelRun {
  /** Set while it runs. */
  stop?(): void;
  /** The step that it is at. */
  at: number;
  result?: WorkflowRunResult;
  /** It ended with no report. */
  error?: string;
}

const runs = new Map<string, PanelRun>();
const listeners = new Set<() => void>();

function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useRun = (sha256: string): PanelRun | undefined => useSyncExternalStore(onChange, () => runs.get(sha256));

export async function startRun(id: string, sha256: string, values: Values): Promise<void> {
  const show = (run: PanelRun): void => {
    runs.set(sha256, run);
    for (const listener of listeners) listener();
  };
  const client = `workflow-${randomHex(6)}`;
  const lifetime = new AbortController();
  const stop = (): void => lifetime.abort();
  let at = 0;
  const unsubscribe = subscribe((news) => {
    if (news.type !== 'step' || news.client !== client) return;
    at = news.index;
    show({ stop, at });
  });
  show({ stop, at });
  const ending = await ask('runWorkflow', { id, sha256, values, client }, lifetime.signal).then(
    (result) => ({ result }),
    (error) => ({
      error: lifetime.signal.aborted ? `You stopped it at step ${at + 1}, which may have been done.` : messageOf(error),
    }),
  );
  unsubscribe();
  show({ at, ...ending });
}
