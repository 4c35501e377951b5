// Sitelore and its peers behind one small interface, each with its default options on the same headless Chromium.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { presets } from '@sitelore/gates';
import { findBrowser } from '@sitelore/protocol/node';
import { connect } from '../../e2e/hard-pages/mcp-client.mjs';

export const PEERS = { '@playwright/mcp': '0.0.86', 'chrome-devtools-mcp': '1.13.0', 'agent-browser': '0.41.2' };
export const SITELORE = fileURLToPath(new URL('../../bin/sitelore', import.meta.url));
const peersDir = join(
  process.env.APPS_CACHE ?? join(homedir(), '.cache/sitelore-apps'),
  `peers-${Object.values(PEERS).join('-')}`,
);
const peerFile = (path) => join(peersDir, 'node_modules', path);
const isRoot = process.getuid?.() === 0;
const run = promisify(execFile);
const scratch = () => mkdtempSync(join(tmpdir(), 'sl-bench-'));
const remove = (dir) => rmSync(dir, { recursive: true, force: true, maxRetries: 5 });

export function installPeers() {
  if (existsSync(peerFile('agent-browser'))) return;
  const packages = Object.entries(PEERS).map((entry) => entry.join('@'));
  execFileSync('npm', ['install', '--prefix', peersDir, '--ignore-scripts', '--loglevel=error', ...packages], {
    stdio: ['ignore', 2, 2],
  });
}

async function overMcp(args, options) {
  const client = await connect(process.execPath, args, options);
  const call = async (tool, input) => {
    const { text, isError } = await client.call(tool, input);
    if (isError) throw new Error(`${tool}: ${text.slice(0, 5000)}`);
    return text;
  };
  const toolList = async () =>
    JSON.stringify(
      (await client.listTools()).map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    );
  return { call, toolList, close: client.close };
}

const playwrightStyle = ({ call }) => ({
  navigate: (url) => call('browser_navigate', { url }),
  snapshot: () => call('browser_snapshot'),
  click: (target) => call('browser_click', { target }),
  fill: (target, text) => call('browser_type', { target, text }),
  press: (key) => call('browser_press_key', { key }),
  refOf: (line) => /ref=(\w+)/.exec(line)?.[1],
});

/** With `home`, it joins the daemon of an installation that is already running. */
export async function startSitelore(running, allow = presets.unattended.policy.allow) {
  const home = running ?? join(scratch(), 'home');
  const env = { ...process.env, SITELORE_HOME: home };
  mkdirSync(home, { recursive: true });
  if (!running)
    writeFileSync(join(home, 'policy.json'), JSON.stringify({ allow }), {
      mode: 0o600,
    });
  const server = await overMcp([SITELORE, 'mcp', '--headless'], { env });
  const stop = async () => {
    await server.close();
    if (running) return;
    await run(process.execPath, [SITELORE, 'stop'], { env });
    remove(join(home, '..'));
  };
  return { ...server, ...playwrightStyle(server), home, stop };
}

async function startPlaywright() {
  const dir = scratch();
  const flags = ['--headless', '--isolated', '--executable-path', findBrowser(), ...(isRoot ? ['--no-sandbox'] : [])];
  const server = await overMcp([peerFile('@playwright/mcp/cli.js'), ...flags], { cwd: dir });
  return { ...server, ...playwrightStyle(server), stop: () => server.close().then(() => remove(dir)) };
}

async function startChromeDevtools() {
  const flags = [
    '--headless',
    '--isolated',
    '--no-usage-statistics',
    '--no-performance-crux',
    '--executablePath',
    findBrowser(),
    ...(isRoot ? ['--chromeArg=--no-sandbox'] : []),
  ];
  const { bin } = (await import(peerFile('chrome-devtools-mcp/package.json'), { with: { type: 'json' } })).default;
  const server = await overMcp([peerFile(`chrome-devtools-mcp/${bin['chrome-devtools-mcp']}`), ...flags], {
    env: { CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' },
  });
  const onPage = (tool, input) => server.call(tool, { pageId: 1, ...input });
  return {
    ...server,
    navigate: (url) => onPage('navigate_page', { url }),
    snapshot: () => onPage('take_snapshot'),
    click: (uid) => onPage('click', { uid }),
    fill: (uid, value) => onPage('fill', { uid, value }),
    press: (key) => onPage('press_key', { key }),
    refOf: (line) => /uid=(\S+)/.exec(line)?.[1],
    stop: server.close,
  };
}

const commandOf =
  (program, before, env) =>
  async (...args) =>
    (await run(program, [...before, ...args], { env, maxBuffer: 2 ** 28 })).stdout;

const shellStyle = (call) => ({
  navigate: (url) => call('open', url),
  snapshot: () => call('snapshot'),
  click: (ref) => call('click', `@${ref}`),
  fill: (ref, text) => call('fill', `@${ref}`, text),
  press: (key) => call('press', key),
  refOf: (line) => /ref=(\w+)/.exec(line)?.[1],
});

export async function startSiteloreShell() {
  const dir = scratch();
  const env = { ...process.env, SITELORE_HOME: join(dir, 'home') };
  return {
    ...shellStyle(commandOf(SITELORE, ['browser', '--headless'], env)),
    stop: () => run(SITELORE, ['stop'], { env }).then(() => remove(dir)),
  };
}

/** Driven as agents drive it: its native program, one process a call. */
export async function startAgentBrowser({ throughNode = false } = {}) {
  const dir = scratch();
  const program = peerFile(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);
  chmodSync(program, 0o755);
  const env = {
    ...process.env,
    HOME: dir,
    AGENT_BROWSER_EXECUTABLE_PATH: findBrowser(),
    AGENT_BROWSER_ARGS: `--disable-background-networking${isRoot ? ',--no-sandbox' : ''}`,
  };
  const call = commandOf(throughNode ? peerFile('agent-browser/bin/agent-browser.js') : program, [], env);
  return {
    ...shellStyle(call),
    toolList: () => call('skills', 'get', 'core'),
    stop: () => call('close').then(() => remove(dir)),
  };
}

export const CONTENDERS = {
  Sitelore: startSitelore,
  '@playwright/mcp': startPlaywright,
  'chrome-devtools-mcp': startChromeDevtools,
  'agent-browser': startAgentBrowser,
};
