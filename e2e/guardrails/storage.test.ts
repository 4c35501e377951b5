import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sessionsInOneBrowser } from '../playwright/support.js';
import { ALLOW_ALL, createInstallation } from '../support/installation.js';
import { serveSite } from '../support/site.js';
import { connectJudging } from './support.js';

const sitelore = createInstallation();
const { start, newPage } = sessionsInOneBrowser();
let agent;
beforeAll(async () => {
  agent = await connectJudging(sitelore, ['--headless', '--tools', 'storage']);
});
afterAll(sitelore.remove);

const SESSION = 'made-up-heron-at-dusk';
const handleOf = (text, name) => new RegExp(`${name}.* (\\[secret:stored:\\S+\\])`).exec(text)[1];

async function shop() {
  const cookiesSent = [];
  const site = await serveSite({
    '/in': ({ res, send }) => {
      res.setHeader('set-cookie', [`sid=${SESSION}; HttpOnly`, 'theme=dusky']);
      send(`<input id="note"><script>localStorage.draft = 'wren é'; sessionStorage.step = 'two'</script>`);
    },
    '/': ({ req, send }) => {
      cookiesSent.push(req.headers.cookie?.split('; ').sort().join('; '));
      send('<script>document.write("<p>Has ", localStorage.draft, " and ", sessionStorage.step)</script>');
    },
  });
  return { ...site, cookiesSent };
}

test('values are sealed, can be stored again on their own site only, and a change asks', async () => {
  const site = await shop();
  const { ok, fails, answering } = agent;
  let asked = answering(false);
  await ok('browser_navigate', { url: `${site.origin}/in` });
  const lists = ['cookie', 'localstorage', 'sessionstorage'].map((kind) => `browser_${kind}_list`);
  const text = await ok('browser_batch', { steps: lists.map((tool) => ({ tool, arguments: {} })) });
  expect(text).not.toMatch(/heron|dusky|wren|two/);
  const [sid, draft] = [handleOf(text, 'sid'), handleOf(text, 'draft')];
  expect(asked).toEqual([]);
  expect(await fails('browser_cookie_delete', { name: 'sid' })).toMatch(/^declined.*\(storage\)/);
  expect(await fails('browser_cookie_list', { domain: 'other.localhost' })).toMatch(/^declined.*\(sign_ins\)/);
  expect(handleOf(await ok('browser_cookie_get', { name: 'sid' }), 'sid')).toBe(sid);

  asked = answering(true);
  for (const [tool, input] of [
    ['browser_type', { target: '#note', text: sid }],
    ['browser_cookie_set', { name: 'sid', value: sid, domain: 'other.localhost' }],
    ['browser_localstorage_set', { key: 'sid', value: sid }],
  ])
    expect(await fails(tool, input)).toMatch(/^secret_misplaced/);
  expect(await fails('browser_cookie_set', { name: 'bad', value: 'a;b' })).toMatch(/^value_rejected/);
  await ok('browser_cookie_clear');
  await ok('browser_localstorage_clear');
  await ok('browser_sessionstorage_delete', { key: 'step' });
  expect(await ok('browser_navigate', { url: site.origin })).toContain('Has undefined and undefined');
  expect(await fails('browser_localstorage_get', { key: 'draft' })).toMatch(/^not_found/);

  await ok('browser_cookie_set', { name: 'sid', value: sid, httpOnly: false });
  await ok('browser_localstorage_set', { key: 'draft', value: draft });
  await ok('browser_sessionstorage_set', { key: 'step', value: 'three' });
  expect(await ok('browser_cookie_list')).toMatch(/sid .*httpOnly/);
  expect(await fails('site_propose', { kind: 'workflow', name: 'a', goal: 'b' })).toContain('cookies or storage');
  expect(await ok('browser_navigate', { url: site.origin })).toContain('Has wren é and three');
  expect(site.cookiesSent).toEqual([undefined, `sid=${SESSION}`]);
  expect(asked.join()).toMatch(/Set the cookie "sid" of 127.0.0.1/);
  expect(asked.join()).not.toContain(SESSION);

  await ok('browser_cookie_set', { name: 'tls', value: 'only', secure: true });
  await ok('browser_cookie_set', { name: 'copy', value: handleOf(await ok('browser_cookie_list'), 'tls') });
  expect(await ok('browser_cookie_get', { name: 'copy' })).toMatch(/copy .*secure/);
  for (const name of ['tls', 'copy']) await ok('browser_cookie_delete', { name });
});

test("a saved state asks first, is private, loads in Playwright, and Playwright's loads here", async () => {
  const site = await shop();
  const { ok, fails, answering } = agent;
  const path = join(sitelore.dir, 'state.json');
  await ok('browser_navigate', { url: `${site.other}/in` });
  answering(false);
  await fails('browser_storage_state', { filename: 'state' });
  expect(() => statSync(path)).toThrow();
  const asked = answering(true);
  expect(await ok('browser_storage_state', { filename: 'state' })).not.toContain(SESSION);
  expect(asked[0]).toMatch(/"state.json".*other.localhost/);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  sitelore.write('policy.json', { upload: { directories: [sitelore.dir] } });
  expect(await fails('browser_drop', { target: '#note', paths: [path] })).toMatch(/^upload_refused.*key material/);

  const page = await newPage({ storageState: path });
  await page.goto(site.other);
  expect(await page.textContent('p')).toContain('Has wren é');
  await page.evaluate('localStorage.draft = "finch"');
  await page.context().clearCookies({ name: 'theme' });
  await page.context().storageState({ path });
  await page.context().close();

  await ok('browser_set_storage_state', { filename: 'state.json' });
  expect(await ok('browser_navigate', { url: site.other })).toContain('Has finch');
  expect(site.cookiesSent).toEqual([`sid=${SESSION}; theme=dusky`, `sid=${SESSION}`]);
  writeFileSync(path, `TOKEN=${SESSION}`);
  expect(await fails('browser_set_storage_state', { filename: 'state.json' })).toMatch(/^(?!.*heron).*is not JSON/);
});

test("in a browser that is not Sitelore's, other sites are left alone and a state file always asks", async () => {
  const site = await shop();
  const questions = [];
  const ask = async (question) => (questions.push(question) ? 'once' : 'no');
  const { ok, page } = await start({ groups: ['storage'], policy: ALLOW_ALL, ask });
  await page.context().addCookies([{ name: 'mine', value: 'kept', domain: 'other.localhost', path: '/' }]);
  const names = async () => (await page.context().cookies()).map(({ name }) => name).sort();
  await ok('browser_navigate', { url: `${site.origin}/in` });
  const [, path] = /Saved as (.+)/.exec(await ok('browser_storage_state'));
  expect(readFileSync(path, 'utf8')).toContain(SESSION);
  expect(readFileSync(path, 'utf8')).not.toContain('mine');
  await ok('browser_cookie_clear');
  await ok('browser_localstorage_clear');
  expect(await names()).toEqual(['mine']);
  await ok('browser_set_storage_state', { filename: path });
  expect(await names()).toEqual(['mine', 'sid', 'theme']);
  expect(await page.evaluate('localStorage.draft')).toBe('wren é');
  expect(site.cookiesSent).toEqual([]);
  expect(questions.map(({ categories }) => categories)).toEqual([['own_sign_ins'], ['own_sign_ins']]);
});
