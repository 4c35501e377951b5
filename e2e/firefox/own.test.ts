import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { installationOnOwnPort } from '../guardrails/support.js';
import { serveSite } from '../support/site.js';
import { findFirefox, launchOwnFirefox } from './own-firefox.mjs';
import { onQuestion, runHardPages, serveNotes, testEveryFirefox, UNATTENDED } from './support.js';

const CASES = [
  'checkbox-reverted',
  'virtual-list',
  'detached-upload',
  'drag-and-drop',
  'focus-steal',
  'frames-cross-site',
  'hover-menu',
  'otp-boxes',
];

describe.skipIf(!findFirefox())("the person's own Firefox", () => {
  let sitelore;
  let firefox;
  let agent;
  beforeAll(async () => {
    sitelore = await installationOnOwnPort({ policy: UNATTENDED });
    // This may build the extension, which must not change under a running Firefox.
    const { code } = JSON.parse((await sitelore.run('pair', '--json')).stdout);
    firefox = await launchOwnFirefox();
    await firefox.pair(code);
    agent = await sitelore.connect({ args: ['--tools', 'all'], onQuestion });
  }, 240_000);
  beforeEach(() => sitelore.write('policy.json', UNATTENDED));
  afterAll(async () => {
    await firefox?.close();
    await sitelore.remove();
  });

  test('once paired, an agent reads the tab in front', async () => {
    await firefox.open((await serveNotes()).origin);
    expect(await agent.ok('browser_snapshot')).toContain('heading "Notes"');
    expect(await agent.ok('browser_status')).toMatch(/Firefox \d+ \(the person's own\), yours/);
  });

  testEveryFirefox(() => ({ sitelore, agent }));

  test('a client that cannot ask has its question put in a window', async () => {
    const site = await serveNotes();
    const other = await sitelore.connect({ args: [] });
    sitelore.write('policy.json', {});
    await other.ok('browser_navigate', { url: site.origin });
    const click = other.ok('browser_click', { target: 'button' });
    const question = await firefox.pageAt('/prompt.html');
    await question.sees('Allow this on');
    expect(site.posts).toEqual([]);
    await question.click('button:enabled', 'Allow once').catch(() => undefined);
    expect(await click).toContain('Saved');
    await other.client.close();
  });

  test('a redirect to a blocked site is not followed', async () => {
    const site = await serveSite({
      '/hop': ({ res }) => res.writeHead(302, { location: `${site.other}/bank` }).end(),
      '/bank': ({ send }) => site.reports.push('bank') && send('<p>Balance</p>'),
    });
    const hop = { url: `${site.origin}/hop` };
    expect(await agent.ok('browser_navigate', hop)).toContain('Balance');
    const { host } = new URL(site.other);
    await firefox.options.evaluate(
      (site) => chrome.storage.local.set({ blocked: { version: 1, patterns: [site] } }),
      host,
    );
    await expect.poll(async () => (await agent.call('browser_snapshot')).text).toMatch(/^blocked_site: /);
    expect(await agent.fails('browser_navigate', hop)).toMatch(/^blocked_site: /);
    expect(site.reports).toEqual(['bank']);
  });

  test('a dialog is left to the person, and a blocked window and forbidden code are named', async () => {
    const site = await serveSite({
      '/': ({ res, send }) => {
        res.setHeader('content-security-policy', "script-src 'unsafe-inline'");
        send(`<button id="ask" onclick="report('sure', confirm('Really?'))">Ask</button>
          <button id="open" onclick="window.open('/other')">Open</button>
          <form method="post" target="_blank"><button id="post">Post</button></form>`);
      },
    });
    await agent.ok('browser_navigate', { url: site.origin });
    for (const target of ['#open', '#post'])
      expect(await agent.fails('browser_click', { target })).toMatch(/unsupported: .*blocked the window/);
    expect(await agent.fails('browser_evaluate', { function: '() => 1' })).toMatch(/unsupported: .*security policy/);
    expect(await agent.ok('browser_click', { target: '#ask' })).toMatch(/Really\?.*ask the person/s);
    expect(await agent.fails('browser_handle_dialog', { accept: true })).toMatch(/unsupported: .*Ask the person/);
    expect(site.reports).toEqual([]);
    const { context } = await firefox.pageAt(site.origin);
    await firefox.send('browsingContext.activate', { context });
    await vi.waitFor(() => firefox.send('browsingContext.handleUserPrompt', { context, accept: false }), 15_000);
    await expect.poll(() => site.reports).toEqual([['sure', false]]);
    await expect.poll(async () => (await agent.call('browser_snapshot')).text).toContain('button "Ask"');
  });

  test("hover styles follow the agent's pointer, until the person moves their own", async () => {
    const site = await serveSite({
      '/': `<style>li button { display: none } @media screen { .a\\:hover:hover button { display: inline } }</style>
        <p>Files</p><ul><li class="a:hover">Report <button>Rename</button></ul>
        <div id="draft" contenteditable><p>Dear all</p></div>`,
    });
    await agent.ok('browser_navigate', { url: site.origin });
    const page = await firefox.pageAt(site.origin);
    await firefox.send('browsingContext.activate', { context: page.context });
    const traces = () =>
      page.evaluate(() => document.documentElement.outerHTML + document.styleSheets[0].cssRules[1].cssText);
    const before = await traces();
    expect(await agent.ok('browser_hover', { target: 'li' })).toContain('button "Rename"');
    expect(await traces()).not.toBe(before);
    await agent.ok('browser_click', { target: '#draft' });
    expect(await page.evaluate(() => document.querySelector('#draft').innerHTML)).toBe('<p>Dear all</p>');
    await page.click('li');
    await page.click('p');
    expect(await traces()).toBe(before);
  });

  test('the person records a job from the sidebar, approves it, and an agent replays it', async () => {
    // The jobs of the tests above have left drafts, each with an Approve of its own.
    for (const { id } of JSON.parse((await sitelore.run('review', 'list', '--json')).stdout))
      await sitelore.run('review', 'reject', id);
    const site = await serveNotes();
    const page = await firefox.open(site.origin);
    const sidebar = await firefox.openSidebar();
    await sidebar.press('Memory');
    await sidebar.press('Record a workflow');
    await sidebar.sees('Do the job in this tab');
    await page.type('input', 'Milk');
    await page.click('button');
    await sidebar.sees('Click the "Add note" button');
    await sidebar.press('Finish');
    await sidebar.press('Approve');
    const listed = async () => JSON.parse((await sitelore.run('workflow', 'list', '--json')).stdout);
    const ofThisSite = async () => (await listed()).find((workflow) => site.origin.endsWith(workflow.site));
    const { name } = await vi.waitUntil(ofThisSite, { timeout: 30_000 });
    await agent.ok('browser_navigate', { url: site.origin });
    await agent.ok('site_run', { name, values: { title: 'Eggs' } });
    expect(site.posts.map(({ body }) => body)).toEqual(['title=Milk', 'title=Eggs']);
  });

  test('the hard pages that synthetic input finds hardest', { timeout: 300_000 }, async () => {
    expect(await runHardPages(sitelore, [], CASES)).toEqual([`${CASES.length} passed, 0 failed`]);
  });
});
