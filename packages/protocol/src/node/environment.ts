import { homedir } from 'node:os';
import { join } from 'node:path';

export type Environment = Record<string, string | undefined>;

/** The variables that decide which browser is launched and where it shows. */
export const BROWSER_VARIABLES = [
  'SITELORE_BROWSER',
  'PATH',
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'XDG_RUNTIME_DIR',
] as const;

/** Browsers on Linux read these in either case. */
export const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'] as const;

/** What a browser takes from its caller. The proxy goes whole or not at all, so that two callers' never mix. */
export function browserEnvironment(env: Environment = process.env): Record<string, string> {
  const proxy = PROXY_VARIABLES.map((name) => [name, env[name] || env[name.toUpperCase()] || '']);
  const own = BROWSER_VARIABLES.map((name) => [name, env[name] ?? '']);
  return Object.fromEntries([...own, ...(proxy.some(([, value]) => value) ? proxy : [])]);
}

export const wholeEnvironment = (): Record<string, string> =>
  Object.fromEntries(Object.entries(process.env).map(([name, value = '']) => [name, value]));

/** Where programs are installed on Windows. MCP clients pass on few variables, so each has a default. */
export function programFolders(env: Environment = process.env, home = homedir()): string[] {
  const all = env.PROGRAMFILES || `${env.SYSTEMDRIVE || 'C:'}\\Program Files`;
  return [all, env['PROGRAMFILES(X86)'] || `${all} (x86)`, env.LOCALAPPDATA || join(home, 'AppData', 'Local')];
}
