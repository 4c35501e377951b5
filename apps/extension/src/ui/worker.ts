import { Channel, messageOf, Peer, SiteloreError } from '@sitelore/protocol';
import { useState } from 'react';
import { pageToWorker } from '../person/contract.js';
import { connectToWorker } from '../platform/port.js';

type Worker = Peer<Record<never, never>, typeof pageToWorker>;

const lost = (): SiteloreError => new SiteloreError('internal', 'The extension restarted just then.', 'Try again.');
let peer: Worker | undefined;

/** Asks the extension's worker, which owns all state. The browser stops an idle worker, so this connects on demand. */
export const askWorker: Worker['request'] = (method, params) => {
  if (!peer?.channel.isOpen)
    peer = new Peer(new Channel(connectToWorker()), { serves: {}, handlers: {}, calls: pageToWorker, lost });
  return peer.request(method, params);
};

interface Attempt {
  isBusy: boolean;
  error: string | undefined;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** A change that the person asks for: whether it is under way, and why it failed. `after` runs either way. */
export function useAttempt(after: () => Promise<void>): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'run'>>({ isBusy: false, error: undefined });
  async function run(work: () => Promise<unknown>): Promise<void> {
    setState({ isBusy: true, error: undefined });
    const error = await work().then(() => undefined, messageOf);
    await after();
    setState({ isBusy: false, error });
  }
  return { ...state, run };
}
