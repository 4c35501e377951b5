// A page logs 100,000 objects and makes 10,000 requests under diagnostics. Fails if a heap grows or a read is unbounded.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findBrowser } from '@sitelore/protocol/node';
import { connect } from '../../e2e/hard-pages/mcp-client.mjs';
import { heapOf, targetsOf } from '../soak/collect.mjs';

const SITELORE = fileURLToPath(new URL('../../bin/sitelore', import.meta.url));
const [ROUNDS, LINES, REQUESTS] = [5, 20_000, 2_000];
const PAGE = `<button onclick="flood()">Flood</button><script>
  async function flood() {
    for (let i = 0; i < ${REQUESTS}; i += 20) {
      for (let j = 0; j < 20 * ${LINES / REQUESTS}; j++) console.log('line', { i, j });
      await Promise.all(Array.from({ length: 20 }, (_, j) => fetch('/ping?' + (i + j), { cache: 'no-store' }).then((r) => r.text())));
    }
  }</script>`;

let served = 0;
const server = createServer((req, res) => {
  if (req.url.startsWith('/ping')) served++;
  res.writeHead(200, { 'content-type': 'text/html' }).end(req.url === '/' ? PAGE : 'pong');
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const dir = mkdtempSync(join(tmpdir(), 'sl-flood-'));
const env = { SITELORE_HOME: join(dir, 'home'), SITELORE_BROWSER: join(dir, 'browser') };
writeFileSync(env.SITELORE_BROWSER, `#!/bin/sh\nexec "${findBrowser()}" --remote-debugging-port=0 "$@"\n`, {
  mode: 0o700,
});

async function heapOfType(type) {
  const targets = await targetsOf(join(dir, 'home/browsers/chromium-headless/profile'));
  return heapOf(targets.find((each) => each.type === type && each.url !== 'about:blank'));
}

const client = await connect(process.execPath, [SITELORE, 'mcp', '--headless', '--tools', 'debug'], { env });
async function call(tool, input) {
  const { text, isError } = await client.call(`browser_${tool}`, input);
  if (isError) throw new Error(text);
  return text;
}

const rows = [];
try {
  await call('diagnostics', { action: 'start', seconds: 1800 });
  await call('navigate', { url: `http://127.0.0.1:${server.address().port}/` });
  for (let round = 1; round <= ROUNDS; round++) {
    await call('click', { target: 'button' });
    for (const deadline = Date.now() + 300_000; served < round * REQUESTS; await sleep(250))
      if (Date.now() > deadline) throw new Error('The page did not finish its round.');
    const reads = [await call('console_messages'), await call('network_requests')];
    const counts = reads.map((text) => /\d+ recorded, \d+ evicted/.exec(text)[0]);
    const longest = Math.max(...reads.map(({ length }) => length));
    rows.push({ counts, longest, heaps: [await heapOfType('service_worker'), await heapOfType('page')] });
  }
} finally {
  await client.close();
  execFileSync(process.execPath, [SITELORE, 'stop'], { env: { ...process.env, ...env } });
  server.close();
  server.closeAllConnections();
  rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
}

console.log(
  "| Messages | Requests | Longest read, characters | Worker's heap, MB | Page's heap, MB |\n|---|---|---|---|---|",
);
for (const { counts, longest, heaps } of rows)
  console.log(`| ${[...counts, longest, ...heaps.map((mb) => mb.toFixed(1))].join(' | ')} |`);
const hasGrown = rows.at(-1).heaps.some((mb, i) => mb > rows[0].heaps[i] + 1);
process.exitCode = hasGrown || rows.some(({ longest }) => longest > 12_000) ? 1 : 0;
