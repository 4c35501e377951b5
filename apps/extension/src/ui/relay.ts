// The daemon as the extension's pages reach it: through the worker, with nothing kept on the way.
import { Channel, hasCode, messageOf, Peer, SiteloreError } from '@sitelore/protocol';
import { useCallback, useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import { type Link, type News, panelToWorker, workerToPanel } from '../panel/contract.js';
import { surface } from '../platform/surface.js';

type Relay = Peer<typeof workerToPanel, typeof panelToWorker>;

const RECONNECT_MS = 300;
const lost = (): SiteloreError =>
  new SiteloreError('daemon_unavailable', 'The extension restarted just then.', 'Check what was done, then try again.');

const listeners = new Set<(news: News) => void>();
let relay: Relay | undefined;
let link: Link | undefined;
let waitingDrafts = 0;

function hear(news: News): Record<string, never> {
  if (news.type === 'link') link = news.link;
  if (news.type === 'memory') waitingDrafts = news.waiting;
  for (const listener of listeners) listener(news);
  return {};
}

function connect(): Relay {
  if (relay?.channel.isOpen) return relay;
  const channel = new Channel(surface.connectPanel());
  relay = new Peer(channel, { serves: workerToPanel, handlers: { news: hear }, calls: panelToWorker, lost });
  // The browser has stopped the worker. Connecting starts it again.
  void channel.closed.then(() => {
    if (link === 'connected') hear({ type: 'link', link: 'offline' });
    setTimeout(connect, RECONNECT_MS);
  });
  return relay;
}

export function subscribe(listener: (news: News) => void): () => void {
  connect();
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const ask: Relay['request'] = (method, params, signal) => connect().request(method, params, signal);

/** Undefined until the worker has answered. */
export const useLink = (): Link | undefined => useSyncExternalStore(subscribe, () => link);
export const useWaitingDrafts = (): number => useSyncExternalStore(subscribe, () => waitingDrafts);

export function useNews(listener: (news: News) => void): void {
  const onNews = useEffectEvent(listener);
  useEffect(() => subscribe((news) => onNews(news)), []);
}

export interface Reading<Data> {
  data: Data | undefined;
  error: string | undefined;
  reload(): Promise<void>;
  /** Applies a change that the daemon has pushed. */
  update(change: (data: Data) => Data): void;
}

/**
 * Something that the daemon owns. It is read when `subject` changes and after each reconnection. While the daemon is
 * away, what was last seen of the same subject stays on show.
 */
export function useReading<Data>(subject: string, read: () => Promise<Data>): Reading<Data> {
  const isConnected = useLink() === 'connected';
  const [seen, setSeen] = useState<{ subject: string; data?: Data; error?: string }>();
  const latest = useRef({ subject, read, request: 0 });
  Object.assign(latest.current, { subject, read });

  const reload = useCallback(async () => {
    const { subject, read } = latest.current;
    const request = ++latest.current.request;
    const outcome = await read().then(
      (data) => ({ data }),
      (error) => (hasCode(error, 'daemon_unavailable') ? undefined : { error: messageOf(error) }),
    );
    if (outcome && request === latest.current.request) setSeen({ subject, ...outcome });
  }, []);
  useEffect(() => void (isConnected && reload()), [subject, isConnected, reload]);

  const { data, error } = seen?.subject === subject ? seen : {};
  const update = (change: (data: Data) => Data): void =>
    setSeen((before) => (before?.subject === subject && before.data ? { subject, data: change(before.data) } : before));
  return { data, error, reload, update };
}
