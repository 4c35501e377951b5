import type { Entry, PanelState } from '@sitelore/protocol';
import { useEffect, useState } from 'react';
import type { FrontTab } from '../../panel/contract.js';
import { surface } from '../../platform/surface.js';
import { ask, type Reading, useLink, useNews, useReading } from '../relay.js';

export const VIEWS = ['chat', 'memory', 'activity', 'history', 'agents', 'context'] as const;
export type View = (typeof VIEWS)[number];

const readAgents = () => ask('listAgents', {});
export type Agents = Reading<Awaited<ReturnType<typeof readAgents>>>;
export const useAgents = (): Agents => useReading('agents', readAgents);

export function useFrontTab(): FrontTab | undefined {
  const [tab, setTab] = useState<FrontTab>();
  // A worker that was stopped could not describe it, so it is looked at again when the link changes.
  const link = useLink();
  useEffect(() => {
    const lifetime = new AbortController();
    let asked = 0;
    const describe = async (tabId: number): Promise<void> => {
      const turn = ++asked;
      // Even undescribed, a message must go to the tab in front and not to the one before it.
      const described = await ask('describeTab', { tabId }).catch(() => ({ id: tabId, isBlocked: false }));
      if (turn === asked) setTab(described);
    };
    surface.followFrontTab(describe, lifetime.signal);
    return () => lifetime.abort();
  }, [link]);
  return tab;
}

export function usePanelState(): Reading<PanelState> {
  const reading = useReading('state', () => ask('panelState', {}));
  useNews((news) => news.type === 'state' && reading.update(() => news.state));
  return reading;
}

const withEntry = (entries: Entry[], entry: Entry): Entry[] =>
  entries.some(({ id }) => id === entry.id)
    ? entries.map((each) => (each.id === entry.id ? entry : each))
    : [...entries, entry];

export function useTranscript(id: string | undefined): Reading<Entry[]> {
  const reading = useReading(id ?? '', async () => (id ? (await ask('readConversation', { id })).entries : []));
  useNews((news) => {
    if (news.type === 'entry' && news.conversation === id) reading.update((entries) => withEntry(entries, news.entry));
  });
  return reading;
}
