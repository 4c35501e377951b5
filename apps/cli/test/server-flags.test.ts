import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { matchesOrigin } from '@sitelore/protocol';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { resolveServerFlags, type ServerFlags, withServerFlags, wordsOf } from '../src/server-flags/index.js';

const parse = (words: string[]): ServerFlags => withServerFlags(new Command()).parse(words, { from: 'user' }).opts();

async function start(words: string[], env = {}) {
  const lines: string[] = [];
  const stderr = vi.spyOn(process.stderr, 'write').mockImplementation((line) => lines.push(String(line)) > 0);
  return { ...(await resolveServerFlags(parse(words), env).finally(() => stderr.mockRestore())), lines };
}

function fileWith(content: string | object): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sitelore-flags-')));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(
    join(dir, 'file'),
    typeof content === 'string' || content instanceof Buffer ? content : JSON.stringify(content),
  );
  return join(dir, 'file');
}

test('with no flag of the browser, a client shares the usual one, and nothing is said', async () => {
  const { browser, lines } = await start(['--timeout-action', '100', '--allowed-origins', '']);
  expect([browser.managed, browser.launch, lines]).toEqual([false, undefined, []]);
  expect((await start(['--no-sandbox'])).browser).toMatchObject({ managed: true, launch: { sandbox: false } });
});

test('the command line wins over a variable, and that over the file, whose paths start from its own folder', async () => {
  const contextOptions = { userAgent: 'File', viewport: { width: 300, height: 300 }, baseURL: 'x' };
  const proxy = { server: 'first:1', username: 'ada', password: 'for the first' };
  const browser = { userDataDir: 'profile', contextOptions, launchOptions: { proxy } };
  const file = fileWith({ browser, capabilities: ['core', 'storage', 'testing'], saveSession: false, webmcp: false });
  const env = {
    PLAYWRIGHT_MCP_CONFIG: file,
    PLAYWRIGHT_MCP_USER_AGENT: 'Variable',
    PLAYWRIGHT_MCP_VIEWPORT_SIZE: '400,400',
  };
  const started = await start(['--viewport-size', '500x500', '--proxy-server', 'second:2'], env);
  expect(started.browser.launch).toEqual({
    userDataDir: resolve(file, '../profile'),
    userAgent: 'Variable',
    viewport: { width: 500, height: 500 },
    proxy: { server: 'http://second:2', bypass: [] },
  });
  expect(started.groups).toEqual(['storage']);
  expect(started.lines.map((line) => /^(.*?)(?: in .*)? has no effect/.exec(line)?.[1])).toEqual([
    'browser.contextOptions.baseURL',
    'webmcp',
    '--caps testing',
  ]);
});

test.each([
  [['--extension', '--headless'], /exclude each other/],
  [['--extension', '--blocked-origins', 'a.example'], /cannot have --blocked-origins/],
  [['--cdp-endpoint', 'http://127.0.0.1:1', '--proxy-server', 'a:1'], /cannot have --proxy-server/],
  [['--browser', 'firefox', '--mobile'], /Firefox cannot have --device/],
  [['--executable-path', '/opt/firefox', '--grant-permissions', 'camera'], /Firefox cannot have --grant/],
  [['--browser', 'webkit'], /use --device/],
  [['--isolated', '--user-data-dir', 'a'], /exclude each other/],
  [['--device', 'Abacus'], /has no "Abacus"/],
  [['--viewport-size', 'wide'], /such as 1280x720/],
  [['--blocked-origins', 'a.example,b.example'], /separated by semicolons/],
  [['--blocked-origins', 'ads*.example'], /is not an origin/],
  [['--proxy-server', 'socks5://ada:word@a:1'], /SOCKS/],
  [['--timeout-action', 'soon'], /whole number/],
  [['--storage-state', 'missing.json'], /cannot be read/],
])('%j stops the server', (words, line) => expect(start(words)).rejects.toThrow(line));

test('a file that is wrong stops the server, and is not quoted', async () => {
  for (const [flag, content, line] of [
    ['--config', { network: { blockOrigins: ['a.example'] } }, /Use network\.allowedOrigins/],
    ['--config', { browser: { remoteEndpoint: 'ws://a' } }, /Use --cdp-endpoint/],
    ['--config', '{"secrets": hunter2}', /is not JSON/],
    ['--storage-state', '{"cookies": hunter2}', /is not JSON/],
    ['--storage-state', { cookies: [{ name: 'a', value: 'hunter2' }] }, /cookies\.0\.domain/],
    ['--storage-state', { origins: [{ origin: 'https://a.example', indexedDB: [{}] }] }, /IndexedDB/],
    ['--secrets', Buffer.from('WORD=hunter2ü', 'latin1'), /is not UTF-8/],
    ['--secrets', 'A=hunter2\nWORD=#hunter2', /WORD is empty/],
    ['--secrets', '{"WORD": "hunter2"}', /NAME=value/],
  ] as const) {
    const message = await start([flag, fileWith(content)]).then(String, String);
    expect(message).toMatch(line);
    expect(message).not.toContain('hunter2');
  }
});

test('secrets are read as Windows saves them too', async () => {
  const written = '\ufeffWORD="grüß #1"\r\nPIN=123\r\n';
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const { browser, lines } = await start(['--secrets', fileWith(Buffer.from(written, encoding))]);
    expect(browser.settings?.secrets).toEqual({ WORD: 'grüß #1', PIN: '123' });
    expect(lines).toEqual([expect.stringMatching(/PIN .* results may show it/)]);
  }
});

test.each([
  ['HTTPS://Shop.example/cart', 'https://shop.example./a', 'http://shop.example/'],
  ['shop.example', 'http://shop.example/', 'https://www.shop.example/'],
  ['*.shop.example', 'https://a.b.shop.example/', 'https://myshop.example/'],
  ['http://localhost:*', 'http://localhost:81/', 'http://localhost:81@other.example/'],
  ['https://bücher.example:443', 'https://bücher.example/', 'https://bücher.example:444/'],
  ['[::1]:81', 'http://[::1]:81/', 'http://[::1]/'],
])('the origin %s takes in %s, and not %s', async (written, inside, outside) => {
  const [pattern = ''] = (await start(['--allowed-origins', written])).browser.launch?.allowedOrigins ?? [];
  expect([inside, outside].map((url) => matchesOrigin(pattern, new URL(url)))).toEqual([true, false]);
});

test("an entry gets the flags, with whole paths unless it is a project's", () => {
  const flags = parse(['--no-sandbox', '--storage-state', 'a.json', '--grant-permissions', 'camera', 'midi']);
  const others = ['--no-sandbox', '--grant-permissions', 'camera', 'midi'];
  expect(wordsOf(flags)).toEqual(['--storage-state', resolve('a.json'), ...others]);
  expect(wordsOf({ ...flags, project: true })).toEqual(['--storage-state', 'a.json', ...others]);
  expect(wordsOf(parse([]))).toBeUndefined();
});

test.runIf(process.platform === 'linux')("--user-data-dir does not take the everyday browser's folder", async () => {
  const settings = resolve(fileWith(''), '..');
  vi.stubEnv('XDG_CONFIG_HOME', settings);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ['chromium', 'other']) mkdirSync(join(settings, name));
  await expect(start(['--user-data-dir', join(settings, 'chromium')])).rejects.toThrow(/Use --extension/);
  expect((await start(['--user-data-dir', join(settings, 'other')])).browser.managed).toBe(true);
});
