import { expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../firefox/own-firefox.mjs';
import { ALLOW_ALL, createInstallation } from '../support/installation.ts';
import { expectOnlyReaches, serveCounter, serveProxy, serveReacher, stateFor, writeIn } from './support.ts';

test.skipIf(!findFirefox())('Firefox has its state, screen, user agent, proxy and origins', async () => {
  const sitelore = createInstallation({ policy: ALLOW_ALL });
  onTestFinished(() => sitelore.remove());
  const headers = [];
  const site = await serveReacher({
    '/': ({ req, send }) => {
      headers.push(req.headers);
      send("<script>report('first', [localStorage.theme, innerWidth])</script>");
    },
  });
  const [open, unlisted, proxy] = await Promise.all([serveCounter(), serveCounter(), serveProxy()]);
  const direct = [new URL(site.origin).host, open.host, unlisted.host];
  const agent = await sitelore.connect({
    args: [
      ...['--headless', '--browser', 'firefox', '--storage-state', writeIn(sitelore, 'state.json', stateFor(site))],
      ...['--viewport-size', '900x500', '--user-agent', 'Tester/1', '--tools', 'page'],
      ...['--proxy-server', proxy.host, '--proxy-bypass', direct.join()],
      ...['--allowed-origins', `${site.origin};${site.other};${open.host}`],
    ],
  });
  await agent.ok('browser_navigate', { url: site.origin });
  expect(headers).toMatchObject([{ cookie: 'sid=ada', 'user-agent': 'Tester/1' }]);
  await expect.poll(() => site.reports).toEqual([['first', ['dark "blue"', 900]]]);
  expect(await agent.ok('browser_navigate', { url: site.other })).toContain('From the proxy');
  await expectOnlyReaches(agent, site, open, [unlisted]);
});
