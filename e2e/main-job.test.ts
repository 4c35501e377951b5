import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createInstallation, refIn } from './support/installation.ts';
import { serveSite } from './support/site.ts';

function install(options?) {
  const sitelore = createInstallation(options);
  onTestFinished(sitelore.remove);
  return sitelore;
}

test('a proposed note reaches the next agent only once approved, once, and only on its own port', async () => {
  const sitelore = install();
  const [site, neighbour] = [await serveSite({ '/': '<h1>Shop</h1>' }), await serveSite({ '/': '<h1>Other</h1>' })];
  const note = 'Export is under More.';
  const visit = async (url) => (await sitelore.connect()).ok('browser_navigate', { url });

  const first = await sitelore.connect();
  await first.ok('browser_navigate', { url: site.origin });
  await first.ok('site_propose', { kind: 'note', text: note });
  expect(await first.ok('site_recall')).not.toContain(note);
  expect(await visit(site.origin)).not.toContain(note);

  const [draft] = JSON.parse((await sitelore.run('review', 'list', '--json')).stdout);
  expect((await sitelore.run('review', 'approve', draft.id, '--sha256', draft.sha256)).status).toBe(0);

  const next = await sitelore.connect();
  expect(await next.ok('browser_navigate', { url: site.origin })).toContain(note);
  expect(await next.ok('browser_navigate', { url: site.origin })).not.toContain(note);
  expect(await next.ok('site_recall')).toContain(note);
  expect(await visit(neighbour.origin)).not.toContain(note);
});

test("a person's note arrives on switching to a tab of its site", async () => {
  const sitelore = install();
  const site = await serveSite({
    '/': '<a href="{other}/help" target="_blank">Help</a>',
    '/help': '<title>Help</title><h1>Help</h1>',
  });
  writeFileSync(join(sitelore.dir, 'note.md'), 'Search is at the top.');
  await sitelore.run('note', 'add', site.other, '--file', 'note.md');
  const { ok } = await sitelore.connect();

  const opened = await ok('browser_click', {
    target: refIn(await ok('browser_navigate', { url: site.origin }), 'Help'),
  });
  expect(opened).not.toContain('Search is at the top.');
  const index = Number(/- (\d+): Help/.exec(opened)[1]);
  expect(await ok('browser_tabs', { action: 'select', index })).toContain('Search is at the top.');
});

test('a form is submitted only when the policy allows it, and a change to the policy applies at once', async () => {
  const sitelore = install();
  const site = await serveSite({
    '/': '<form method="post" action="/save"><input name="city" aria-label="City"><button>Save</button></form>',
    '/save': 'Saved',
  });
  const { ok, fails } = await sitelore.connect();
  const page = await ok('browser_navigate', { url: site.origin });

  expect(await fails('browser_click', { target: refIn(page, 'Save') })).toMatch(/^approval_required: .*form_submit/);
  expect(await fails('browser_type', { target: refIn(page, 'City'), text: 'Ely', submit: true })).toMatch(
    /^approval_required/,
  );
  expect(site.posts).toEqual([]);

  sitelore.write('policy.json', { allow: ['form_submit'] });
  await ok('browser_click', { target: refIn(page, 'Save') });
  expect(site.posts).toEqual([{ path: '/save', body: 'city=Ely' }]);
});
