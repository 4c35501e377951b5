import {
  type BrowserInfo,
  type browserToDaemon,
  type daemonToBrowser,
  type Peer,
  SiteloreError,
} from '@sitelore/protocol';

export interface Browser {
  info: BrowserInfo;
  peer: Pick<Peer<typeof browserToDaemon, typeof daemonToBrowser>, 'request' | 'channel'>;
}

export const browserLost = (): SiteloreError =>
  new SiteloreError(
    'browser_disconnected',
    'The browser closed, crashed or lost its connection during the call.',
    'The action may or may not have happened: navigate or take a snapshot, and check before repeating it.',
  );
