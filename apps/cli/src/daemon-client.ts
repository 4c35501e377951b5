// The daemon, with all that a command may ask of it.

import { type Channel, clientToDaemon, daemonToClient, type Handlers, Peer } from '@sitelore/protocol';
import { wholeEnvironment } from '@sitelore/protocol/node';
import { ensureChannel, findChannel, lost, startChannel } from './daemon-channel.js';

export type Daemon = Peer<typeof daemonToClient, typeof clientToDaemon>;
type ClientHandlers = Handlers<typeof daemonToClient>;

const UNATTENDED: ClientHandlers = { ask: () => 'nobody', entry: () => ({}) };

const daemonOn = (channel: Channel, given: Partial<ClientHandlers> = {}): Daemon =>
  new Peer(channel, { serves: daemonToClient, handlers: { ...UNATTENDED, ...given }, calls: clientToDaemon, lost });

export async function findDaemon(): Promise<Daemon | undefined> {
  const channel = await findChannel();
  return channel && daemonOn(channel);
}

/** Does one thing with the daemon if it is running, and starts none. */
export async function ifRunning<Result>(work: (daemon: Daemon) => Promise<Result>): Promise<Result | undefined> {
  const daemon = await findDaemon();
  return daemon && work(daemon).finally(() => daemon.channel.close());
}

export const startDaemon = async (): Promise<Daemon> => daemonOn(await startChannel());

/** With an `id` it is one more client, with tabs of its own. */
export const ensureDaemon = async (handlers?: Partial<ClientHandlers>, id?: string): Promise<Daemon> =>
  daemonOn(await ensureChannel(id), handlers);

/** For a command that sets up work with no terminal, which is to run as it would in this one. */
export async function daemonWithOurEnvironment(): Promise<Daemon> {
  const daemon = await ensureDaemon();
  // A daemon of an earlier version does not know the request.
  await daemon.request('useEnvironment', { env: wholeEnvironment() }).catch(() => undefined);
  return daemon;
}
