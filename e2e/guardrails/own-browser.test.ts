import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { GUARDED } from '../pages/widgets.js';
import { serveSite } from '../support/site.js';
import { installationOnOwnPort, launchOwnBrowser } from './support.js';

let installation;
let browser;
let agent;
beforeAll(async () => {
  installation = await installationOnOwnPort();
  await installation.run('status');
  browser = await launchOwnBrowser();
  await browser.pair(installation);
  agent = await installation.connect({ args: ['--tools', 'all'] });
});
afterAll(async () => {
  await browser?.close();
  await installation.remove();
});

const go = { target: '#go' };
const SAVE =
  '<form method="post"><label>Title <input name="title" value="Notes"></label><button id="go">Save</button></form>';
const SIGN_IN = `<form method="post" action="/home"><label>Email <input id="email" name="email"></label>
  <label>Password <input id="password" name="password" type="password"></label><button>Sign in</button></form>`;
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function open(pages) {
  const site = await serveSite(pages);
  await agent.ok('browser_navigate', { url: site.origin });
  return site;
}

async function personOpens(url) {
  const page = await browser.context.newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  return page;
}

/** Makes a call that opens a window, lets the person deal with it, and gives the result once it has closed. */
async function withWindow(tool, input, deal) {
  const result = agent.call(tool, input);
  const window = await Promise.race([browser.pageAt('/prompt.html'), result.then(({ text }) => Promise.reject(text))]);
  // The window may close before the click on it is acknowledged.
  await deal(window).catch((error) => window.isClosed() || Promise.reject(error));
  const { text } = await result;
  await expect.poll(() => window.isClosed()).toBe(true);
  return text;
}

test("an agent reads the person's page, and its first navigation opens a new tab instead of replacing it", async () => {
  const site = await serveSite({ '/draft': '<p>My draft</p>', '/': '<p>Shop</p>' });
  const own = await personOpens(`${site.origin}/draft`);
  expect(await agent.ok('browser_snapshot')).toContain('My draft');
  expect(await agent.ok('browser_navigate', { url: site.origin })).toContain('Shop');
  expect(own.url()).toBe(`${site.origin}/draft`);
  expect((await installation.status()).browsers).toMatchObject([{ kind: 'own' }]);

  await browser.options.bringToFront();
  await button(browser.options, 'Close agent tabs').click();
  await expect.poll(() => browser.context.pages().map((page) => page.url())).not.toContain(`${site.origin}/`);
  expect(own.isClosed()).toBe(false);
});

test("each client's tabs are a group with its name, and the person's tab stays in front", async () => {
  const site = await serveSite({
    '/': `<a id="go" href="/opened" target="_blank">Open</a>`,
    '/opened': `<button id="go" onclick="window.open('/popup', '', 'width=300')">Open</button>`,
  });
  const tabs = () =>
    browser.options.evaluate(async (origin) => {
      const titles = new Map((await chrome.tabGroups.query({})).map(({ id, title }) => [id, title]));
      const all = await chrome.tabs.query({ url: `${origin}/*` });
      const lines = all.map(({ url, active, groupId }) => [new URL(url).pathname, titles.get(groupId), active].join());
      return { lines: lines.sort(), groups: new Set(all.map(({ groupId }) => groupId)).size };
    }, site.origin);
  await (await personOpens(`${site.origin}/mine`)).bringToFront();
  const second = await installation.connect({ args: ['--extension'] });
  await second.ok('browser_navigate', { url: `${site.origin}/second` });
  await agent.ok('browser_tabs', { action: 'new', url: site.origin });
  await agent.ok('browser_click', go);
  await agent.ok('browser_tabs', { action: 'new', url: `${site.origin}/opened` });
  await agent.ok('browser_click', go);
  const agents = ['/', '/opened', '/opened', '/popup', '/second'].map((path) => `${path},e2e,false`);
  await expect.poll(tabs).toEqual({ lines: [...agents, '/mine,,true'].sort(), groups: 3 });
  await Promise.all([agent, second].map((each) => each.ok('browser_close')));
});

test("the extension's pages and the browser's are never listed, read or opened", async () => {
  const newcomer = await installation.connect({ args: [] });
  await personOpens('about:blank');
  await browser.options.bringToFront();
  expect(await newcomer.fails('browser_snapshot')).toMatch(/^forbidden_url: /);
  for (const url of [browser.options.url(), 'chrome://settings', `file://${installation.home}/config.json`])
    expect(await newcomer.fails('browser_navigate', { url })).toMatch(/^forbidden_url: /);
  const list = await newcomer.ok('browser_tabs', { action: 'list' });
  expect(list).toContain('about:blank');
  expect(list).not.toContain('options.html');
});

