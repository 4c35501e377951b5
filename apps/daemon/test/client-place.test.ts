import { existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { homePaths, writePrivateFile } from '@sitelore/home';
import { expect, onTestFinished, test } from 'vitest';
import { ClientPlace } from '../src/browsers/launch/client-place.js';
import { keepSignIn, markSignIn } from '../src/browsers/sign-in/profile.js';

function personsProfile() {
  const dir = mkdtempSync(join(tmpdir(), 'place-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const [profile, tabs] = [join(dir, 'profile'), join(dir, 'profile/Default/Sessions')];
  writePrivateFile(join(tabs, 'theirs'), '');
  const paths = { ...homePaths(), browsers: join(dir, 'browsers') };
  return { profile, tabs, open: () => new ClientPlace(paths, 'flags', 'chromium', true, { userDataDir: profile }) };
}

test("the tabs saved in --user-data-dir are not loaded, and outlast a sign-in and a daemon's death", () => {
  const { profile, tabs, open } = personsProfile();
  markSignIn(profile, undefined);
  const places = [open(), open()];
  for (const place of places) {
    place.beforeLaunch();
    expect(existsSync(tabs)).toBe(false);
    keepSignIn(profile);
    writePrivateFile(join(tabs, 'ours'), '');
  }
  places[1]?.afterClose();
  expect(readdirSync(tabs)).toEqual(['theirs']);
});

test.skipIf(process.platform === 'win32')('a folder that another browser has open is left alone', () => {
  const { profile, tabs, open } = personsProfile();
  symlinkSync(`${hostname()}-${process.pid}`, join(profile, 'SingletonLock'));
  const place = open();
  expect(() => place.beforeLaunch()).toThrow(/Another browser has/);
  place.afterClose();
  expect(readdirSync(tabs)).toEqual(['theirs']);
});
