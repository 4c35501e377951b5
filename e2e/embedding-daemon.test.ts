import { expect, onTestFinished, test } from 'vitest';
import { createInstallation, refIn } from './support/installation.js';
import { serveSite } from './support/site.js';

test('the daemon delivers a reviewed note once, by whatever route a client reaches its site', async () => {
  const sitelore = createInstallation();
  onTestFinished(() => sitelore.remove());
  const site = await serveSite({
    '/': '<a href="{other}/shop">Shop</a>',
    '/shop': '<h1>Shop</h1>',
    '/away': ({ res }) => res.writeHead(302, { location: `${site.other}/shop` }).end(),
  });
  const NOTE = 'Export is under More.';

  const first = await sitelore.connect();
  await first.ok('browser_navigate', { url: `${site.other}/shop` });
  await first.ok('site_propose', { kind: 'note', text: NOTE });
  expect(await first.ok('site_recall')).not.toContain(NOTE);
  const [{ id, sha256 }] = JSON.parse((await sitelore.run('review', 'list', '--json')).stdout);
  await sitelore.run('review', 'approve', id, '--sha256', sha256);
  expect(await first.ok('browser_snapshot')).toContain(NOTE);
  expect(await first.ok('browser_snapshot')).not.toContain(NOTE);

  const redirected = await sitelore.connect();
  expect(await redirected.ok('browser_navigate', { url: `${site.origin}/away` })).toContain(NOTE);

  const clicking = await sitelore.connect();
  const home = (await clicking.ok('browser_navigate', { url: site.origin })) + (await clicking.ok('browser_snapshot'));
  expect(home).not.toContain(NOTE);
  expect(await clicking.ok('browser_click', { target: refIn(home, 'link "Shop"') })).toContain(NOTE);

  await sitelore.run('memory', 'forget', id);
  expect(await clicking.ok('browser_snapshot')).toContain(`No longer applies: note ${id}`);
});