describe('a client that cannot ask gets a window', () => {
  test('in which Deny, Escape and closing are a no, and Allow once is a yes', async () => {
    const site = await open({ '/': SAVE });
    for (const refuse of [
      (window) => button(window, 'Deny').click(),
      (window) => button(window, 'Deny').press('Escape'),
      (window) => window.close(),
    ])
      expect(await withWindow('browser_click', go, refuse)).toMatch(/^declined: /);
    expect(site.posts).toEqual([]);
    await withWindow('browser_click', go, async (window) => {
      expect(await window.getByRole('main').innerText()).toMatch(/sends a form.*"Save".*Title: Notes/s);
      await button(window, 'Allow once').click({ trial: true });
      await button(window, 'Allow once').press('Enter');
    });
    expect(site.posts).toHaveLength(1);
  });

  test('whose "always" shows on the options page, and is revoked there', async () => {
    const site = await open({ '/': SAVE });
    await withWindow('browser_click', go, async (window) => {
      await window.getByLabel('Always on this site').check();
      await button(window, 'Always allow').click();
    });
    await agent.ok('browser_click', go);
    expect(site.posts).toHaveLength(2);
    const revoke = browser.options.getByRole('button', { name: /^Revoke/ });
    await revoke.click();
    await revoke.waitFor({ state: 'detached' });
    expect(await withWindow('browser_click', go, (window) => window.close())).toMatch(/^declined: /);
  });
});

describe('a handoff', () => {
  const signIn = { reason: 'Please sign in', fields: ['#email', '#password'], submit: true };
  const fill = async (window) => {
    await window.getByLabel('Email').fill('ada@example.com');
    await window.getByLabel('Password').fill('correct horse');
    await button(window, 'Fill and submit').click();
  };

  test('signs in with a password that the agent never sees, even if the site repeats it', async () => {
    const site = await open({
      '/': SIGN_IN,
      '/home': ({ body, send }) => send(`<p>Welcome, ${new URLSearchParams(body).get('password')}</p>`),
    });
    const text = await withWindow('browser_handoff', signIn, fill);
    expect(site.posts).toEqual([{ path: '/home', body: 'email=ada%40example.com&password=correct+horse' }]);
    expect(text).toContain('Welcome');
    expect(text).not.toContain('horse');
  });

  test('types nothing if the form is pointed elsewhere meanwhile, and refuses a form that is not private', async () => {
    const site = await open({ '/': SIGN_IN, '/plain': SIGN_IN.replace('/home', 'http://plain.invalid/') });
    const page = await browser.pageAt(site.origin);
    const text = await withWindow('browser_handoff', signIn, async (window) => {
      await page.evaluate(() => document.forms[0].setAttribute('action', '/elsewhere'));
      await fill(window);
    });
    expect(text).toMatch(/^approval_void: /);
    expect(await page.locator('#password').inputValue()).toBe('');
    await agent.ok('browser_navigate', { url: `${site.origin}/plain` });
    expect(await agent.fails('browser_handoff', { ...signIn, submit: false })).toMatch(/^denied: .*HTTPS/);
  });

  test('lets the person take over and hand back', async () => {
    const site = await open({ '/': `<button onclick="this.outerHTML = '<p>Verified</p>'">I am human</button>` });
    const text = await withWindow('browser_handoff', { reason: 'Pass the check' }, async (window) => {
      await button(await browser.pageAt(site.origin), 'I am human').click();
      await button(window, 'Hand back').click();
    });
    expect(text).toMatch(/handed the tab back.*Verified/s);
  });

  test('happens by itself at HTTP authentication', async () => {
    const site = await serveSite({ '/': GUARDED });
    const text = await withWindow('browser_navigate', { url: site.origin }, async (window) => {
      // A test cannot reach the browser's own prompt, so it signs in by the address.
      const tab = browser.context.pages().find((page) => page.url().startsWith('chrome-error:'));
      await tab.goto(site.origin.replace('//', '//ana:sesame@'));
      await button(window, 'Hand back').click();
    });
    expect(text).toMatch(/HTTP authentication.*handed the tab back.*Inside/s);
  });
});

test("an agent's click prints nothing, and the person's own click in that tab does", async () => {
  const site = await open({
    '/': `<button id="go" onclick="print()">Print</button>
      <script>onbeforeprint = ({ isTrusted }) => report('by the browser', isTrusted)</script>`,
  });
  expect(await agent.ok('browser_click', go)).toContain('tried to print');
  await (await browser.pageAt(site.origin)).click('#go');
  await expect.poll(() => site.reports.map(([, isReal]) => isReal)).toEqual([false, true]);
});

