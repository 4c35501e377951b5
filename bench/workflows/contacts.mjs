// A site of contacts behind a sign-in, and an installation that has learnt to add one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { withSitelore } from './session.mjs';

const SITELORE = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
const FORM = `<title>New contact</title><h1>New contact</h1><form method="post" action="/contacts">
  <p><label>Name <input name="name"></label><p><label>City <input name="city"></label>
  <p><label>Group <select name="group"><option>Friends<option>Work</select></label><p><button>Save</button></form>`;
const COOKIE = { name: 'user', value: 'ada', domain: '127.0.0.1' };

/** `ms` is how long it takes over each page. `onStored` is called before a write is answered. */
export async function serveContacts() {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    if (url === '/favicon.ico') return response.writeHead(204).end();
    if (url === '/sign-in') return response.writeHead(303, { location: '/new', 'set-cookie': 'user=ada' }).end();
    if (headers.cookie !== 'user=ada') return response.writeHead(401).end();
    if (method === 'POST') {
      const id = site.stored.push(Object.fromEntries(new URLSearchParams(await text(request))));
      await site.onStored();
      return response.writeHead(303, { location: `/contacts/${id}` }).end();
    }
    if (site.ms > 0) await sleep(site.ms);
    const saved = site.stored[/^\/contacts\/(\d+)/.exec(url)?.[1] - 1];
    response
      .setHeader('content-type', 'text/html')
      .end(`<!doctype html>${saved ? `<title>Contact</title><h1>${saved.name}</h1><p>${saved.city}` : FORM}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    origin: `http://127.0.0.1:${server.address().port}`,
    stored: [],
    ms: 0,
    onStored() {},
    close: () => server.close().closeAllConnections(),
  };
  return site;
}

export const contactsOf = (label, count) =>
  Array.from({ length: count }, (_, at) => ({ name: `Person ${label}-${at}`, city: `Town ${at}` }));

/** Gives `work` an agent that is signed in, and a way to run rows from the command line. */
export const withContacts = (site, work) =>
  withSitelore(async (agent, reviewer, home) => {
    const first = { name: 'Ada Lovelace', city: 'London' };
    await agent.open(`${site.origin}/sign-in`);
    await agent.open(`${site.origin}/new`);
    await agent.type('textbox "Name"', first.name);
    await agent.type('textbox "City"', first.city);
    await agent.select('combobox "Group"', 'Work');
    await agent.click('button "Save"');
    await reviewer.approve(await agent.propose('add-contact', first));
    site.stored.length = 0;
    const state = join(home, 'state.json');
    writeFileSync(state, JSON.stringify({ cookies: [COOKIE], origins: [] }));

    async function runRows(rows, flags) {
      const file = join(home, `${rows[0].name}.csv`);
      writeFileSync(file, ['Name,City', ...rows.map(({ name, city }) => `${name},${city}`)].join('\n'));
      const child = spawn(process.execPath, [SITELORE, 'run', 'add-contact', '--rows', file, '--json', ...flags], {
        env: { ...process.env, SITELORE_HOME: home },
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      child.stderr.on('data', (chunk) => process.stderr.write(String(chunk).replace(/^.*Row \d+: done\n/gm, '')));
      return JSON.parse(await text(child.stdout));
    }
    return work({ agent, runRows, state });
  }).finally(site.close);
