// The process of one shell session. It ends at `close`, with the daemon, or after an hour without a command.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { homePaths, writePrivateFile } from '@sitelore/home';
import { randomHex } from '@sitelore/protocol';
import { report } from '../output.js';
import { readKept } from './kept-session.js';
import { ShellSession } from './session.js';
import { commandSchema, readAddress, SHELL_LIMITS, sessionFile } from './wire.js';

const GREETING_MS = 5_000;

async function serve(name: string): Promise<void> {
  const kept = readKept(name);
  if (!kept) throw new Error(`Session ${name} was closed.`);
  const session = await ShellSession.open(name, kept);
  // Windows cannot delete a folder that a process stands in.
  process.chdir(homePaths().root);
  session.caller.warmUp();
  const [greeting, answer] = [randomHex(24), randomHex(24)];
  let commandsUnderWay = 0;

  const server = createServer({ noDelay: true }, (socket) => {
    socket.on('error', () => undefined).setTimeout(GREETING_MS, () => socket.destroy());
    socket.once('data', (heard) => (String(heard) === greeting ? admit(socket.setTimeout(0)) : socket.destroy()));
  });
  function end(): void {
    if (!server.listening) return;
    if (readAddress(name)?.greeting === greeting) rmSync(sessionFile(name, 'address'), { force: true });
    // Commands under way get their answers first.
    server.close(() => session.caller.close().then(() => process.exit(0)));
  }
  const idle = setTimeout(() => commandsUnderWay === 0 && end(), SHELL_LIMITS.idleMs);

  function admit(socket: Socket): void {
    const left = new AbortController();
    commandsUnderWay++;
    socket.once('close', () => {
      left.abort();
      commandsUnderWay--;
      idle.refresh();
    });
    const lines = createInterface({ input: socket }).on('error', () => undefined);
    lines.once('line', async (line) => {
      // A command that was killed while it wrote leaves half a line.
      if (socket.readableEnded) return;
      const reply = await session.run(commandSchema.parse(JSON.parse(line)), left.signal);
      if (session.isClosed) await session.caller.close().then(end);
      socket.end(`${JSON.stringify(reply)}\n`);
    });
    socket.write(answer);
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  const port = typeof address === 'object' ? address?.port : undefined;
  writePrivateFile(sessionFile(name, 'address'), JSON.stringify({ pid: process.pid, port, greeting, answer }));
  void session.caller.firstLoss.then(end);
  process.send?.('ready');
}

await serve(process.argv[2] ?? '').catch((error) => process.exit(report(error)));
