// Streamable HTTP on loopback.
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport as Transport,
} from '@modelcontextprotocol/server';
import { errnoOf } from '@sitelore/home';
import { randomHex, SiteloreError, type Tool } from '@sitelore/protocol';
import type { DaemonCaller } from '../daemon-caller.js';
import { refusalOf } from './http-access.js';
import { HttpClients } from './http-clients.js';
import { createServer } from './server.js';

/** Of connections that were opened and never ended, the least recently used is forgotten. */
const MAX_SESSIONS = 256;

interface Options {
  host: string;
  port: number;
  token: string;
  tools: Tool[];
  newCaller(): DaemonCaller;
}

/** Before revision 2026-07-28 a client opens a session, which tells it from the others. */
function sessionHandler(tools: Tool[], clients: HttpClients): (request: Request) => Promise<Response> {
  const sessions = new Map<string, Transport>();
  async function open(): Promise<Transport> {
    const id = randomHex(16);
    const transport = new Transport({
      sessionIdGenerator: () => id,
      onsessioninitialized() {
        sessions.set(id, transport);
        if (sessions.size > MAX_SESSIONS) void sessions.values().next().value?.close();
      },
    });
    const server = createServer({ tools, era: 'legacy', withClient: (_name, work) => clients.with(id, work) });
    server.onclose = () => {
      sessions.delete(id);
      void clients.release(id);
    };
    await server.connect(transport);
    return transport;
  }
  return async (request) => {
    const id = request.headers.get('mcp-session-id');
    if (id === null) return (await open()).handleRequest(request);
    const transport = sessions.get(id);
    if (!transport) return new Response('That session has ended. Connect again.', { status: 404 });
    sessions.delete(id);
    sessions.set(id, transport);
    return transport.handleRequest(request);
  };
}

/** Later revisions have no sessions: a client is known by its name, and by the `session` in its URL. */
const sessionlessHandler = (tools: Tool[], clients: HttpClients): ((request: Request) => Promise<Response>) =>
  createMcpHandler(
    ({ era, requestInfo }) => {
      const session = requestInfo && new URL(requestInfo.url).searchParams.get('session');
      return createServer({
        tools,
        era,
        withClient: (name, work) => clients.with(JSON.stringify([name, session]), work),
      });
    },
    { legacy: 'reject' },
  ).fetch;

/** Resolves with the URL, once it is being served. */
export async function serveOverHttp({ host, port, token, tools, newCaller }: Options): Promise<string> {
  const clients = new HttpClients(newCaller);
  const [inSession, sessionless] = [sessionHandler(tools, clients), sessionlessHandler(tools, clients)];
  const serve = toNodeHandler({
    fetch: async (request) => ((await isLegacyRequest(request)) ? inSession : sessionless)(request),
  });
  const server = createHttpServer((request, response) => {
    const refusal =
      refusalOf(request.headers, token) ??
      (request.url?.split('?')[0] === '/mcp' ? undefined : { status: 404, text: 'Use /mcp, with Streamable HTTP.' });
    if (refusal) response.writeHead(refusal.status, { 'content-type': 'text/plain' }).end(refusal.text);
    else void serve(request, response);
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new SiteloreError(
      'invalid_arguments',
      `Port ${port} on ${host} could not be opened (${errnoOf(error)}).`,
      'Give another with --port, or 0 for any free one.',
    );
  });
  const address = server.address();
  return `http://${host.includes(':') ? `[${host}]` : host}:${typeof address === 'object' ? address?.port : port}/mcp`;
}
