import { homedir } from 'node:os';
import { join } from 'node:path';
import { SiteloreError } from '../errors.js';
import type { BrowserChannel } from '../wire/launch.js';
import { type Environment, programFolders } from './environment.js';
import { findOnPath, isProgram } from './find-browser.js';

const BRANDS = {
  chrome: { app: 'Google Chrome', command: 'google-chrome', linux: '/opt/google/chrome', windows: 'Google/Chrome' },
  msedge: {
    app: 'Microsoft Edge',
    command: 'microsoft-edge',
    linux: '/opt/microsoft/msedge',
    windows: 'Microsoft/Edge',
  },
};

/** The path of one release of Chrome or Edge. No other browser stands in for it. */
export function findChannel(channel: BrowserChannel, env: Environment): string {
  const brand = channel.startsWith('chrome') ? 'chrome' : 'msedge';
  const release = channel.slice(brand.length + 1);
  const { app, command, linux, windows } = BRANDS[brand];
  const title = release && ` ${release.charAt(0).toUpperCase()}${release.slice(1)}`;
  const suffix = channel === 'chrome-dev' ? '-unstable' : release && `-${release}`;
  const commands = release ? [command + suffix] : [`${command}-stable`, command, brand];
  const locations =
    process.platform === 'darwin'
      ? ['/Applications', join(homedir(), 'Applications')].map(
          (dir) => `${dir}/${app}${title}.app/Contents/MacOS/${app}${title}`,
        )
      : process.platform === 'win32'
        ? programFolders().map((dir) =>
            join(dir, windows + (release === 'canary' ? ' SxS' : title), 'Application', `${brand}.exe`),
          )
        : [`${linux}${suffix}/${brand}`];
  const found = commands.map((each) => findOnPath(each, env)).find(Boolean) ?? locations.find(isProgram);
  if (found) return found;
  throw new SiteloreError(
    'no_browser',
    `--browser ${channel} asks for ${app}${title}, which was not found.`,
    'Install it, give its path with --executable-path, or use `--browser chromium` for any browser of that family.',
  );
}
