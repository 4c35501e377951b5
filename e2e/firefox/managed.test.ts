import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { pdfOf } from '../pages/widgets.ts';
import { createInstallation } from '../support/installation.js';
import { serveSite } from '../support/site.js';
import { findFirefox } from './own-firefox.mjs';
import { onQuestion, runHardPages, serveNotes, testEveryFirefox, UNATTENDED } from './support.js';

const FLAGS = ['--headless', '--browser', 'firefox'];
/** Those that lean most on the browser itself. The benchmark runs them all. */
const CASES = `controlled-inputs covered-and-disabled dialogs drag-and-drop frames-cross-site hidden-text hover-menu
  native-pickers patched-prototypes popup-window rich-editor shadow-closed stale-ref strict-csp-trusted-events
  upload-and-download virtual-list`.split(/\s+/);

describe.skipIf(!findFirefox())('a managed Firefox', () => {
  let sitelore;
  let agent;
  beforeAll(async () => {
    sitelore = createInstallation({ policy: UNATTENDED });
    agent = await sitelore.connect({ args: [...FLAGS, '--tools', 'all'], onQuestion });
    await agent.ok('browser_navigate', { url: 'about:blank' });
  });
  beforeEach(() => sitelore.write('policy.json', UNATTENDED));
  afterAll(() => sitelore.remove());

  testEveryFirefox(() => ({ sitelore, agent }));

  test('it saves a PDF, and refuses to map a site without asking it for anything', async () => {
    const site = await serveNotes();
    await agent.ok('browser_navigate', { url: site.origin });
    const [, path] = /Saved as (.*)/.exec(await agent.ok('browser_pdf_save'));
    expect(readFileSync(path, 'latin1')).toMatch(/^%PDF/);

    let visits = 0;
    const unmapped = await serveSite({ '/': ({ send }) => send(`Visit ${++visits}`) });
    sitelore.env.SITELORE_BROWSER = findFirefox();
    const { status, stderr } = await sitelore.run('map', unmapped.origin, '--headless');
    expect([status, visits]).toEqual([1, 0]);
    expect(stderr).toContain('Firefox');
    expect(await agent.ok('browser_navigate', { url: unmapped.origin })).toContain('Visit 1');
  });

  test('a PDF and a demand for a password each name their cause', async () => {
    const { origin } = await serveSite({
      '/': 'Open to all',
      '/terms': pdfOf([['Terms']]),
      '/staff': ({ res }) => res.writeHead(401, { 'www-authenticate': 'Basic realm="Staff"' }).end(),
    });
    const refusalAt = (path) => agent.fails('browser_navigate', { url: origin + path });
    expect(await refusalAt('/terms')).toMatch(/^unsupported: .*PDF.*browser_downloads/s);
    expect(await agent.ok('browser_downloads', { url: `${origin}/terms` })).toContain('terms');
    expect(await refusalAt('/staff')).toMatch(/^approval_required: .*HTTP authentication/);
    expect(await agent.ok('browser_navigate', { url: origin })).toContain('Open to all');
  });

  test("a tab behind another client's still has its focus events and its dialogs", async () => {
    const site = await serveSite({
      '/': `<input aria-label="Name" onchange="report('name', this.value)"><button onclick="report('sure', confirm('Sure?'))">Go</button>`,
    });
    await agent.ok('browser_navigate', { url: site.origin });
    const other = await sitelore.connect({ args: FLAGS });
    await other.ok('browser_navigate', { url: site.other });
    await agent.ok('browser_type', { target: 'input', text: 'Noor' });
    expect(await agent.ok('browser_click', { target: 'button' })).toContain('Sure?');
    await agent.ok('browser_handle_dialog', { accept: true });
    await expect
      .poll(() => site.reports)
      .toEqual([
        ['name', 'Noor'],
        ['sure', true],
      ]);
    await other.client.close();
  });

  test('the hard pages', { timeout: 400_000 }, async () => {
    expect(await runHardPages(sitelore, FLAGS, CASES)).toEqual([`${CASES.length} passed, 0 failed`]);
  });

  test("a session's login outlasts its browser, and every Firefox ends with a daemon that is killed", {
    timeout: 300_000,
  }, async () => {
    const site = await serveSite({
      '/enter': ({ res }) => res.writeHead(303, { 'set-cookie': 'sid=1; HttpOnly', location: '/me' }).end(),
      '/me': ({ req, send }) =>
        send(
          `<h1>${req.headers.cookie ? 'Signed in' : 'Nobody'}</h1><script>document.write(innerWidth, navigator.language)</script>`,
        ),
    });
    const session = (action, more) => ['browser_session', { action, name: 'work', ...more }];
    const me = () => agent.ok('browser_navigate', { url: `${site.origin}/me` });
    expect(await agent.fails(...session('create', { trace: true }))).toContain('unsupported');
    await agent.ok(...session('create'));
    await agent.ok('browser_navigate', { url: `${site.origin}/enter` });
    await agent.ok(...session('close'));
    expect(await me()).toContain('Nobody');
    await agent.ok(...session('resume', { locale: 'de-DE', viewport: { width: 600, height: 500 } }));
    expect(await me()).toMatch(/Signed in.*600de-DE/s);

    const { pid, browsers } = await sitelore.status();
    expect(browsers.map(({ name }) => name)).toEqual(Array(2).fill(expect.stringMatching(/^Firefox \d+/)));
    expect(sitelore.browserProcesses()).not.toEqual([]);
    process.kill(pid, 'SIGKILL');
    await expect.poll(sitelore.browserProcesses).toEqual([]);
  });
});
