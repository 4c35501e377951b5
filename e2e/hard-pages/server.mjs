// Serves one case's pages on loopback and records what they report. This record is the oracle.
import { createServer } from 'node:http';
import { extname } from 'node:path';

// Loaded before anything else on every page. It keeps its own references to the
// built-ins that it needs, since some pages replace them. Each response is read to its end:
// an unread one looks like an unfinished request to a tool that waits for the network.
const PRELUDE = `{
  const fetch = window.fetch.bind(window), stringify = JSON.stringify;
  const ask = (path, init) => fetch(path, init).then((response) => response.text());
  window.$ = document.getElementById.bind(document);
  window.report = (key, value = true) => ask('/_report', { method: 'POST', keepalive: true, body: stringify({ key, value }) });
  window.onCue = (change) => ask('/_cue').then(change).then(() => ask('/_cued'));
}`;
const HEAD = '<!doctype html><meta charset="utf-8"><script src="/_prelude.js"></script>';
const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

function deferred() {
  let resolve;
  return { promise: new Promise((r) => (resolve = r)), resolve };
}

/** Starts a server on a new port, so that each case has origins and storage of its own. */
export async function serve(pages) {
  const reports = [];
  const cue = deferred();
  const cued = deferred();
  const routes = {
    '/_prelude.js': PRELUDE,
    '/_report': ({ res, body }) => {
      reports.push(JSON.parse(body));
      res.end();
    },
    '/_cue': ({ res }) => cue.promise.then(() => res.end()),
    '/_cued': ({ res }) => {
      cued.resolve();
      res.end();
    },
    ...pages,
  };

  async function answer(req, res) {
    const url = new URL(req.url, sites.origin);
    const send = (text, headers = {}) => {
      const type = TYPES[extname(url.pathname)];
      res.writeHead(200, {
        'content-type': `${type ?? 'text/html'}; charset=utf-8`,
        'cache-control': 'no-store',
        ...headers,
      });
      res.end((type ? '' : HEAD) + text.replace(/\{(origin|other|third)\}/g, (_, site) => sites[site]));
    };
    const route = routes[url.pathname];
    if (route === undefined) return res.writeHead(url.pathname === '/favicon.ico' ? 204 : 404).end();
    if (typeof route === 'string') return send(route);
    const chunks = [];
    for await (const chunk of req) chunks.push(chunk);
    const report = (key, value = true) => reports.push({ key, value });
    await route({ req, res, url, body: Buffer.concat(chunks).toString(), send, report, sites });
  }

  const server = createServer((req, res) =>
    answer(req, res).catch((error) => {
      if (!req.readableAborted) console.error(`page server: ${req.url}: ${error.message}`);
      res.destroy();
    }),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  // Three different sites to the browser, one server.
  const sites = {
    origin: `http://127.0.0.1:${port}`,
    other: `http://a.localhost:${port}`,
    third: `http://b.localhost:${port}`,
  };

  return {
    ...sites,
    reports,
    /** Runs the page's onCue callback; resolves once it has run. */
    cue() {
      cue.resolve();
      return cued.promise;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
