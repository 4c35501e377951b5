import { existsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createInstallation } from '../support/installation.ts';
import { serveSite } from '../support/site.ts';
import { listening, startChromium } from './support.ts';

/** Stands before a browser, and lets in only who has the key. */
async function behindKey({ socket }) {
  const { server, host } = await listening(({ headers }, res) =>
    headers['x-key'] === 'open-sesame'
      ? res.end(JSON.stringify({ webSocketDebuggerUrl: socket }))
      : res.writeHead(403).end(),
  );
  server.on('upgrade', ({ url, headers }, client) => {
    if (headers['x-key'] !== 'open-sesame') return client.destroy();
    const browser = connect(Number(new URL(socket).port), '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    browser.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const [from, to] of [
      [client, browser],
      [browser, client],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  return `http://${host}`;
}

test('--cdp-endpoint works in a tab of its own, under the same guardrails, and leaves the browser as it was', async () => {
  const reached = [];
  const note = ({ req, send }) => {
    reached.push(req.url);
    send('<p>Reached');
  };
  const site = await serveSite({
    '/theirs': '<title>Theirs</title><p>Half a letter',
    '/': `<form method="post" action="/bill"><label>Customer <input name="who"></label><button>Save</button></form>
      <button onclick="fetch('/records/7', { method: 'DELETE' })">More</button> <a href="/list.csv">List</a>`,
    '/bill': '<p>Billed',
    '/records/7': note,
    '/list.csv': ({ res }) => res.writeHead(200, { 'content-disposition': 'attachment' }).end('a,b\n1,2\n'),
    '/to': ({ req, res }) => res.writeHead(302, { location: req.url.split('?')[1] }).end(),
    '/vault': note,
    '/lobby': note,
    '/who': ({ req, send }) => send(`<p>${req.headers.cookie ?? 'nobody'}`),
  });
  const chromium = await startChromium(`${site.origin}/theirs`);
  const sitelore = createInstallation();
  onTestFinished(sitelore.remove);
  const blocked = [`${new URL(site.origin).host}/vault`];
  sitelore.write('pairings.json', {
    version: 1,
    browsers: [{ id: 'ab12', key: '0'.repeat(64), name: 'Chrome', pairedAt: 1, port: 47821, blocked }],
  });
  const answers = ['accept', 'decline', 'accept'];
  const endpoint = await behindKey(chromium);
  const { client, ok, fails } = await sitelore.connect({
    args: ['--cdp-endpoint', endpoint, '--cdp-header', 'X-Key: open-sesame'],
    onQuestion: () => ({ action: answers.shift(), content: { approve: true } }),
  });

  await ok('browser_navigate', { url: `${site.origin}/to?/lobby` });
  expect(await fails('browser_navigate', { url: `${site.origin}/to?/vault` })).toContain('blocked_site');
  await ok('browser_navigate', { url: site.origin });
  await ok('browser_type', { target: 'textbox "Customer"', text: 'Ada' });
  await ok('browser_click', { target: 'button "Save"' });
  expect(site.posts).toEqual([{ path: '/bill', body: 'who=Ada' }]);
  await ok('browser_navigate', { url: site.origin });
  expect(await fails('browser_click', { target: 'button "More"' })).toContain('declined');
  expect(reached).toEqual(['/lobby']);
  expect(await ok('browser_click', { target: 'link "List"' })).toContain('Downloaded');
  expect(existsSync(join(chromium.dir, 'list.csv'))).toBe(true);
  expect(await ok('browser_tabs', { action: 'new', url: `${site.origin}/lobby` })).toContain('Reached');
  expect(await ok('browser_tabs', { action: 'list' })).toContain('Theirs');

  const cookies = [{ name: 'user', value: 'guest', domain: '127.0.0.1' }];
  writeFileSync(join(sitelore.dir, 'state.json'), JSON.stringify({ cookies }));
  const guest = await sitelore.connect({ args: ['--cdp-endpoint', chromium.socket, '--storage-state', 'state.json'] });
  expect(await guest.ok('browser_navigate', { url: `${site.origin}/who` })).toContain('user=guest');
  expect(await ok('browser_navigate', { url: `${site.origin}/who` })).toContain('nobody');

  await Promise.all([client.close(), guest.client.close()]);
  await expect.poll(async () => (await sitelore.status()).browsers).toEqual([]);
  expect((await chromium.pages()).sort()).toEqual(['/', '/theirs', '/who'].map((path) => site.origin + path));

  const keyless = await sitelore.connect({ args: ['--cdp-endpoint', `${endpoint}/?token=hunter2`] });
  const refusal = await keyless.fails('browser_navigate', { url: site.origin });
  expect(refusal).toContain('HTTP status 403');
  expect(refusal).not.toContain('hunter2');
});

test('--cdp-timeout ends the wait for an endpoint that never answers', async () => {
  const { host } = await listening(() => {});
  const sitelore = createInstallation();
  onTestFinished(sitelore.remove);
  const { fails } = await sitelore.connect({ args: ['--cdp-endpoint', `http://${host}`, '--cdp-timeout', '200'] });
  expect(await fails('browser_snapshot')).toContain(`No browser could be reached at ${host} (no answer in time)`);
});
