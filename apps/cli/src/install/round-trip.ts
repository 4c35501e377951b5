// The whole chain at once: an MCP client starts the server, opens a page that is served here, and clicks on it.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { messageOf, randomHex } from '@sitelore/protocol';
import { wholeEnvironment } from '@sitelore/protocol/node';
import manifest from '../../package.json' with { type: 'json' };
import { OWN_COMMAND } from '../own-command.js';

const CALL_MS = 100_000;
const REFUSAL = /^(declined|denied|approval_required|blocked_site):/;

export interface RoundTrip {
  /** `refused`: the browser was reached, and the person's own rules kept it from the page. */
  outcome: 'ok' | 'refused' | 'failed';
  detail: string;
}

async function servePage(word: string): Promise<{ url: string; close(): void }> {
  const page = `<!doctype html><title>Sitelore check</title><h1>Sitelore is checking this browser</h1>
<button type="button" id="show" onclick="this.nextSibling.textContent = 'Word ${word}'">Show a word</button><p></p>`;
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(page));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Uses the person's own browser if `inOwnBrowser`, and otherwise one with no window. */
export async function roundTrip(inOwnBrowser: boolean): Promise<RoundTrip> {
  const word = randomHex(3);
  const page = await servePage(word);
  const client = new Client(
    { name: 'Sitelore check', version: manifest.version },
    { capabilities: { elicitation: {} } },
  );
  // A question must not leave the check waiting, and it is not the check's to approve. A decline would go on to a window.
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { approve: false } }));
  const call = async (name: string, input = {}): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: input }, { timeout: CALL_MS });
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    if (isError) throw new Error(text.split('\n')[0]);
    return text;
  };
  try {
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [OWN_COMMAND, 'mcp', ...(inOwnBrowser ? [] : ['--headless'])],
        env: wholeEnvironment(),
      }),
    );
    await call('browser_navigate', { url: page.url });
    const seen = await call('browser_click', { target: '#show' }).finally(() => call('browser_close'));
    if (!seen.includes(word)) throw new Error('The click did not reach the page. Reload the extension, and try again.');
    const where = inOwnBrowser ? 'your own browser' : 'a managed browser';
    return { outcome: 'ok', detail: `an MCP client opened a page in ${where}, clicked and read the result` };
  } catch (error) {
    const detail = messageOf(error);
    if (!REFUSAL.test(detail)) return { outcome: 'failed', detail };
    return {
      outcome: 'refused',
      detail: 'The browser answered, but your policy or blocked sites keep it from the test page on 127.0.0.1.',
    };
  } finally {
    await client.close();
    page.close();
  }
}
