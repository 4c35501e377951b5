import { homedir } from 'node:os';
import { join } from 'node:path';
import { expandHome } from '@sitelore/protocol/node';

const ENTRIES = {
  memory: 'memory',
  maps: 'maps',
  robotsOverrides: 'robots-overrides.json',
  sync: 'sync',
  conversations: 'conversations',
  agent: 'agent.json',
  enabledAgents: 'enabled-agents.json',
  clients: 'clients.json',
  config: 'config.json',
  policy: 'policy.json',
  grants: 'grants.json',
  workflowGrants: 'workflow-grants.json',
  pairings: 'pairings.json',
  lock: 'daemon.lock',
  stopped: 'stopped',
  helper: 'helper',
  refs: 'refs.json',
  logs: 'logs',
  rows: 'rows',
  browsers: 'browsers',
  sessions: 'sessions',
  shell: 'shell',
  mcpToken: 'mcp-token.json',
  tasks: 'tasks.json',
  timers: 'timers.json',
  downloads: 'downloads',
  downloadList: 'downloads.json',
  output: 'output',
  savedFiles: 'saved-files.json',
  uploads: 'uploads',
} as const;

export type HomePaths = Record<'root' | keyof typeof ENTRIES, string>;

export function homePaths(root = process.env.SITELORE_HOME || join(homedir(), '.sitelore')): HomePaths {
  const absolute = expandHome(root);
  const paths = Object.entries(ENTRIES).map(([key, name]) => [key, join(absolute, name)]);
  return { root: absolute, ...Object.fromEntries(paths) };
}
