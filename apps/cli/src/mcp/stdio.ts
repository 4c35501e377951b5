import { serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Tool } from '@sitelore/protocol';
import type { DaemonCaller } from '../daemon-caller.js';
import { Rounds } from './rounds.js';
import { createServer } from './server.js';

/** Resolves when the client has left. */
export function serveOverStdio(caller: DaemonCaller, tools: Tool[]): Promise<unknown> {
  const client = { caller, rounds: new Rounds() };
  const closed = new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  serveStdio(({ era }) => createServer({ tools, era, withClient: (_name, work) => work(client) }));
  return closed;
}
