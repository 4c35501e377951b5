import { messageOf, type RemoteChoice, SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import { type Address, addressOf, requestJson, socketAt, under } from './address.js';
import { DevtoolsSocket } from './socket.js';

/** An open connection to a browser that the daemon did not launch. */
export interface Link {
  name: string;
  socket: DevtoolsSocket;
  /** Gives the browser back to whoever provided it. It never rejects. */
  release(): Promise<void>;
}

const CONNECT_MS = 30_000;
const versionSchema = z.object({ webSocketDebuggerUrl: z.url() });

async function socketAddressOf(address: Address, timeoutMs: number): Promise<Address> {
  if (address.url.protocol.startsWith('ws')) return address;
  const { status, json } = await requestJson(under(address, 'json/version'), 'GET', timeoutMs);
  const found = versionSchema.safeParse(json).data?.webSocketDebuggerUrl;
  if (!found) throw new Error(status === 200 ? 'it is no DevTools endpoint' : `HTTP status ${status}`);
  return socketAt(address, new URL(found));
}

export async function linkToEndpoint({ url, headers, timeoutMs = CONNECT_MS }: RemoteChoice): Promise<Link> {
  const address = addressOf(url, headers);
  try {
    const socket = await DevtoolsSocket.open(await socketAddressOf(address, timeoutMs), timeoutMs);
    return { name: `The browser at ${address.url.host}`, socket, release: () => socket.close() };
  } catch (error) {
    throw new SiteloreError(
      'browser_failed',
      `No browser could be reached at ${address.url.host} (${messageOf(error)}).`,
      'Check --cdp-endpoint and --cdp-header, and that the browser was started with --remote-debugging-port.',
    );
  }
}
