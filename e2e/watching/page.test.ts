import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sharedAgent } from '../support/shared-agent.js';

const { ok, fails, open } = sharedAgent();

describe("a page's own tools", () => {
  const PAGE = `<p id="cart">Empty</p><script>
    const offer = (name, execute) => document.modelContext.registerTool({ name, description: 'Does ' + name, execute,
      inputSchema: { type: 'object', properties: { item: { type: 'string' } } } });
    offer('add', async ({ item }) => { await report('added', item); $('cart').textContent = 'One ' + item; return { count: 1 } });
    offer('hang', () => new Promise(() => {}));
    offer('break', () => { throw new Error('no stock') });
  </script>`;

  test('are listed as untrusted, called, and refused once the tab has left', async () => {
    const site = await open(PAGE, { '/other': PAGE, '/plain': '<p>Plain</p>' });
    expect(site.page).toMatch(/untrusted[\s\S]*- "add": Does add .*"item"/);
    const add = { name: 'add', arguments: { item: 'kettle' }, page: site.origin };
    expect(await ok('page_tool', add)).toMatch(/"count":1[\s\S]*One kettle/);
    await ok('navigate', { url: `${site.origin}/other` });
    expect(await fails('page_tool', add)).toMatch(/^page_changed/);
    expect(site.reports).toEqual([['added', 'kettle']]);
    expect(await fails('page_tool', { name: 'pay' })).toMatch(/^not_found/);
    expect(await fails('page_tool', { name: 'break' })).toMatch(/^script_error/);
    expect(await fails('page_tool', { name: 'hang', seconds: 1 })).toMatch(/^timeout: .*abandoned/);
    await ok('navigate', { url: `${site.origin}/plain` });
    expect(await ok('page_tool')).toContain('offers no tools');
  });
});

describe('downloads', () => {
  const file =
    (name, body) =>
    ({ res }) =>
      res.writeHead(200, { 'content-disposition': `attachment; filename=${name}` }).end(body);

  test('are described and uploaded by id; programs are deleted, whatever they are called', async () => {
    const site = await open(
      `<a id="table" href="/export.php">Table</a> <a id="script" href="/script">Script</a> <a id="masked" href="/masked">Notes</a>
       <input type="file" onchange="this.files[0].text().then((text) => report(this.files[0].name, text))">
       <script>document.cookie = 'user=ada'</script>`,
      {
        '/export.php': file('orders.csv', 'id;name\r\n1;"a\nb"\r\n'),
        '/script': file('setup.sh', 'echo hi'),
        '/masked': file('notes.txt', '#!/bin/sh\necho hi'),
        '/mine': (request) => file('mine.txt', request.req.headers.cookie)(request),
      },
    );
    const [, id, path] = /(dl_\w+) \(table of 2 rows and 2 columns, 18 bytes\): (.+)/.exec(
      await ok('click', { target: '#table' }),
    );
    expect(statSync(path).mode & 0o777).toBe(0o600);
    for (const target of ['#script', '#masked'])
      expect(await fails('click', { target })).toMatch(/^download_refused: .*program/);
    await expect.poll(() => readdirSync(dirname(path))).toEqual(['orders.csv']);

    const [fetched] = /dl_\w+/.exec(await ok('downloads', { url: `${site.origin}/mine` }));
    expect((await ok('downloads')).match(/dl_\w+/g)).toEqual([fetched, id]);
    await ok('click', { target: 'input' });
    writeFileSync(path, 'x'.repeat(18));
    expect(await fails('file_upload', { paths: [id] })).toMatch(/^upload_refused: .*changed/);
    await ok('file_upload', { paths: [fetched] });
    await expect.poll(() => site.reports).toEqual([['mine.txt', 'user=ada']]);
    expect(existsSync(path)).toBe(true);
  });
});

describe('themes', () => {
  const root = () => ok('evaluate', { function: '() => document.documentElement.outerHTML' });

  test.each([
    [
      "the page's own [data-theme=dark]",
      ':root { --paper: #fff; --ink: #111 } [data-theme=dark] { --paper: #111; --ink: #eee } body { background: var(--paper); color: var(--ink); transition: all 2s }',
    ],
    [
      "the page's own @media",
      'body { background: #fff } @media (prefers-color-scheme: dark) { body { background: #000; color: #fff } }',
    ],
    ['color-scheme', ''],
    ['an inverting filter', 'p { color: #222 }'],
  ])('dark is reached through %s, and reverted', async (means, css) => {
    await open(`<style>${css}</style><p>Some words</p>`);
    const before = await root();
    expect(await ok('theme', { action: 'read' })).toMatch(/is light[\s\S]*Backgrounds: #ffffff 100%/);
    const applied = await ok('theme', { action: 'apply', mode: 'dark' });
    expect(applied).toMatch(/was light .* and is dark \(.*100% of its text/);
    expect(applied).toContain(`\n${means}`);
    expect(await ok('theme', { action: 'revert' })).toMatch(/was dark .* and is light/);
    expect(await root()).toBe(before);
  });

  test('the audit blends layers, knows large text, and quotes nothing unreadable; tokens mend it', async () => {
    await open(`<style>:root { --faint: #777 }</style><p style="color: #767676">Just passes</p><p style="color: var(--faint)">Just fails</p>
      <h1 style="color: #777">Large</h1><p style="background: #0008; color: #000">Layered</p>
      <p style="color: #fff">UNSEEN</p><p hidden style="color: #eee">Hidden</p><p style="background: linear-gradient(red, blue)">Painted</p>`);
    const audit = await ok('theme', { action: 'audit' });
    expect(audit).toMatch(/^3 of 5 texts pass AA \(60%\)\.\nNot judged.*: 1\./);
    expect(audit).toMatch(/1\.00:1.*\(unreadable\)\n- 4\.47:1, needs 4\.5: #777777 on #ffffff, <p> "Just fails"/);
    expect(audit).not.toContain('UNSEEN');
    expect(await ok('theme', { action: 'audit', level: 'AAA' })).toContain('#000000 on #777777, <p> "Layered"');
    expect(await ok('theme', { action: 'read' })).toContain('--faint: #777');
    expect(await fails('theme', { action: 'apply', tokens: { '--faint': 'url(/x)' } })).toMatch(/^invalid_arguments/);
    await ok('theme', { action: 'apply', tokens: { '--faint': '#333' } });
    expect(await ok('theme', { action: 'audit' })).toMatch(/^4 of 5/);
  });
});
