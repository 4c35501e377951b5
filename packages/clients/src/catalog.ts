// Where each MCP client keeps its servers and skills.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { BROWSER_VARIABLES, PROXY_VARIABLES } from '@sitelore/protocol/node';
import { jsonFormat } from './json-format.js';
import { tomlFormat } from './toml-format.js';
import type { Format, Launch } from './types.js';

export interface Place {
  /** The first of these that exists is edited; the last is made if none does. */
  files: string[];
  skills?: string;
  /** A file that the client once read, and that another now hides. */
  hidden?: string;
}

export interface Client {
  title: string;
  format: Format;
  /** A project's file is shared with people who may not have Sitelore. */
  entry: (launch: Launch, isShared: boolean) => Record<string, unknown>;
  /** Its own folder, whose presence says that it has been used here. */
  folder: () => string;
  user: (folder: string) => Place;
  /** Relative to the project. */
  project?: Place;
}

const home = (...parts: string[]): string => join(homedir(), ...parts);
const xdgConfig = (): string => process.env.XDG_CONFIG_HOME || home('.config');

function appData(name: string): string {
  if (process.platform === 'darwin') return home('Library', 'Application Support', name);
  return join(process.platform === 'win32' ? process.env.APPDATA || home('AppData', 'Roaming') : xdgConfig(), name);
}

const DESKTOP_FILE = 'claude_desktop_config.json';

/** Claude Desktop's MSIX package has a private AppData. It reads the usual one only for a file that this lacks. */
function desktopFolder(): string {
  const usual = appData('Claude');
  const packages = join(process.env.LOCALAPPDATA || home('AppData', 'Local'), 'Packages');
  const names = process.platform === 'win32' && existsSync(packages) ? readdirSync(packages) : [];
  const own = names
    .filter((name) => /^(\w+\.)?Claude_/.test(name))
    .map((name) => join(packages, name, 'LocalCache', 'Roaming', 'Claude'));
  const folders = [...own, usual];
  return folders.find((folder) => existsSync(join(folder, DESKTOP_FILE))) ?? own.find(existsSync) ?? own[0] ?? usual;
}

const inFolder =
  (...names: string[]) =>
  (folder: string): Place => ({ files: names.map((name) => join(folder, name)), skills: join(folder, 'skills') });

const plain = (launch: Launch) => ({ ...launch });
const typed = (launch: Launch) => ({ type: 'stdio', ...launch });
/** A question to the person, or `await` on a monitor, takes up to ten minutes. */
const patient = (launch: Launch) => ({ ...launch, startup_timeout_sec: 60, tool_timeout_sec: 660 });
const forCodex = (launch: Launch, isShared: boolean) => ({
  ...patient(launch),
  // Sitelore asks before what matters. Codex would ask before every call, and `codex exec` would cancel each.
  default_tools_approval_mode: 'approve',
  // It waits only a second for a server that is not required, and does not start without one that is.
  ...(!isShared && { required: true }),
  // It passes on only the variables that are named.
  env_vars: [...BROWSER_VARIABLES, ...PROXY_VARIABLES.flatMap((name) => [name, name.toUpperCase()])],
});
const mcpServers = jsonFormat(['mcpServers']);

export const CLIENTS = {
  claude: {
    title: 'Claude Code',
    format: mcpServers,
    entry: typed,
    folder: () => process.env.CLAUDE_CONFIG_DIR || home('.claude'),
    user: (folder) => ({
      files: [join(process.env.CLAUDE_CONFIG_DIR || home(), '.claude.json')],
      skills: join(folder, 'skills'),
    }),
    project: { files: ['.mcp.json'], skills: '.claude/skills' },
  },
  codex: {
    title: 'Codex',
    format: tomlFormat('table'),
    entry: forCodex,
    folder: () => process.env.CODEX_HOME || home('.codex'),
    user: inFolder('config.toml'),
    project: inFolder('config.toml')('.codex'),
  },
  cursor: {
    title: 'Cursor',
    format: mcpServers,
    entry: plain,
    folder: () => home('.cursor'),
    user: inFolder('mcp.json'),
    project: inFolder('mcp.json')('.cursor'),
  },
  opencode: {
    title: 'OpenCode',
    // Version 2 has `mcp.servers`, and still reads the layout of version 1.
    format: jsonFormat(['mcp'], ['mcp', 'servers']),
    entry: ({ command, args, env }) => ({
      type: 'local',
      command: [command, ...args],
      ...(env && { environment: env }),
    }),
    folder: () => join(xdgConfig(), 'opencode'),
    user: inFolder('opencode.jsonc', 'opencode.json'),
    project: {
      files: ['.opencode/opencode.jsonc', '.opencode/opencode.json', 'opencode.jsonc', 'opencode.json'],
      skills: '.opencode/skills',
    },
  },
  gemini: {
    title: 'Gemini CLI',
    format: mcpServers,
    entry: plain,
    folder: () => join(process.env.GEMINI_CLI_HOME || home(), '.gemini'),
    user: inFolder('settings.json'),
    project: inFolder('settings.json')('.gemini'),
  },
  qwen: {
    title: 'Qwen Code',
    format: mcpServers,
    entry: plain,
    folder: () => home('.qwen'),
    user: inFolder('settings.json'),
    project: inFolder('settings.json')('.qwen'),
  },
  grok: {
    title: 'Grok Build',
    format: tomlFormat('table'),
    entry: plain,
    folder: () => home('.grok'),
    user: inFolder('config.toml'),
    project: inFolder('config.toml')('.grok'),
  },
  vibe: {
    title: 'Mistral Vibe',
    format: tomlFormat('list'),
    entry: (launch) => ({ transport: 'stdio', ...patient(launch) }),
    folder: () => process.env.VIBE_HOME || home('.vibe'),
    user: inFolder('config.toml'),
    project: inFolder('config.toml')('.vibe'),
  },
  antigravity: {
    title: 'Antigravity',
    format: mcpServers,
    entry: plain,
    folder: () => home('.gemini', 'config'),
    user: inFolder('mcp_config.json'),
    project: inFolder('mcp_config.json')('.agents'),
  },
  vscode: {
    title: 'VS Code',
    format: jsonFormat(['servers']),
    entry: typed,
    folder: () => join(appData('Code'), 'User'),
    user: (folder) => ({ files: [join(folder, 'mcp.json')], skills: home('.copilot', 'skills') }),
    project: { files: ['.vscode/mcp.json'], skills: '.github/skills' },
  },
  'claude-desktop': {
    title: 'Claude Desktop',
    format: mcpServers,
    entry: plain,
    folder: desktopFolder,
    user: (folder) => ({
      files: [join(folder, DESKTOP_FILE)],
      hidden: folder === appData('Claude') ? undefined : join(appData('Claude'), DESKTOP_FILE),
    }),
  },
} satisfies Record<string, Client>;

export type ClientName = keyof typeof CLIENTS;
export const CLIENT_NAMES = Object.keys(CLIENTS) as ClientName[];
