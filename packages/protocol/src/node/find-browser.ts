import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { SiteloreError } from '../errors.js';
import type { BrowserChoice, Engine } from '../wire/calls.js';
import { type Environment, programFolders } from './environment.js';
import { expandHome } from './expand-home.js';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'chrome',
  'microsoft-edge',
  'msedge',
  'brave-browser',
  'brave',
];

function usualLocations(): string[] {
  if (process.platform === 'darwin') {
    const apps = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
    return ['/Applications', join(homedir(), 'Applications')].flatMap((dir) =>
      apps.map((app) => `${dir}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (process.platform === 'win32') {
    const programs = [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
      'BraveSoftware/Brave-Browser/Application/brave.exe',
    ];
    return programs.flatMap((program) => programFolders().map((dir) => join(dir, program)));
  }
  return [
    ...['/usr/bin', '/usr/local/bin', '/snap/bin'].flatMap((dir) => COMMANDS.map((command) => join(dir, command))),
    '/opt/google/chrome/chrome',
  ];
}

const FIREFOX_COMMANDS = ['firefox', 'firefox-esr'];

function firefoxLocations(): string[] {
  if (process.platform === 'darwin')
    return ['/Applications', join(homedir(), 'Applications')].map((dir) => `${dir}/Firefox.app/Contents/MacOS/firefox`);
  if (process.platform === 'win32') return programFolders().map((dir) => join(dir, 'Mozilla Firefox/firefox.exe'));
  return ['/usr/bin', '/usr/local/bin'].flatMap((dir) => FIREFOX_COMMANDS.map((command) => join(dir, command)));
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(command: string, env: Environment = process.env): string | undefined {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  return (env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((dir) => join(dir, file))
    .find(isProgram);
}

export interface InstallPlan {
  commands: string[][];
  needsRoot: boolean;
}

const INSTALLERS: Record<string, InstallPlan> = {
  'apt-get': {
    needsRoot: true,
    commands: [
      ['apt-get', 'update'],
      ['apt-get', 'install', '-y', 'chromium'],
    ],
  },
  dnf: { needsRoot: true, commands: [['dnf', 'install', '-y', 'chromium']] },
  pacman: { needsRoot: true, commands: [['pacman', '-S', '--noconfirm', 'chromium']] },
  zypper: { needsRoot: true, commands: [['zypper', '--non-interactive', 'install', 'chromium']] },
  apk: { needsRoot: true, commands: [['apk', 'add', 'chromium']] },
  brew: { needsRoot: false, commands: [['brew', 'install', '--cask', 'google-chrome']] },
  winget: { needsRoot: false, commands: [['winget', 'install', '--exact', '--id', 'Google.Chrome']] },
};

/** How this system's package manager installs a browser, with `sudo` where it is needed. */
export function installPlan(env: Environment = process.env): InstallPlan | undefined {
  const plan = Object.entries(INSTALLERS).find(([manager]) => findOnPath(manager, env))?.[1];
  if (!plan?.needsRoot || process.getuid?.() === 0) return plan && { ...plan, needsRoot: false };
  return { needsRoot: true, commands: plan.commands.map((command) => ['sudo', ...command]) };
}

export const describePlan = (plan: InstallPlan): string =>
  plan.commands.map((command) => command.join(' ')).join(' && ');

const engineNamedIn = ({ SITELORE_BROWSER = '' }: Environment): Engine =>
  /firefox|^zen\b/i.test(basename(SITELORE_BROWSER)) ? 'firefox' : 'chromium';

/** The kind of managed browser that a caller gets: the one that it asked for, else that of SITELORE_BROWSER. */
export const engineOf = ({ engine, env }: BrowserChoice): Engine => engine ?? engineNamedIn(env);

const firstOf = (commands: string[], locations: string[], env: Environment): string | undefined =>
  commands.map((command) => findOnPath(command, env)).find(Boolean) ?? locations.find(isProgram);

function findFirefox(env: Environment): string {
  const found = firstOf(FIREFOX_COMMANDS, firefoxLocations(), env);
  if (found) return found;
  throw new SiteloreError('no_browser', 'No Firefox was found.', 'Install it, or set SITELORE_BROWSER to its path.');
}

/** The path of a browser of the Chromium family, or of Firefox's. */
export function findBrowser(env: Environment = process.env, engine: Engine = engineNamedIn(env)): string {
  const named = env.SITELORE_BROWSER;
  if (named && engine === engineNamedIn(env)) {
    const path = /[\\/]/.test(named) ? expandHome(named) : findOnPath(named, env);
    if (path && isProgram(path)) return path;
    throw new SiteloreError(
      'no_browser',
      `SITELORE_BROWSER is ${JSON.stringify(named)}, which is not a program.`,
      'Set it to the path of Chromium, Chrome, Edge, Brave or Firefox, or unset it.',
    );
  }
  if (engine === 'firefox') return findFirefox(env);
  const found = firstOf(COMMANDS, usualLocations(), env);
  if (found) return found;
  const plan = installPlan(env);
  const install = plan ? `Run \`${describePlan(plan)}\`` : 'Install one';
  throw new SiteloreError(
    'no_browser',
    'No Chromium, Chrome, Edge or Brave was found.',
    `${install}, or set SITELORE_BROWSER to its path.`,
  );
}
