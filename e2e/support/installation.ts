import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { presets } from '@sitelore/gates';
import { isLeanBrowser } from './lean-browser.ts';

/** What `bin/sitelore` runs once it has looked through the whole checkout for edits. The global setup has done that. */
export const SITELORE = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
export const ALLOW_ALL = { allow: presets.unattended.policy.allow };

/** The ref on the first line that contains `needle`, at or after a line that contains `after`. */
export function refIn(text, needle, after = '') {
  const lines = text.split('\n');
  const start = lines.findIndex((each) => each.includes(after));
  if (start < 0) throw new Error(`No line has ${after} in:\n${text}`);
  const line = lines.slice(start).find((each) => each.includes(needle) && each.includes('[ref='));
  if (!line) throw new Error(`No ref for ${needle} in:\n${text}`);
  return /\[ref=(e\d+)\]/.exec(line)[1];
}

/** A Sitelore installation in a scratch folder, used from outside as a person and their MCP clients would. */
export function createInstallation({
  policy,
  env: extraEnv,
  inherit = true,
  command = SITELORE,
  home: givenHome,
} = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sitelore-e2e-')));
  const home = givenHome ?? join(dir, 'home');
  // Node reads these certificates at every start, and tests talk only to loopback.
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  // Sitelore finds its browser as it does for a person.
  if (isLeanBrowser(inherited.SITELORE_BROWSER)) delete inherited.SITELORE_BROWSER;
  const env = { ...(inherit && inherited), SITELORE_HOME: home, ...extraEnv };
  const clients = [];

  const write = (name, value) => {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    writeFileSync(join(home, name), JSON.stringify(value), { mode: 0o600 });
  };
  if (policy) write('policy.json', policy);

  const run = (...args) =>
    new Promise((resolve) => {
      execFile(process.execPath, [command, ...args], { env, cwd: dir }, (error, stdout, stderr) =>
        resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
      ).stdin.end();
    });

  /** `onQuestion` makes it a client that supports elicitation. */
  async function connect({ args = ['--headless'], onQuestion, env: clientEnv } = {}) {
    const client = new Client({ name: 'e2e', version: '1' }, { capabilities: onQuestion ? { elicitation: {} } : {} });
    if (onQuestion) client.setRequestHandler(ElicitRequestSchema, ({ params }) => onQuestion(params));
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [command, 'mcp', ...args],
        env: { ...env, ...clientEnv },
        cwd: dir,
      }),
    );
    clients.push(client);
    const call = async (name, input = {}) => {
      const { content, isError } = await client.callTool({ name, arguments: input }, undefined, { timeout: 100_000 });
      return { text: content[0].text, images: content.slice(1), isError };
    };
    const expecting = (wantsError) => async (name, input) => {
      const { text, isError } = await call(name, input);
      if (isError !== wantsError) throw new Error(`${name} ${isError ? 'failed' : 'should have failed'}:\n${text}`);
      return text;
    };
    return { client, call, ok: expecting(false), fails: expecting(true) };
  }

  return {
    dir,
    home,
    env,
    write,
    run,
    connect,
    status: async () => JSON.parse((await run('status', '--json')).stdout),
    /** The pids of live processes whose command line names this installation: its browsers. Linux only. */
    browserProcesses: () =>
      readdirSync('/proc')
        .filter((pid) => {
          try {
            return ['browsers', 'sessions'].some((folder) =>
              readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(join(home, folder)),
            );
          } catch {
            return false;
          }
        })
        .map(Number),
    async remove() {
      await Promise.all(clients.map((client) => client.close()));
      await run('stop');
      rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
