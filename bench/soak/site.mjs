import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const ROWS = Array.from({ length: 30 }, (_, row) => `<li><a href="/row/${row}">Entry ${row}</a></li>`).join('');

/** It guards against nothing: a second click, or a form sent again, is a second write. */
const pageFor = (client) => `<!doctype html><title>Ledger ${client}</title><h1>Ledger ${client}</h1>
  <form method="post" action="/ledger/${client}"><label>Entry <input name="entry"></label><button id="post">Post</button>
  <button id="save" type="button" onclick="fetch(form.action, { method: 'POST', body: new URLSearchParams(new FormData(form)) })
    .then(() => said.textContent = 'Saved ' + form.entry.value)">Save</button></form><p id="said"></p><ul>${ROWS}</ul>`;

/** `writes` maps each entry to the ledgers that it was written to, once for each time. */
export async function serveLedgers() {
  const writes = new Map();
  const server = createServer(async (request, response) => {
    const client = request.url.split('/')[2];
    if (request.method !== 'POST') return response.writeHead(200, { 'content-type': 'text/html' }).end(pageFor(client));
    const body = await text(request).catch(() => undefined);
    const entry = new URLSearchParams(body).get('entry');
    if (body !== undefined) writes.set(entry, [...(writes.get(entry) ?? []), client]);
    response.writeHead(303, { location: request.url }).end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    writes,
    close: () => server.close().closeAllConnections(),
  };
}
