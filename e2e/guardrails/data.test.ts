import { createHash } from 'node:crypto';
import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createInstallation } from '../support/installation.js';
import { serveSite } from '../support/site.js';
import { ALWAYS, connectAsking, NO, YES } from './support.js';

const installation = createInstallation();
const shared = join(installation.dir, 'shared');
let agent;
beforeAll(async () => {
  installation.write('policy.json', { allow: ['run_code'], upload: { directories: [shared, installation.home] } });
  agent = await connectAsking(installation);
});
afterAll(() => installation.remove());

const filesUnder = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

describe('secrets', () => {
  const KEY = ['ghp', 'Zk3vQ8mB1xT6rW9yL2nC5dF7hJ0sA4eG8uPq'].join('_');
  const HANDLE = /\[secret:[^\]]+\]/;
  const pages = {
    '/': `<title>Key ${KEY}</title><p id="key">Your token is ${KEY}</p><a href="/next?token=${KEY}">Next</a>
      <input type="password" aria-label="Password" value="plain words"><input autocomplete="cc-number" aria-label="Card" value="4242">
      <input autocomplete="one-time-code" aria-label="Code" value="9931"><input aria-label="City" value="Leeds">`,
    '/paste': `<input id="field" aria-label="Value" oninput="report('typed', this.value)">`,
  };

  test('leave the page only as handles, by every way of reading, and are never on disk', async () => {
    const site = await serveSite(pages);
    const results = [
      await agent.ok('browser_navigate', { url: `${site.origin}/?access_token=${KEY}` }),
      await agent.ok('browser_snapshot', { view: 'full' }),
      await agent.ok('browser_query', { selector: 'a, p, input', attributes: ['href', 'value'] }),
      await agent.ok('browser_evaluate', { function: '() => $("key").textContent' }),
      await agent.fails('browser_evaluate', { function: '() => { throw new Error($("key").textContent) }' }),
      await agent.ok('browser_tabs', { action: 'list' }),
    ];
    for (const text of results) {
      expect(text).toMatch(HANDLE);
      expect(text).not.toMatch(new RegExp(`${KEY.slice(4, 16)}|plain words|\\b4242\\b|\\b9931\\b`));
    }
    expect(results[1]).toContain('Leeds');
    // The browser's own history and cache are the site's doing.
    const ours = filesUnder(installation.home).filter((file) => !file.includes('/browsers/') || /Extension/.test(file));
    expect(ours.filter((file) => readFileSync(file, 'latin1').includes('browser_snapshot'))).not.toEqual([]);
    expect(ours.filter((file) => readFileSync(file, 'latin1').includes(KEY))).toEqual([]);
  });

  test('can be typed back, with a warning on another site that no grant silences, and go nowhere else', async () => {
    const site = await serveSite({ ...pages, '/': pages['/'].replaceAll(KEY, KEY.replace('Zk3', 'Yb7')) });
    const [handle] = HANDLE.exec(await agent.ok('browser_navigate', { url: site.origin }));
    const typing = { target: '#field', text: handle };
    await agent.ok('browser_navigate', { url: `${site.origin}/paste` });
    const atHome = agent.answering(YES);
    expect(await agent.ok('browser_type', typing)).not.toContain('Yb7');
    expect(atHome[0].message).not.toMatch(/Warning|Yb7/);
    await expect.poll(() => site.reports).toEqual([['typed', KEY.replace('Zk3', 'Yb7')]]);

    await agent.ok('browser_navigate', { url: `${site.other}/paste` });
    installation.write('grants.json', {
      version: 1,
      standing: [{ category: 'password', site: new URL(site.other).host }],
    });
    const abroad = agent.answering(NO);
    await agent.fails('browser_type', typing);
    expect(abroad[0].message).toContain(`Warning: This secret was read on ${new URL(site.origin).host}`);

    agent.answering(ALWAYS);
    expect(await agent.fails('browser_navigate', { url: `${site.other}/?k=${handle}` })).toMatch(/^denied: /);
    expect(await agent.fails('browser_evaluate', { function: `() => "${handle}"` })).toMatch(/^secret_misplaced: /);
    expect(site.reports).toHaveLength(1);
  });
});

