// The browsers that a person may have, and where each looks for a native-messaging helper.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Environment, findOnPath, programFolders } from '@sitelore/protocol/node';

export type Engine = 'chromium' | 'firefox';

interface Browser {
  title: string;
  engine: Engine;
  /** Where an unpacked extension is loaded. */
  page: string;
  linux: { commands: string[]; flatpak: string; hosts: string };
  darwin: { app: string; hosts: string };
  win32: { program: string; hosts: string };
}

const MOZILLA = { engine: 'firefox', page: 'about:debugging#/runtime/this-firefox' } as const;

/** `hosts` is under the user's configuration folder, Application Support, or HKCU\Software. */
const BROWSERS = {
  chrome: {
    title: 'Chrome',
    engine: 'chromium',
    page: 'chrome://extensions',
    linux: {
      commands: ['google-chrome-stable', 'google-chrome'],
      flatpak: 'com.google.Chrome',
      hosts: 'google-chrome',
    },
    darwin: { app: 'Google Chrome', hosts: 'Google/Chrome' },
    win32: { program: 'Google/Chrome/Application/chrome.exe', hosts: 'Google\\Chrome' },
  },
  chromium: {
    title: 'Chromium',
    engine: 'chromium',
    page: 'chrome://extensions',
    linux: { commands: ['chromium', 'chromium-browser'], flatpak: 'org.chromium.Chromium', hosts: 'chromium' },
    darwin: { app: 'Chromium', hosts: 'Chromium' },
    win32: { program: 'Chromium/Application/chrome.exe', hosts: 'Chromium' },
  },
  edge: {
    title: 'Edge',
    engine: 'chromium',
    page: 'edge://extensions',
    linux: {
      commands: ['microsoft-edge-stable', 'microsoft-edge'],
      flatpak: 'com.microsoft.Edge',
      hosts: 'microsoft-edge',
    },
    darwin: { app: 'Microsoft Edge', hosts: 'Microsoft Edge' },
    win32: { program: 'Microsoft/Edge/Application/msedge.exe', hosts: 'Microsoft\\Edge' },
  },
  // Except on Linux, Brave reads Chrome's registrations.
  brave: {
    title: 'Brave',
    engine: 'chromium',
    page: 'brave://extensions',
    linux: { commands: ['brave-browser', 'brave'], flatpak: 'com.brave.Browser', hosts: 'BraveSoftware/Brave-Browser' },
    darwin: { app: 'Brave Browser', hosts: 'Google/Chrome' },
    win32: { program: 'BraveSoftware/Brave-Browser/Application/brave.exe', hosts: 'Google\\Chrome' },
  },
  firefox: {
    title: 'Firefox',
    ...MOZILLA,
    linux: { commands: ['firefox', 'firefox-esr'], flatpak: 'org.mozilla.firefox', hosts: '.mozilla' },
    darwin: { app: 'Firefox', hosts: 'Mozilla' },
    win32: { program: 'Mozilla Firefox/firefox.exe', hosts: 'Mozilla' },
  },
  // Zen reads Firefox's.
  zen: {
    title: 'Zen',
    ...MOZILLA,
    linux: { commands: ['zen-browser', 'zen'], flatpak: 'app.zen_browser.zen', hosts: '.mozilla' },
    darwin: { app: 'Zen', hosts: 'Mozilla' },
    win32: { program: 'Zen Browser/zen.exe', hosts: 'Mozilla' },
  },
} satisfies Record<string, Browser>;

export type BrowserName = keyof typeof BROWSERS;
export const BROWSER_NAMES = Object.keys(BROWSERS) as BrowserName[];

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  env: Environment;
  /** What system folders are under. */
  root: string;
}

export const thisComputer = (): Computer => ({
  platform: process.platform,
  home: homedir(),
  env: process.env,
  root: '/',
});

/** A folder that holds helpers' manifests, or on Windows a registry key whose subkeys name them. */
export type HostPlace = { engine: Engine } & ({ folder: string } | { key: string });

export function hostPlaceOf(name: BrowserName, { platform, home, env }: Computer): HostPlace {
  const { engine, linux, darwin, win32 } = BROWSERS[name];
  if (platform === 'win32') return { engine, key: `HKCU\\Software\\${win32.hosts}\\NativeMessagingHosts` };
  if (platform === 'darwin')
    return { engine, folder: join(home, 'Library/Application Support', darwin.hosts, 'NativeMessagingHosts') };
  if (engine === 'firefox') return { engine, folder: join(home, linux.hosts, 'native-messaging-hosts') };
  return { engine, folder: join(env.XDG_CONFIG_HOME || join(home, '.config'), linux.hosts, 'NativeMessagingHosts') };
}

export interface FoundBrowser extends Pick<Browser, 'title' | 'engine' | 'page'> {
  name: BrowserName;
  path: string;
  /** A sandboxed browser cannot start a program outside its sandbox. */
  sandbox?: 'Flatpak' | 'Snap';
}

type Copy = Pick<FoundBrowser, 'path' | 'sandbox'>;

function copiesOf({ linux, darwin, win32 }: Browser, { platform, home, env, root }: Computer): Copy[] {
  const firstOf = (paths: string[], sandbox?: Copy['sandbox']): Copy[] =>
    paths
      .filter((path) => existsSync(path))
      .slice(0, 1)
      .map((path) => ({ path, sandbox }));
  if (platform === 'darwin') return firstOf([root, home].map((dir) => join(dir, 'Applications', `${darwin.app}.app`)));
  if (platform === 'win32') return firstOf(programFolders(env, home).map((dir) => join(dir, win32.program)));
  const flatpaks = [env.XDG_DATA_HOME || join(home, '.local/share'), join(root, 'var/lib')];
  // Ubuntu's /usr/bin/firefox and chromium-browser only start the snap.
  const snap = firstOf(
    linux.commands.map((command) => join(root, 'snap/bin', command)),
    'Snap',
  );
  return [
    ...(snap.length > 0 ? snap : firstOf(linux.commands.flatMap((command) => findOnPath(command, env) ?? []))),
    ...firstOf(
      flatpaks.map((dir) => join(dir, 'flatpak/app', linux.flatpak)),
      'Flatpak',
    ),
  ];
}

export const findBrowsers = (computer = thisComputer()): FoundBrowser[] =>
  BROWSER_NAMES.flatMap((name) => {
    const { title, engine, page } = BROWSERS[name];
    return copiesOf(BROWSERS[name], computer).map((copy) => ({
      name,
      title: copy.sandbox ? `${title} (${copy.sandbox})` : title,
      engine,
      page,
      ...copy,
    }));
  });
