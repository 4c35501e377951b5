import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { findBrowsers, hostPlaceOf } from '../src/install/browsers.js';
import { launcherText } from '../src/install/helper-launcher.js';
import { encodeMessage, readMessage } from '../src/install/native-messages.js';
import { originOf } from '../src/install/package.js';

const scratch = fs.mkdtempSync(join(tmpdir(), 'sitelore-install-'));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

function diskWith(...files) {
  const root = fs.mkdtempSync(join(scratch, 'disk-'));
  for (const file of files.map((each) => join(root, each))) {
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, '', { mode: 0o755 });
  }
  return root;
}

test.each([
  [
    'linux',
    [
      'bin/google-chrome',
      'bin/firefox',
      'snap/bin/firefox',
      'var/lib/flatpak/app/com.google.Chrome',
      'me/.local/share/flatpak/app/app.zen_browser.zen',
    ],
    ['Chrome', 'Chrome (Flatpak)', 'Firefox (Snap)', 'Zen (Flatpak)'],
  ],
  ['darwin', ['Applications/Brave Browser.app', 'me/Applications/Zen.app'], ['Brave', 'Zen']],
  [
    'win32',
    ['Programs/Microsoft/Edge/Application/msedge.exe', 'Programs/Mozilla Firefox/firefox.exe'],
    ['Edge', 'Firefox'],
  ],
  ['linux', [], []],
])('the browsers on %s are found', (platform, files, titles) => {
  const root = diskWith(...files);
  const env = { PATH: join(root, 'bin'), PROGRAMFILES: join(root, 'Programs') };
  expect(findBrowsers({ platform, root, home: join(root, 'me'), env }).map(({ title }) => title)).toEqual(titles);
});

test.each([
  ['linux', 'brave', { folder: '/xdg/BraveSoftware/Brave-Browser/NativeMessagingHosts' }],
  ['linux', 'zen', { folder: '/me/.mozilla/native-messaging-hosts' }],
  ['darwin', 'edge', { folder: '/me/Library/Application Support/Microsoft Edge/NativeMessagingHosts' }],
  ['darwin', 'firefox', { folder: '/me/Library/Application Support/Mozilla/NativeMessagingHosts' }],
  ['win32', 'chrome', { key: 'HKCU\\Software\\Google\\Chrome\\NativeMessagingHosts' }],
  ['win32', 'firefox', { key: 'HKCU\\Software\\Mozilla\\NativeMessagingHosts' }],
])('on %s the helper is registered where %s looks', (platform, browser, place) => {
  expect(hostPlaceOf(browser, { platform, home: '/me', root: '/', env: { XDG_CONFIG_HOME: '/xdg' } })).toMatchObject(
    place,
  );
});

test('a path stays text in the launcher', () => {
  const odd = fc.string({ unit: fc.constantFrom(...'a é\'"`$\\\n;%') });
  fc.assert(
    fc.property(odd, (path) => {
      const script = launcherText('linux', ['/bin/sh', '-c', 'printf %s "$WHERE|$0|$1"', path], { WHERE: path });
      expect(execFileSync('sh', ['-c', script, 'launcher', 'caller'], { encoding: 'utf8' })).toBe(
        `${path}|${path}|caller`,
      );
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(launcherText('win32', ['C:\\R&D\\node.exe'], { WHERE: 'C:\\100%' })).toContain(
    'set "WHERE=C:\\100%%"\r\nset "node=C:\\R&D\\node.exe"',
  );
});

test('a native message is read wherever it is split, and one that is cut short or too long is refused', async () => {
  const bytes = encodeMessage({ pairing: 'é' });
  for (let at = 0; at <= bytes.length; at++)
    expect(await readMessage([bytes.subarray(0, at), bytes.subarray(at)])).toEqual({ pairing: 'é' });
  for (const bad of [bytes.subarray(0, -1), encodeMessage('x'.repeat(2_000))])
    await expect(readMessage([bad])).rejects.toMatchObject({ code: 'invalid_arguments' });
});

test.each([
  ['lib/node_modules/sitelore', 'bin/sitelore', 'linux', 'global'],
  ['npm/node_modules/sitelore', 'npm/sitelore.cmd', 'win32', 'global'],
  ['lib/node_modules/sitelore', 'lib/package.json', 'linux', 'other'],
  ['.npm/_npx/1f/node_modules/sitelore', 'bin/sitelore', 'linux', 'npx'],
  ['clone', 'clone/scripts/workspace.mjs', 'linux', 'checkout'],
])('a copy in %s beside %s on %s is %s', (folder, file, platform, kind) => {
  expect(originOf(join(diskWith(file), folder), platform).kind).toBe(kind);
});
