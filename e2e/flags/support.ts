import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { serveSite } from '../support/site.ts';

export function writeIn({ dir }, name, content, mode = 0o600) {
  writeFileSync(join(dir, name), typeof content === 'string' ? content : JSON.stringify(content), { mode });
  return join(dir, name);
}

async function listening(server) {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return server.address().port;
}

/** A site that notes each path that it is asked for, sockets included. */
export async function serveCounter() {
  const paths = [];
  const server = createServer((req, res) => {
    paths.push(req.url);
    res.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Counted</h1>');
  }).on('upgrade', (req, socket) => paths.push(req.url) && socket.destroy());
  return { paths, host: `127.0.0.1:${await listening(server)}` };
}

/** A proxy that answers for every site itself. With a `password`, only to a browser that has given it. */
export async function serveProxy(password?) {
  const urls = [];
  const server = createServer((req, res) => {
    if (password && req.headers['proxy-authorization'] !== `Basic ${btoa(`ada:${password}`)}`)
      return res.writeHead(407, { 'proxy-authenticate': 'Basic realm="proxy"' }).end();
    urls.push(req.url);
    res.writeHead(200, { 'content-type': 'text/html' }).end('<h1>From the proxy</h1>');
  }).on('connect', (_, socket) => socket.destroy());
  return { urls, host: `127.0.0.1:${await listening(server)}` };
}

export async function serveSelfSigned({ dir }) {
  const file = join(dir, 'self-signed.pem');
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', file];
  const cert = execFileSync('openssl', ['req', '-x509', ...key, '-subj', '/CN=self-signed'], { stdio: 'pipe' });
  const server = createSecureServer({ key: readFileSync(file), cert }, (_, res) => res.end('Trusted anyway'));
  return `https://127.0.0.1:${await listening(server)}`;
}

export const stateFor = ({ origin }) => ({
  cookies: [
    {
      name: 'sid',
      value: 'ada',
      domain: '127.0.0.1',
      path: '/',
      expires: -1,
      httpOnly: true,
      secure: false,
      sameSite: 'Lax',
    },
  ],
  origins: [{ origin, localStorage: [{ name: 'theme', value: 'dark "blue"' }] }],
});

const ROUTES = ['fetch', 'frame', 'image', 'redirect', 'save', 'socket', 'tab', 'worker'];

/** `/?HOST` asks that host for something by every route that a page has. */
export const serveReacher = (pages = {}) =>
  serveSite({
    '/reach': `<a id="tab" target="_blank">Open</a> <a id="save" download>Save</a><script>
      const host = location.search.slice(1), to = 'http://' + host;
      const ended = (thing) => new Promise((resolve) => { thing.onload = thing.onerror = thing.onclose = thing.onmessage = resolve });
      const add = (tag, src) => ended(document.body.appendChild(Object.assign(document.createElement(tag), { src })));
      $('tab').href = to + '/tab';
      $('save').href = '/hop?' + to + '/save';
      add('iframe', to + '/frame');
      Promise.allSettled([
        fetch(to + '/fetch', { mode: 'no-cors' }), add('img', to + '/image'), add('img', '/hop?' + to + '/redirect'),
        ended(new WebSocket('ws://' + host + '/socket')), ended(new Worker('/worker.js?' + to)),
      ]).then(() => report('tried', host));
    </script>`,
    '/worker.js': ({ res }) =>
      res
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(
          "fetch(location.search.slice(1) + '/worker', { mode: 'no-cors' }).catch(() => {}).then(() => postMessage(1))",
        ),
    '/hop': ({ req, res }) => res.writeHead(302, { location: req.url.slice('/hop?'.length) }).end(),
    ...pages,
  });

/** Each route reaches `open`, and none reaches any of `closed`. */
export async function expectOnlyReaches(agent, site, open, closed) {
  for (const { host } of [...closed, open]) {
    await agent.ok('browser_navigate', { url: `${site.origin}/reach?${host}` });
    await expect.poll(() => site.reports).toContainEqual(['tried', host]);
    await agent.call('browser_click', { target: '#save' });
    await agent.ok('browser_navigate', { url: `${site.origin}/reach?${host}` });
    await agent.call('browser_click', { target: '#tab' });
  }
  await expect.poll(() => open.paths).toEqual(expect.arrayContaining(ROUTES.map((route) => `/${route}`)));
  await agent.call('browser_navigate', { url: `${site.origin}/hop?http://me@${open.host}/as-me` });
  expect(open.paths).toContain('/as-me');
  for (const { host, paths } of closed) {
    expect(await agent.fails('browser_navigate', { url: `http://${host}/direct` })).toMatch(
      /^blocked_site: .*-origins/,
    );
    const led = await agent.call('browser_navigate', { url: `${site.origin}/hop?http://me@${host}/redirect` });
    expect(led).toMatchObject({ isError: true, text: expect.stringMatching(/--allowed-origins or --blocked-origins/) });
    // Its path ends as an allowed origin does.
    await agent.call('browser_navigate', { url: `${site.origin}/hop?http://${host}/me@${open.host}/` });
    expect(await agent.fails('browser_downloads', { url: `http://${host}/download` })).toMatch(/^unsupported/);
    expect(paths).toEqual([]);
  }
}
