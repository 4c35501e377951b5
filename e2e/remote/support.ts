import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '@sitelore/protocol/node';
import { onTestFinished } from 'vitest';

const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--remote-debugging-port=0',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-features=Translate',
];

/** A Chromium that Sitelore did not launch, with one page. */
export async function startChromium(url = 'about:blank') {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-remote-'));
  mkdirSync(join(dir, 'Default'));
  writeFileSync(join(dir, 'Default/Preferences'), JSON.stringify({ download: { default_directory: dir } }));
  const child = spawn(findBrowser(), [...FLAGS, `--user-data-dir=${dir}`, url], {
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const exited = once(child, 'exit');
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  };
  onTestFinished(() => kill().then(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 })));
  let output = '';
  const socket = await new Promise<string>((resolve) =>
    child.stderr.on('data', (chunk) => {
      output += chunk;
      const [, found] = /listening on (ws:\S+)\s/.exec(output) ?? [];
      if (found) resolve(found);
    }),
  );
  const endpoint = `http://${new URL(socket).host}`;
  const pages = async () =>
    (await (await fetch(`${endpoint}/json/list`)).json()).filter(({ type }) => type === 'page').map(({ url }) => url);
  return { socket, endpoint, dir, kill, pages };
}

/** Serves on a loopback port for one test. */
export async function listening(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, host: `127.0.0.1:${server.address().port}` };
}
