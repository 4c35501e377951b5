// Has garbage collected in each process of a soak, so that what is measured is what they keep.
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import WebSocket from 'ws';

/** With these options, a Node process collects when it is sent SIGUSR2. */
export const NODE_OPTIONS = `--expose-gc --import=data:text/javascript,${encodeURIComponent('process.on("SIGUSR2", () => gc())')}`;

/** The pages and workers of a browser that has a debugging port. */
export async function targetsOf(profile) {
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  return (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
}

/** In MB, after a collection. */
export async function heapOf({ webSocketDebuggerUrl }) {
  const socket = new WebSocket(webSocketDebuggerUrl);
  await once(socket, 'open');
  let reply;
  for (const method of ['HeapProfiler.collectGarbage', 'Runtime.getHeapUsage']) {
    socket.send(JSON.stringify({ id: 1, method }));
    // Events come down the same socket.
    for await (const [message] of on(socket, 'message')) {
      reply = JSON.parse(message);
      if (reply.id) break;
    }
  }
  socket.close();
  return reply.result.usedSize / 1e6;
}
