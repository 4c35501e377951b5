import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const PRELUDE = `<!doctype html><meta charset="utf-8"><script>
  window.$ = (id) => document.getElementById(id);
  window.report = (key, value = true) => fetch('/telemetry', { method: 'POST', keepalive: true, body: JSON.stringify([key, value]) }).then((r) => r.text());
</script>`;

const TYPES = { '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css' };

function sendInstalled(path, res) {
  createReadStream(new URL(`../node_modules/${path}`, import.meta.url))
    .on('error', () => res.writeHead(404).end())
    .on('open', () => res.setHeader('content-type', TYPES[extname(path)] ?? 'application/octet-stream'))
    .pipe(res);
}

/**
 * Serves pages on a loopback port for one test. A page is HTML, or a handler of `{ req, res, body, send }`.
 * `{origin}` and `{other}` in HTML become two different sites. What counts is what arrives here: `reports`, from a
 * page's `report(key, value)`, and `posts`. `/npm/PACKAGE/FILE` is a file of an installed package.
 */
export async function serveSite(pages) {
  const reports = [];
  const posts = [];
  const server = createServer(async (req, res) => {
    const { pathname } = new URL(req.url, site.origin);
    const body = await text(req).catch(() => '');
    const send = (html, status = 200) =>
      res
        .writeHead(status, { 'content-type': 'text/html' })
        .end(PRELUDE + html.replace(/\{(origin|other)\}/g, (_, name) => site[name]));
    if (pathname === '/telemetry') return res.end(String(reports.push(JSON.parse(body))));
    if (pathname.startsWith('/npm/')) return sendInstalled(pathname.slice('/npm/'.length), res);
    if (req.method === 'POST') posts.push({ path: pathname, body });
    const page = pages[pathname];
    if (typeof page === 'function') return page({ req, res, body, send });
    return page === undefined ? send('<p>Not found</p>', 404) : send(page);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  const site = { origin: `http://127.0.0.1:${port}`, other: `http://other.localhost:${port}`, reports, posts };
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return site;
}