describe('files', () => {
  async function openChooser() {
    const site = await serveSite({
      '/': `<input id="file" type="file" aria-label="File" onchange="this.files[0].text().then((text) => report('file', text))">`,
    });
    await agent.ok('browser_navigate', { url: site.origin });
    await agent.ok('browser_click', { target: '#file' });
    return site;
  }
  const file = (name, content = 'hello') => {
    writeFileSync(join(shared, name), content);
    return join(shared, name);
  };
  beforeAll(() => mkdirSync(join(shared, '.private'), { recursive: true }));

  test('an upload is shown first, and what is sent is what was shown', async () => {
    const site = await openChooser();
    const paths = [file('report.txt')];
    agent.answering(NO);
    await agent.fails('browser_file_upload', { paths });
    expect(site.reports).toEqual([]);
    const questions = agent.answering(() => file('report.txt', 'swapped') && YES);
    await agent.ok('browser_file_upload', { paths });
    const digest = createHash('sha256').update('hello').digest('hex');
    expect(questions[0].message).toContain(`"report.txt" (5 bytes, text/plain, SHA-256 ${digest})`);
    await expect.poll(() => site.reports).toEqual([['file', 'hello']]);
  });

  test('outside, linked, hidden, key and state files are refused without a question', async () => {
    const site = await openChooser();
    const outside = join(installation.dir, 'outside.txt');
    writeFileSync(outside, 'private');
    symlinkSync(outside, join(shared, 'link.txt'));
    linkSync(outside, join(shared, 'hard.txt'));
    const questions = agent.answering(YES);
    for (const [path, cause] of [
      [outside, 'not in a directory'],
      [`${shared}/../outside.txt`, 'not in a directory'],
      [join(shared, 'link.txt'), 'not in a directory'],
      [join(shared, 'hard.txt'), 'hard link'],
      [file('.private/notes.txt'), 'hidden'],
      [file('notes.txt', ['-----BEGIN OPENSSH', 'PRIVATE KEY-----'].join(' ')), 'key material'],
      [join(installation.home, 'policy.json'), 'own state'],
    ])
      expect(await agent.fails('browser_file_upload', { paths: [path] })).toMatch(
        new RegExp(`^upload_refused: .*${cause}`),
      );
    expect([...questions, ...site.reports]).toEqual([]);
  });

  test('a download that only the server announces is kept on a yes and removed on a no', async () => {
    const site = await serveSite({
      '/': '<a id="go" href="/ledger">Ledger</a>',
      '/ledger': ({ res }) =>
        res.writeHead(200, { 'content-disposition': 'attachment; filename=ledger.txt' }).end('1,2'),
    });
    const saved = () => readdirSync(join(installation.home, 'downloads'));
    await agent.ok('browser_navigate', { url: site.origin });
    agent.answering(NO);
    expect(await agent.fails('browser_click', { target: '#go' })).toMatch(/^declined: /);
    await expect.poll(saved).toEqual([]);
    agent.answering(YES);
    await agent.ok('browser_click', { target: '#go' });
    expect(saved()).toEqual(['ledger.txt']);
  });
});

describe('several agents', () => {
  test("each has its own tab, and may read another's but not drive or close it", async () => {
    const page = (name) => `<title>${name}</title><button id="go" onclick="report('${name}')">Look at ${name}</button>`;
    const site = await serveSite({ '/first': page('First'), '/second': page('Second') });
    const second = await installation.connect();
    await agent.ok('browser_navigate', { url: `${site.origin}/first` });
    await second.ok('browser_navigate', { url: `${site.origin}/second` });
    expect(await agent.ok('browser_snapshot')).toContain('Look at First');

    const index = Number(
      /- (\d+): \(another agent's\) First/.exec(await second.ok('browser_tabs', { action: 'list' }))[1],
    );
    expect(await second.ok('browser_tabs', { action: 'select', index })).toContain('Look at First');
    expect(await second.fails('browser_click', { target: '#go' })).toMatch(/^tab_in_use: /);
    expect(await second.fails('browser_tabs', { action: 'close', index })).toMatch(/^tab_in_use: /);
    await second.ok('browser_close');
    await agent.ok('browser_click', { target: '#go' });
    await expect.poll(() => site.reports).toEqual([['First', true]]);
  });

  test('a client has at most ten tabs and a browser twenty, and those of a departed client make room', async () => {
    await agent.ok('browser_close');
    const [first, second] = [await installation.connect(), await installation.connect()];
    for (const client of [first, second])
      for (let i = 0; i < 10; i++) await client.ok('browser_tabs', { action: 'new' });
    expect(await first.fails('browser_tabs', { action: 'new' })).toMatch(/^too_many_tabs: You have 10/);
    expect(await agent.fails('browser_tabs', { action: 'new' })).toMatch(/^too_many_tabs: Agents have 20/);
    await first.client.close();
    await expect.poll(async () => (await agent.call('browser_tabs', { action: 'new' })).isError).toBe(false);
  });
});
