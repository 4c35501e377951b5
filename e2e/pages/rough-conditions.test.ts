import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '@sitelore/protocol/node';
import { expect, onTestFinished, test } from 'vitest';
import { connectAsking, NO, YES } from '../guardrails/support.ts';
import { canShowWindows, startDisplay } from '../support/display.ts';
import { ALLOW_ALL, createInstallation, refIn } from '../support/installation.ts';
import { serveSite } from '../support/site.ts';

const FORM = `<input aria-label="Name" id="field"><button onclick="report('saved', [field.value, event.isTrusted])">Save</button>`;

test.skipIf(!canShowWindows)(
  'a background tab of a visible browser is driven without coming to the front',
  async () => {
    const DISPLAY = await startDisplay();
    const sitelore = createInstallation({ policy: ALLOW_ALL, env: { DISPLAY } });
    onTestFinished(sitelore.remove);
    const site = await serveSite({
      '/front': '<h1>What the person reads</h1>',
      '/': '<style>p:not(:hover) a { display: none }</style><p><button>More</button><a href="#">Revealed</a></p><iframe src="{other}/form"></iframe><div style="height: 3000px"></div>',
      '/form': FORM,
    });
    const connect = () => sitelore.connect({ args: [] });
    await (await connect()).ok('browser_navigate', { url: `${site.origin}/front` });

    const { ok, call } = await connect();
    const page = await ok('browser_navigate', { url: site.origin });
    expect(await ok('browser_hover', { target: refIn(page, 'More') })).toContain('Revealed');
    expect(await ok('browser_mouse_wheel', { deltaY: 300 })).toContain('Scrolled to 300');
    await ok('browser_type', { target: refIn(page, 'Name'), text: 'Ada' });
    await ok('browser_click', { target: refIn(page, 'Save') });
    expect((await call('browser_take_screenshot')).images).toHaveLength(1);
    await expect.poll(() => site.reports).toEqual([['saved', ['Ada', true]]]);

    // A client with no tab of its own reads whichever is in front.
    expect(await (await connect()).ok('browser_snapshot')).toContain('What the person reads');
    expect((await sitelore.status()).browsers).toMatchObject([{ kind: 'managed' }]);
  },
);