describe('a blocked site', () => {
  const pages = {
    '/': `<p>Open</p><a id="go" href="{other}/bank">Bank</a><a id="hop" href="/hop">Hop</a>
      <a id="popup" href="/hop" target="_blank">Popup</a><iframe src="{other}/bank"></iframe>`,
    '/bank': '<title>Balance</title><p>Balance of the account</p>',
    '/hop': ({ req, res }) =>
      res.writeHead(302, { location: `http://other.localhost:${req.socket.localPort}/bank` }).end(),
  };

  test.each([
    ["the person's browser", []],
    ['a managed browser', ['--headless']],
  ])('gives nothing to any route in %s, whatever the policy allows', async (_, args) => {
    installation.write('policy.json', { allow: ['run_code', 'external_navigation'] });
    const site = await serveSite(pages);
    const client = await installation.connect({ args: [...args, '--tools', 'all'] });
    const home = () => client.ok('browser_navigate', { url: site.origin });
    expect(await home()).toContain('Balance');
    expect(await client.ok('browser_click', { target: '#hop' })).toContain('Balance');
    expect(await client.ok('browser_tabs', { action: 'list' })).toContain('Balance');

    const { host } = new URL(site.other);
    await browser.block(host);
    const refused = async (tool, input) => {
      const { text, images } = await client.call(tool, input);
      expect(text).toMatch(/^blocked_site: /);
      expect([text, ...images].join()).not.toMatch(/Balance|object/);
    };
    await refused('browser_snapshot');
    await refused('browser_take_screenshot');
    await refused('browser_evaluate', { function: '() => document.title' });
    expect(await client.ok('browser_tabs', { action: 'list' })).not.toMatch(/Balance|bank/);
    await refused('browser_navigate', { url: `${site.other}/bank` });
    await refused('browser_navigate', { url: `${site.origin}/hop` });
    await refused('browser_collect', { urls: [`${site.origin}/hop`] });
    expect(await home()).not.toContain('Balance');
    await refused('browser_take_screenshot');
    await refused('browser_pdf_save');
    expect(await client.ok('browser_query', { selector: 'p' })).not.toContain('Balance');
    expect(await client.ok('browser_click', { target: '#popup' })).not.toMatch(/Balance|other\.localhost/);
    await refused('browser_click', go);
    await refused('browser_click', { target: '#hop' });
    await client.ok('browser_navigate', { url: `${site.origin}/bank` });
    await client.ok('browser_take_screenshot');

    await button(browser.options, `Remove ${host}`).click();
    await expect.poll(home).toContain('Balance');
    expect((await client.call('browser_take_screenshot')).images).toHaveLength(1);
    await client.ok('browser_close');
  });

  test('keep their cookies out of the storage tools, which ask for any other site', async () => {
    const cookie = (domain) => ({ name: 'sid', value: 'made-up', domain, path: '/' });
    await browser.context.addCookies(['.vault.example', 'pay.vault.example', 'blog.vault.example'].map(cookie));
    await open({ '/': '<p>Shop</p>' });
    const list = () =>
      withWindow('browser_cookie_list', { domain: 'vault.example' }, (window) => button(window, 'Allow once').click());
    await browser.block('pay.vault.example/cards');
    expect((await list()).match(/\([\w.]+\//g)).toEqual(['(blog.vault.example/']);
    expect(await agent.fails('browser_cookie_delete', { name: 'sid', domain: '.vault.example' })).toMatch(/^blocked/);
    await button(browser.options, 'Remove pay.vault.example/cards').click();
  });

  test('can be tested on the options page, which refuses a pattern that means nothing', async () => {
    const { options } = browser;
    await browser.block('bank.example');
    await options.getByLabel('Test an address').fill('https://www.bank.example/x');
    await options.getByText('Blocked by bank.example.').waitFor();
    for (const [typed, named] of [
      ['a*b.example', 'a*b.example'],
      ['Chase', 'Chase'],
      ['my bank', '"my"'],
    ]) {
      await options.getByLabel('Site or pattern').fill(typed);
      await button(options, 'Block').click();
      await options.getByRole('alert').filter({ hasText: named }).filter({ hasText: 'Nothing was added' }).waitFor();
    }
  });

  test('is the whole site of a URL that is pasted, or that an earlier version stored', async () => {
    const site = await serveSite(pages);
    const { options } = browser;
    const { host } = new URL(site.other);
    const signIn = `${site.other}/login?next=a,b&state=`;
    const enters = [
      async () => {
        await options.getByLabel('Site or pattern').fill(signIn.padEnd(400, 'x'));
        await button(options, 'Block').click();
      },
      async () => {
        await options.evaluate(
          (patterns) => chrome.storage.local.set({ blocked: { version: 1, patterns } }),
          [signIn, 'Chase'],
        );
        await options.getByText("Not a site's address").waitFor();
      },
    ];
    for (const enter of enters) {
      await agent.ok('browser_navigate', { url: `${site.other}/bank` });
      await enter();
      await button(options, `Remove ${host}`).waitFor();
      expect(await agent.fails('browser_snapshot')).toMatch(/^blocked_site: /);
      await button(options, `Remove ${host}`).click();
      await button(options, `Remove ${host}`).waitFor({ state: 'detached' });
    }
  });

  test("is every site when the daemon's copy of the list is damaged", async () => {
    const site = await serveSite(pages);
    const client = await installation.connect();
    const file = join(installation.home, 'pairings.json');
    const intact = readFileSync(file);
    writeFileSync(file, '{');
    const text = await client
      .fails('browser_navigate', { url: site.origin })
      .finally(() => writeFileSync(file, intact));
    expect(text).toContain('not known which sites are blocked');
    await client.ok('browser_navigate', { url: site.origin });
  });
});
