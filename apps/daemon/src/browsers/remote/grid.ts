// A session of a Selenium Grid. The Grid queues the request and chooses the node.
import { messageOf, type RemoteChoice, SiteloreError } from '@sitelore/protocol';
import { scrubLine } from '@sitelore/scrubber';
import * as z from 'zod';
import { type Address, addressOf, requestJson, socketAt, under } from './address.js';
import type { Link } from './endpoint.js';
import { DevtoolsSocket } from './socket.js';

/** Longer than a Grid keeps a request in its queue, which is five minutes unless it was told otherwise. */
const QUEUE_MS = 15 * 60_000;
const REQUEST_MS = 10_000;
/** A node ends a session that gets no WebDriver command for some minutes. */
const KEEP_ALIVE_MS = 20_000;
const CAPABILITIES = { alwaysMatch: { browserName: 'chrome', unhandledPromptBehavior: 'ignore' } };

const createdSchema = z.object({
  value: z.object({ sessionId: z.string(), capabilities: z.object({ 'se:cdp': z.string().optional() }) }),
});
const refusalSchema = z.object({ value: z.object({ message: z.string() }) });

/** The Grid's first line, without any address that it quotes. */
function refusalIn(json: unknown): string {
  const [line = ''] = refusalSchema.safeParse(json).data?.value.message.split('\n') ?? [];
  return line && `: ${scrubLine(line.replace(/\b\w+:\/\/\S+/g, 'an address'), 300).replace(/\.\s*$/, '')}`;
}

/** A hub passes a session's socket on, and its node is often out of reach. Any other host is sent no credentials. */
async function openSocket(grid: Address, given: string, sessionId: string): Promise<DevtoolsSocket> {
  const asGiven = addressOf(given);
  const direct = (): Promise<DevtoolsSocket> => DevtoolsSocket.open(asGiven, REQUEST_MS);
  const isRouted = asGiven.url.host === grid.url.host || asGiven.url.pathname.includes(`/session/${sessionId}/`);
  return isRouted ? DevtoolsSocket.open(socketAt(grid, asGiven.url), REQUEST_MS).catch(direct) : direct();
}

export async function linkToGrid({ url }: RemoteChoice): Promise<Link> {
  const grid = addressOf(url);
  const failure = (what: string, nextStep = 'Check --grid, and that the Grid has nodes with Chrome.'): SiteloreError =>
    new SiteloreError('browser_failed', `The Grid at ${grid.url.host} ${what}.`, nextStep);

  const { status, json } = await requestJson(under(grid, 'session'), 'POST', QUEUE_MS, {
    capabilities: CAPABILITIES,
  }).catch((error) => Promise.reject(failure(`could not be reached (${messageOf(error)})`)));
  if (status === 401 || status === 403)
    throw failure(`refused to let us in (HTTP status ${status})`, 'Give it as http://USER:PASSWORD@HOST:PORT.');
  const created = createdSchema.safeParse(json).data?.value;
  if (!created) throw failure(`gave no session (HTTP status ${status})${refusalIn(json)}`);

  const session = under(grid, `session/${encodeURIComponent(created.sessionId)}`);
  const end = async (): Promise<void> => void (await requestJson(session, 'DELETE', REQUEST_MS).catch(() => undefined));
  try {
    const given = created.capabilities['se:cdp'];
    if (!given || !URL.canParse(given)) throw new Error('it has no se:cdp, which takes Selenium 4');
    const socket = await openSocket(grid, given, created.sessionId);
    const keepAlive = setInterval(
      () => requestJson(under(session, 'timeouts'), 'GET', REQUEST_MS).catch(() => undefined),
      KEEP_ALIVE_MS,
    );
    void socket.closed.then(() => clearInterval(keepAlive));
    return { name: `A session of the Grid at ${grid.url.host}`, socket, release: () => socket.close().then(end) };
  } catch (error) {
    await end();
    throw failure(`gave a session whose DevTools could not be reached (${messageOf(error)})`);
  }
}