/** A browser with a second extension that, as password managers do, puts a frame of its own into pages. */
function browserWithNeighbour(dir) {
  const extension = join(dir, 'neighbour');
  mkdirSync(extension);
  const manifest = {
    manifest_version: 3,
    name: 'Neighbour',
    version: '1',
    content_scripts: [{ matches: ['http://127.0.0.1/managed'], js: ['add.js'] }],
    web_accessible_resources: [{ resources: ['frame.html'], matches: ['<all_urls>'] }],
  };
  writeFileSync(join(extension, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(extension, 'frame.html'), 'Vault');
  const onload = `() => fetch('/telemetry', { method: 'POST', body: '["framed", true]' })`;
  writeFileSync(
    join(extension, 'add.js'),
    `document.body.append(Object.assign(document.createElement('iframe'), { src: chrome.runtime.getURL('frame.html'), onload: ${onload} }))`,
  );
  const program = join(dir, 'browser');
  writeFileSync(program, `#!/bin/sh\nexec '${findBrowser()}' --load-extension='${extension}' "$@"\n`, { mode: 0o700 });
  return program;
}

test.skipIf(!/chromium/.test(findBrowser()))(
  "when another extension's frame drives the debugger out, input is synthetic and says so",
  async () => {
    const sitelore = createInstallation({ policy: ALLOW_ALL });
    onTestFinished(sitelore.remove);
    const site = await serveSite({ '/managed': FORM, '/plain': FORM });
    const { ok, fails } = await sitelore.connect({ env: { SITELORE_BROWSER: browserWithNeighbour(sitelore.dir) } });
    const save = async () => {
      const page = await ok('browser_snapshot');
      return (
        (await ok('browser_type', { target: refIn(page, 'Name'), text: 'Ada' })) +
        (await ok('browser_click', { target: refIn(page, 'Save') }))
      );
    };

    await ok('browser_navigate', { url: `${site.origin}/managed` });
    await expect.poll(() => site.reports).toEqual([['framed', true]]);
    expect(await save()).toContain('synthetic');
    expect(await fails('browser_evaluate', { function: '() => 1' })).toMatch(/^unsupported.*another extension/);

    await ok('browser_navigate', { url: `${site.origin}/plain` });
    expect(await save()).not.toContain('synthetic');
    await expect
      .poll(() => site.reports.slice(1))
      .toEqual([
        ['saved', ['Ada', false]],
        ['saved', ['Ada', true]],
      ]);
  },
);

test('a file whose name the browser cannot spell in its locale is uploaded whole', async () => {
  const sitelore = createInstallation({ env: { LANG: undefined, LC_ALL: undefined, LC_CTYPE: undefined } });
  onTestFinished(sitelore.remove);
  const folder = join(sitelore.dir, 'bills');
  mkdirSync(folder);
  sitelore.write('policy.json', { ...ALLOW_ALL, upload: { directories: [folder] } });
  const site = await serveSite({
    '/': `<form method="post" enctype="multipart/form-data"><input type="file" name="bill" onchange="report('trusted', event.isTrusted)"><button>Send</button></form>`,
  });
  const { ok } = await sitelore.connect();
  await ok('browser_navigate', { url: site.origin });
  for (const name of ['Rechnung.txt', 'Rechnung März 2026.txt']) {
    writeFileSync(join(folder, name), '12 Euro');
    await ok('browser_click', { target: 'input' });
    await ok('browser_file_upload', { paths: [join(folder, name)] });
    await ok('browser_click', { target: 'button' });
    expect(site.posts.pop().body).toContain(`filename="${name}"\r\nContent-Type: text/plain\r\n\r\n12 Euro`);
  }
  expect(site.reports[0]).toEqual(['trusted', true]);
});

test('without the debugger, a download still asks and is listed, and a dialog is told of at once', async () => {
  const sitelore = createInstallation();
  onTestFinished(sitelore.remove);
  sitelore.env.SITELORE_BROWSER = browserWithNeighbour(sitelore.dir);
  const pages = {
    '/managed': `<a id="link" href="/hop">Ledger</a> <button id="ask" onclick="confirm('Go on?')">Next</button>
      <button id="made" onclick="Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['a'])), download: 'made.txt' }).click()">Notes</button>`,
    '/hop': ({ res }) => res.writeHead(302, { location: '/file' }).end(),
    '/file': ({ res }) => res.writeHead(200, { 'content-disposition': 'attachment; filename=link.txt' }).end('1,2'),
    '/plain': '<p>Elsewhere</p>',
  };
  let site;
  const { ok, fails, answering } = await connectAsking(sitelore);
  // With synthetic input, the browser allows one download in each tab.
  async function visit() {
    await ok('browser_close');
    site = await serveSite(pages);
    await ok('browser_navigate', { url: `${site.origin}/managed` });
    await expect.poll(() => site.reports).toEqual([['framed', true]]);
  }
  const saved = () => readdirSync(join(sitelore.home, 'downloads'));
  for (const name of ['link', 'made']) {
    await visit();
    const before = saved();
    const questions = answering(NO);
    expect(await fails('browser_click', { target: `#${name}` })).toMatch(/^declined.*synthetic/s);
    expect(questions[0].message).toContain(`${name}.txt`);
    await expect.poll(saved).toEqual(before);
    await visit();
    answering(YES);
    expect(await ok('browser_click', { target: `#${name}` })).toContain('Downloaded');
    expect(await ok('browser_downloads')).toContain(`${name}.txt`);
  }

  expect(await ok('browser_click', { target: '#ask' })).toMatch(/Go on\?.*ask the person/s);
  expect(await fails('browser_snapshot')).toMatch(/^dialog_open: /);
  expect(await fails('browser_handle_dialog', { accept: true })).toMatch(/^unsupported: .*Ask the person/);
  expect(await ok('browser_navigate', { url: `${site.origin}/plain` })).toContain('Elsewhere');
});
