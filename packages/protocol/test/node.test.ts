import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { browserEnvironment, lastingNode } from '@sitelore/protocol/node';
import { expect, onTestFinished, test } from 'vitest';

/** A disk with these programs, and one link. */
function diskWith(programs: string[], [link, target]: string[]): (path: string) => string {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'sitelore-node-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const at = (path: string): string => join(root, path);
  for (const path of [...programs, link]) fs.mkdirSync(dirname(at(path)), { recursive: true });
  for (const path of programs) fs.writeFileSync(at(path), '');
  fs.symlinkSync(at(target), at(link));
  return at;
}

test.each([
  ['Homebrew', 'homebrew/Cellar/node@22/22.3.0_1', 'homebrew/opt/node@22'],
  ['fnm', 'fnm/node-versions/v22.3.0/installation', 'fnm/aliases/default'],
  ['Scoop', 'scoop/apps/nodejs-lts/22.3.0', 'scoop/apps/nodejs-lts/current'],
  ['snap', 'snap/node/9430', 'snap/node/current'],
  ['mise', 'mise/installs/node/22.3.0', 'mise/installs/node/latest'],
  ['Nix', 'nix/store/abc-nodejs-22.3.0', 'profile'],
])('%s: Node is named by the link that an upgrade moves', (_, folder, link) => {
  const at = diskWith([`${folder}/bin/node`], [link, folder]);
  expect(lastingNode(at(`${folder}/bin/node`), at('profile/bin'))).toBe(at(`${link}/bin/node`));
});

test("a link to another Node is taken only once ours is gone, and a shell's own link never", () => {
  const [old, fresh] = ['Cellar/node/22.3.0', 'Cellar/node/23.0.0'];
  const at = diskWith([`${old}/bin/node`, `${fresh}/bin/node`], ['opt/node', fresh]);
  fs.symlinkSync(at(old), at('4821_1719000000'));
  expect(lastingNode(at(`${old}/bin/node`), at('4821_1719000000/bin'))).toBe(at(`${old}/bin/node`));
  fs.rmSync(at(old), { recursive: true });
  expect(lastingNode(at(`${old}/bin/node`), '')).toBe(at('opt/node/bin/node'));
});

test("a caller's proxy replaces the daemon's whole, and a caller with none leaves it", () => {
  expect(browserEnvironment({ HTTPS_PROXY: 'p' })).toMatchObject({ https_proxy: 'p', all_proxy: '', no_proxy: '' });
  expect(browserEnvironment({})).not.toHaveProperty('https_proxy');
});
