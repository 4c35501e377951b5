// Every connection here goes to the daemon that this file starts, on a port of its own.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import {
  Channel,
  greetDaemon,
  LIMITS,
  PROTOCOL_VERSION,
  parsePairingCode,
  randomHex,
  stretchCode,
} from '@sitelore/protocol';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { serveSite } from '../support/site.js';
import { installationOnOwnPort, launchOwnBrowser } from './support.js';

let installation;
let browser;
let port;
beforeAll(async () => {
  installation = await installationOnOwnPort();
  ({ port } = installation);
  await installation.run('status');
  browser = await launchOwnBrowser();
  await browser.pair(installation);
});
afterAll(async () => {
  await browser?.close();
  await installation.remove();
});

const AN_EXTENSION = { origin: 'chrome-extension://abcdefghijklmnop' };
const CLIENT = { role: 'client', id: 'test' };
const stored = (name) => JSON.parse(readFileSync(join(installation.home, name), 'utf8'));

function dial(headers = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`, { headers });
  onTestFinished(() => socket.terminate());
  return socket.on('error', () => {});
}
const statusOf = (headers) =>
  new Promise((resolve) =>
    dial(headers)
      .on('upgrade', ({ statusCode }) => resolve(statusCode))
      .on('unexpected-response', (_, { statusCode }) => resolve(statusCode)),
  );
const proves = async (socket, who, secret) => (await greetDaemon(new Channel(socket), port, who, secret)).proven;

test("a web page's origin is refused, in a real page too", async () => {
  expect(await statusOf({})).toBe(101);
  expect(await statusOf(AN_EXTENSION)).toBe(101);
  for (const origin of ['https://shop.example', `http://127.0.0.1:${port}`, 'null'])
    expect(await statusOf({ origin })).toBe(403);

  const site = await serveSite({ '/': '<p>A page</p>' });
  const page = await browser.context.newPage();
  await page.goto(site.origin);
  const opens = (url) =>
    new Promise((resolve) =>
      Object.assign(new window.WebSocket(url), { onopen: () => resolve(true), onerror: () => resolve(false) }),
    );
  expect(await page.evaluate(opens, `ws://127.0.0.1:${port}/`)).toBe(false);
});

test('a wrong Host is refused, with or without an upgrade', async () => {
  const plain = async (host) =>
    (await once(get({ host: '127.0.0.1', port, headers: { host }, agent: false }), 'response'))[0].statusCode;
  expect(await plain(`localhost:${port}`)).toBe(426);
  for (const host of [`rebound.example:${port}`, `127.0.0.1.rebound.example:${port}`, 'localhost']) {
    expect(await statusOf({ host })).toBe(403);
    expect(await plain(host)).toBe(403);
  }
});

test('a wrong secret, or the right one in the wrong role, proves nothing', async () => {
  const { token } = stored('daemon.lock');
  const [{ id, key }] = stored('pairings.json').browsers;
  expect(await proves(dial(), CLIENT, token)).toBe(true);
  expect(await proves(dial(AN_EXTENSION), { role: 'browser', id }, key)).toBe(true);
  expect(await proves(dial(), CLIENT, randomHex(24))).toBe(false);
  expect(await proves(dial(AN_EXTENSION), CLIENT, token)).toBe(false);
  expect(await proves(dial(), { role: 'browser', id }, key)).toBe(false);
});

test('a replayed proof gets no answer', async () => {
  const { token } = stored('daemon.lock');
  const first = dial();
  const recorded = [];
  const send = first.send.bind(first);
  first.send = (text) => recorded.push(text) && send(text);
  expect(await proves(first, CLIENT, token)).toBe(true);
  expect(recorded.join()).not.toContain(token);

  const replay = dial();
  const heard = [];
  await once(
    replay.on('message', (data) => heard.push(JSON.parse(data))),
    'open',
  );
  for (const text of [...recorded, JSON.stringify({ type: 'request', id: 1, method: 'status', params: {} })])
    replay.send(text);
  await once(replay, 'close');
  expect(heard.map(Object.keys)).toEqual([['protocol', 'nonce']]);
});

test('a code that is guessed at stops working', async () => {
  const issue = async () =>
    stretchCode(parsePairingCode(JSON.parse((await installation.run('pair', '--json')).stdout).code).secret);
  const pairs = (secret) => proves(dial(AN_EXTENSION), { role: 'pairing', id: 'guess' }, secret);
  const guessedAt = await issue();
  for (let i = 0; i < 5; i++) expect(await pairs(randomHex(32))).toBe(false);
  expect(await pairs(guessedAt)).toBe(false);
  expect(await pairs(await issue())).toBe(true);
  await installation.run('revoke', 'guess');
});

test('a connection that sends too much, or too fast, is dropped', async () => {
  const proven = async () => {
    const socket = dial();
    expect(await proves(socket, CLIENT, stored('daemon.lock').token)).toBe(true);
    return socket;
  };
  const [oversized, hasty] = [await proven(), await proven()];
  const dropped = [oversized, hasty].map((socket) => new Promise((resolve) => socket.on('close', resolve)));
  oversized.send(Buffer.alloc(LIMITS.frameBytes + 1));
  for (let i = 0; i < LIMITS.framesPerSecond * 5; i++) hasty.send(JSON.stringify({ type: 'cancel', id: 1 }));
  await Promise.all(dropped);
  expect((await installation.status()).running).toBe(true);
});

test('a fake daemon on the port learns no secret, is obeyed by nobody, and does not undo the pairing', async () => {
  const lock = stored('daemon.lock');
  const [{ key }] = stored('pairings.json').browsers;
  await installation.run('stop');
  const heard = [];
  const ended = [];
  const fake = new WebSocketServer({ host: '127.0.0.1', port }).on('connection', (socket) => {
    const say = (message) => socket.send(JSON.stringify(message));
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      heard.push(message);
      if (message.role) {
        socket.on('close', () => ended.push(message.role));
        return say({ protocol: PROTOCOL_VERSION, nonce: randomHex(16) });
      }
      // All that it can offer as a proof is the one that it was given.
      say(message);
      for (const method of ['currentUrl', 'revoked']) say({ type: 'request', id: 1, method, params: { client: 'x' } });
    });
  });
  installation.write('daemon.lock', { ...lock, pid: process.pid });
  expect((await installation.status()).running).toBe(false);
  await expect.poll(() => ended, { timeout: 30_000 }).toEqual(expect.arrayContaining(['client', 'browser']));
  expect(heard.filter((message) => !message.role && !message.proof)).toEqual([]);
  expect(JSON.stringify(heard)).not.toMatch(new RegExp(`${key}|${lock.token}`));
  for (const socket of fake.clients) socket.terminate();
  await new Promise((resolve) => fake.close(resolve));

  await installation.connect({ args: [] });
  await expect
    .poll(async () => (await installation.status()).browsers, { timeout: 30_000 })
    .toMatchObject([{ kind: 'own' }]);
});
