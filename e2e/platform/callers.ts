import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { test } from 'node:test';
import { newUser, SITELORE } from './support.ts';

test('callers: a shell session starts, serves a second command, and closes', async (context) => {
  const user = newUser(context);
  const recall = () => user.ok(['browser', 'recall', '--url', 'https://shop.example/']);
  assert.match(await recall(), /Nothing is remembered/);
  await user.ok(['note', 'add', 'shop.example', '--text', 'Café is under "More".']);
  assert.match(await recall(), /Café is under "More"/);
  assert.match(await user.ok(['browser', 'list']), /default/);
  await user.run(['browser', 'close']);
  assert.doesNotMatch(await user.ok(['browser', 'list']), /default/);
});

test('callers: the HTTP server answers only with its token', { timeout: 120_000 }, async (context) => {
  const user = newUser(context);
  const token = 'made-up-token-of-some-length';
  const env = { ...user.env, SITELORE_MCP_TOKEN: token };
  const server = spawn(process.execPath, [SITELORE, 'mcp', '--port', '0'], { env, cwd: user.home });
  const exited = once(server, 'exit');
  const url = await new Promise<string>((resolve) => {
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => /http:[\w/.:]+/.exec(text)?.forEach(resolve));
  });
  // Node's fetch cannot connect under Wine.
  async function statusWith(bearer: string): Promise<number> {
    const accept = 'application/json, text/event-stream';
    const headers = { accept, 'content-type': 'application/json', authorization: `Bearer ${bearer}` };
    const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'platform', version: '1' } };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
    const [response] = await once(request(url, { method: 'POST', headers, agent: false }).end(body), 'response');
    return response.resume().statusCode;
  }
  try {
    assert.deepEqual([await statusWith('another'), await statusWith(token)], [401, 200]);
  } finally {
    server.kill();
    await exited;
  }
});
