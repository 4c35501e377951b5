import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { installationOnOwnPort } from '../guardrails/support.js';
import { canShowWindows, startDisplay } from '../support/display.js';
import { serveSite } from '../support/site.js';

test.skipIf(!canShowWindows)(
  "the person signs in with nothing attached, and the agent's browser then has their cookies",
  async ({ onTestFinished }) => {
    let finish = () => {};
    const site = await serveSite({
      '/login': ({ res, send }) => {
        res.setHeader('set-cookie', ['visit=ada; HttpOnly', 'lasting=ada; Max-Age=3600']);
        send(`<script>report('webdriver', navigator.webdriver); fetch('/finish').then(() => close())</script>`);
      },
      '/finish': ({ res }) => {
        finish = () => res.end();
        site.reports.push(['waiting']);
      },
      '/me': ({ req, send }) =>
        send(`<h1>Cookies: ${req.headers.cookie}</h1><script>report('webdriver', navigator.webdriver)</script>`),
    });
    const installation = await installationOnOwnPort({ env: { DISPLAY: await startDisplay() } });
    onTestFinished(() => installation.remove());
    const agent = await installation.connect({ args: ['--browser', 'chromium'] });
    const me = { url: `${site.origin}/me` };
    expect(await agent.ok('browser_navigate', me)).toContain('Cookies: undefined');
    await expect.poll(() => site.reports.splice(0)).toEqual([['webdriver', true]]);

    const signIn = (...flags) => installation.run('sign-in', `${site.origin}/login`, ...flags);
    expect(await signIn()).toMatchObject({ status: 1, stderr: expect.stringContaining('--yes') });
    const signingIn = signIn('--yes');
    await expect.poll(() => site.reports.toSorted(), { timeout: 60_000 }).toEqual([['waiting'], ['webdriver', false]]);
    expect(await agent.fails('browser_navigate', me)).toMatch(/^busy: The person has this profile open/);
    expect((await signIn('--yes')).stderr).toContain('busy');

    finish();
    expect(await signingIn).toMatchObject({ status: 0 });
    expect(await agent.ok('browser_navigate', me)).toContain('Cookies: visit=ada; lasting=ada');
  },
);

test("a daemon that a bare client started uses a later caller's proxy and key, and writes no key down", async ({
  onTestFinished,
}) => {
  const proxy = await serveSite({ '/': ({ req, send }) => send(`<h1>Proxied ${req.headers.host}</h1>`) });
  const installation = await installationOnOwnPort();
  onTestFinished(() => installation.remove());
  const { dir, home, env, run } = installation;
  await (await installation.connect({ args: [] })).ok('site_recall', { url: proxy.origin });

  const agent = await installation.connect({ env: { http_proxy: proxy.origin } });
  expect(await agent.ok('browser_navigate', { url: 'http://shop.test/' })).toContain('Proxied shop.test');

  const key = 'made-up-key-7391';
  mkdirSync(join(dir, 'bin'));
  writeFileSync(join(dir, 'bin/claude'), `#!/bin/sh\necho "$ANTHROPIC_API_KEY" > '${dir}/seen'\n`, { mode: 0o700 });
  Object.assign(env, { HOME: dir, ANTHROPIC_API_KEY: key, PATH: join(dir, 'bin') + delimiter + env.PATH });
  const added = await run(
    'tasks',
    'add',
    'Look',
    '--url',
    proxy.origin,
    '--agent',
    'claude',
    '--every',
    '1d',
    '--headless',
    '--json',
  );
  await run('tasks', 'run', JSON.parse(added.stdout).id);
  const holdersIn = (folder) =>
    readdirSync(folder, { recursive: true }).filter((name) => {
      const path = join(folder, name);
      return !name.includes('browsers') && statSync(path).isFile() && readFileSync(path).includes(key);
    });
  expect([holdersIn(dir), holdersIn(home)]).toEqual([['seen'], []]);
});
