// Has garbage collected in each process of a soak, so that what is measured is what they keep.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import WebSocket from 'ws';

/** With these options, a Node process collects when it is sent SIGUSR2. */
export const NODE_OPTIONS = `--expose-gc --import=data:text/javascript,${encodeURIComponent('process.on("SIGUSR2", () => gc())')}`;

async function send(url, method) {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, method }));
  const [reply] = await once(socket, 'message', { signal: AbortSignal.timeout(10_000) }).finally(() => socket.close());
  return JSON.parse(reply).result;
}

/** For a browser that has a debugging port. Resolves with its worker's heap, in megabytes. */
export async function collectInBrowser(profile) {
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  const targets = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
  for (const { webSocketDebuggerUrl } of targets) await send(webSocketDebuggerUrl, 'HeapProfiler.collectGarbage');
  const worker = targets.find(({ type }) => type === 'service_worker');
  return (await send(worker.webSocketDebuggerUrl, 'Runtime.getHeapUsage')).usedSize / 2 ** 20;
}
