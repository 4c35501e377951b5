import { spawn } from 'node:child_process';
import { request } from 'node:http';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createInstallation, SITELORE } from '../support/installation.js';
import { serveSite } from '../support/site.js';

const NEWEST = '2026-07-28';
const PAGES = {
  '/': '<form method="post" action="/saved"><input type="hidden" name="n" value="1"><button>Save</button></form>',
  '/other': '<title>Other</title>',
  '/saved': '<p>Saved</p>',
};

const sitelore = createInstallation();
let server;
let entry;
beforeAll(async () => {
  server = spawn(process.execPath, [SITELORE, 'mcp', '--headless', '--port', '0', '--host', 'localhost'], {
    env: sitelore.env,
  });
  let printed = '';
  server.stderr.on('data', (data) => {
    printed += data;
  });
  await vi.waitUntil(() => printed.endsWith('}\n'), { timeout: 30_000 });
  entry = JSON.parse(printed.slice(printed.indexOf('{'))).mcpServers.sitelore;
});
afterAll(async () => {
  server.kill();
  await sitelore.remove();
});

const overHttp = (query = '') =>
  new StreamableHTTPClientTransport(new URL(entry.url + query), { requestInit: { headers: entry.headers } });
const overStdio = () =>
  new StdioClientTransport({ command: process.execPath, args: [SITELORE, 'mcp', '--headless'], env: sitelore.env });

async function connect(transport, mode, answers = []) {
  const client = new Client(
    { name: 'e2e', version: '1' },
    { capabilities: { elicitation: {} }, versionNegotiation: { mode } },
  );
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { approve: answers.shift() } }));
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, input) =>
    (await client.callTool({ name, arguments: input }, { timeout: 100_000 })).content[0].text;
  return { client, call };
}

test.for([
  ['the newest version over stdio', overStdio, { pin: NEWEST }],
  ['the newest version over HTTP', overHttp, { pin: NEWEST }],
  ['an older version over HTTP', overHttp, 'legacy'],
])('a client of %s is asked, and its yes sends the form once', async ([, transport, mode]) => {
  const site = await serveSite(PAGES);
  const { client, call } = await connect(transport(), mode, [false, true]);
  expect(client.getNegotiatedProtocolVersion() === NEWEST).toBe(mode !== 'legacy');
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('site_run');
  await call('browser_navigate', { url: site.origin });
  expect([await call('browser_click', { target: 'button' }), site.posts]).toEqual([
    expect.stringMatching(/^declined/),
    [],
  ]);
  expect(await call('browser_click', { target: 'button' })).toContain('Saved');
  expect(site.posts).toEqual([{ path: '/saved', body: 'n=1' }]);
});

test('clients of one HTTP server keep their own tabs', async () => {
  const site = await serveSite(PAGES);
  const clients = [
    await connect(overHttp(), 'legacy'),
    await connect(overHttp(), 'legacy'),
    await connect(overHttp('?session=a'), { pin: NEWEST }),
    await connect(overHttp('?session=b'), { pin: NEWEST }),
  ];
  for (const [at, { call }] of clients.entries()) await call('browser_navigate', { url: `${site.origin}/other?${at}` });
  for (const [at, { call }] of clients.entries()) expect(await call('browser_snapshot')).toContain(`/other?${at}`);
});

test('the HTTP server refuses web pages, other host names and a missing token', async () => {
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'e2e', version: '1' } };
  const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  const statusWith = (headers) =>
    new Promise((resolve) =>
      request(entry.url, { method: 'POST', headers: { ...usual, ...headers } }, (response) =>
        resolve(response.resume().statusCode),
      ).end(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })),
    );
  const tries = [
    entry.headers,
    {},
    { authorization: 'Bearer 0123456789abcdef' },
    { ...entry.headers, origin: 'http://localhost:3000' },
    { ...entry.headers, host: 'rebound.example' },
  ];
  expect(await Promise.all(tries.map(statusWith))).toEqual([200, 401, 401, 403, 403]);
});

test('a port that is taken and a host beyond loopback are refused with their causes', async () => {
  expect((await sitelore.run('mcp', '--port', new URL(entry.url).port)).stderr).toMatch(
    /could not be opened \(EADDRINUSE\)/,
  );
  expect((await sitelore.run('client', 'config', '--port', '8931')).stderr).toContain('are for `sitelore mcp`');
  expect(await sitelore.run('mcp', '--port', '0', '--host', '0.0.0.0')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Only loopback'),
  });
});
