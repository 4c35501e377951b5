import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connectJudging } from '../guardrails/support.ts';
import { sessionsInOneBrowser } from '../playwright/support.ts';
import { createInstallation } from '../support/installation.ts';
import { serveSite } from '../support/site.ts';
import { CLIPBOARD, GUARDED, INBOX, LABELS, pdfOf, SELECT2, SORTABLE, settingsSite } from './widgets.ts';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sitelore-widgets-')));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const policy = { allow: ['form_submit'], upload: { directories: [folder] } };

function fileNamed(name) {
  writeFileSync(join(folder, name), name);
  return join(folder, name);
}

/** Each gives a function that starts an agent, whose person answers as `answering` was last told. */
const DRIVERS = {
  'the extension'() {
    let sitelore;
    let agent;
    beforeAll(async () => {
      sitelore = createInstallation({ policy });
      sitelore.write('config.json', { learn: false });
      agent = await connectJudging(sitelore, ['--headless']);
    });
    afterAll(() => sitelore.remove());
    async function approve() {
      for (const { id, sha256 } of JSON.parse((await sitelore.run('review', 'list', '--json')).stdout))
        await sitelore.run('review', 'approve', id, '--sha256', sha256);
    }
    return async () => ({ ...agent, approve });
  },
  '@sitelore/playwright'() {
    const { start } = sessionsInOneBrowser();
    return async () => {
      const person = { says: false, questions: [] };
      const ask = async (question) => {
        person.questions.push(JSON.stringify(question));
        return person.says ? 'once' : 'no';
      };
      const answering = (says) => Object.assign(person, { says, questions: [] }).questions;
      return { ...(await start({ policy, ask, learn: false })), answering };
    };
  },
};

describe.each(Object.entries(DRIVERS))('through %s', (_, useDriver) => {
  const start = useDriver();
  async function open(pages) {
    const [site, agent] = await Promise.all([serveSite(pages), start()]);
    await agent.ok('browser_navigate', { url: site.origin });
    return { site, ...agent, click: (target, more = {}) => agent.ok('browser_click', { target, ...more }) };
  }

  test('Select2 is searched by typing, through its own box or the list that it hides', async () => {
    const { site, ok, click } = await open(SELECT2);
    await ok('browser_select_option', { target: '#owner', values: ['Eve'] });
    const watchers = { target: '#watchers + span [role=combobox]', values: ['Farid', 'Chloé', 'Farid'] };
    expect(await ok('browser_select_option', watchers)).toMatch(/Now chosen:.*Farid \| Chloé/s);
    await click('button "Save"');
    expect(site.posts).toEqual([{ path: '/saved', body: 'owner=p3&watchers=p5&watchers=p2' }]);
  });

  test('a list that stays open is closed, and what it had chosen is not turned off', async () => {
    const { site, ok } = await open({ '/': LABELS });
    expect(await ok('browser_select_option', { target: '#box', values: ['bug', 'idea'] })).toContain('bug | idea');
    await expect.poll(() => site.reports).toEqual([['labels', '1,2']]);
  });

  test('a jQuery UI sortable is dragged down and up by handles with tooltips', async () => {
    const { site, ok } = await open({ '/': SORTABLE });
    await ok('browser_drag', { startTarget: '#a .handle', endTarget: '#c .handle' });
    await ok('browser_drag', { startTarget: '#d .handle', endTarget: '#c .handle' });
    await expect.poll(() => site.reports.map(([, order]) => order)).toEqual(['bcad', 'bdca']);
  });

  test('a dropped file needs what an upload needs', async () => {
    const { site, ok, fails, answering } = await open({ '/': INBOX, '/inbox': '' });
    const paths = [fileNamed('minutes.txt')];
    const questions = answering(false);
    expect(await fails('browser_drop', { target: '#area', paths })).toMatch(/^declined: .*file_upload/);
    expect(questions).toEqual([expect.stringMatching(/minutes\.txt.*SHA-256/)]);
    answering(true);
    expect(await fails('browser_drop', { target: '#area', paths: [process.execPath] })).toMatch(/^upload_refused/);
    expect(await fails('browser_drop', { target: '#plain', paths })).toMatch(/^value_rejected/);
    await ok('browser_drop', { target: '#area', paths });
    await expect.poll(() => site.posts).toHaveLength(1);
    await ok('browser_navigate', { url: site.origin });
    await ok('browser_drop', { target: '#area', data: { 'text/plain': 'note' } });
    await expect.poll(() => site.posts.map(({ body }) => body)).toEqual(['got=minutes.txt', 'got=note']);
    const job = { kind: 'workflow', name: 'drop-note', goal: 'Drop a note' };
    expect(await fails('site_propose', job)).toContain('dropped data');
  });

  test('a held click and a drop are replayed', async () => {
    const { site, ok, click, answering, approve } = await open({ '/': INBOX, '/inbox': '' });
    answering(true);
    await click('button "Arm"', { delay: 900 });
    await ok('browser_drop', { target: '#area', paths: [fileNamed('first.txt')] });
    await ok('site_propose', {
      kind: 'workflow',
      name: 'file-it',
      goal: 'File it',
      variables: { file: fileNamed('first.txt') },
    });
    await approve();
    await ok('site_run', { name: 'file-it', values: { file: fileNamed('second.txt') } });
    expect(site.posts.map(({ body }) => body)).toEqual(['got=first.txt', 'got=second.txt']);
    expect(site.reports).toHaveLength(2);
  });

  test('a replay leaves on a box and a switch that are on already', async () => {
    const { saved, pages } = settingsSite();
    const { site, ok, click, approve } = await open(pages);
    for (const target of ['checkbox "Weekly digest"', 'switch "Alerts"', 'button "Save"']) await click(target);
    await ok('site_propose', { kind: 'workflow', name: 'notify-on', goal: 'Turn on the digest and alerts' });
    await approve();
    await ok('site_run', { name: 'notify-on' });
    expect([site.posts.length, saved]).toEqual([2, { digest: true, alerts: true }]);
  });

  test('a page gets the clipboard only with a yes, by script or by a key', async () => {
    const { ok, fails, click, answering } = await open({ '/': CLIPBOARD });
    await click('button "Copy"');
    answering(false);
    const refused = await fails('browser_click', { target: 'button "Fetch"' });
    expect(refused).toMatch(/^declined: .*\(clipboard\).*NotAllowedError/s);
    expect(await ok('browser_snapshot')).not.toContain('two columns');
    expect(await fails('browser_press_key', { key: 'ControlOrMeta+v' })).toMatch(/^declined: .*\(clipboard\)/);
    const questions = answering(true);
    expect(await click('button "Fetch"')).toContain('two columns');
    expect(questions).toHaveLength(1);
  });

  test('a page that prints is told of, also as it loads', async () => {
    const { click } = await open({
      '/': '<button onclick="print()">Print</button><button>Rest</button><a href="/receipt">Receipt</a>',
      '/receipt': '<p>Paid</p><script>print()</script>',
    });
    expect(await click('button "Print"')).toContain('tried to print');
    expect(await click('button "Rest"')).not.toContain('tried to print');
    expect(await click('link "Receipt"')).toContain('tried to print');
  });

  test('a PDF that answers a form is read, searched and paged, with no second request', async () => {
    const token = `ghp_${'aB3dE6gH9'.repeat(4)}`;
    const page = (number) => Array.from({ length: 40 }, (_, line) => `Clause ${number}.${line} of the agreement`);
    const { site, ok, click } = await open({
      '/': '<form method="post" action="/terms"><button>Make</button></form>',
      '/terms': pdfOf([page(1), page(2), [`Token ${token}`]]),
    });
    await click('button "Make"');
    const first = await ok('browser_snapshot', { maxChars: 1_500 });
    expect(first).toMatch(/<untrusted.*Clause 1\.0 of/s);
    expect(first).not.toContain('Clause 2.39');
    const rest = await ok('browser_snapshot', { cursor: /cursor=(c\d+)/.exec(first)[1] });
    expect(rest).toMatch(/Clause 2\.39.*Token \[secret:/s);
    expect(rest).not.toContain(token);
    expect(await ok('browser_snapshot', { query: 'clause 2.17' })).toMatch(/\nClause 2\.16.*\n.*\nClause 2\.18.*\n<\//);
    expect(site.posts).toHaveLength(1);
  });

  test('with nobody to hand it to, HTTP authentication is named as the cause', async () => {
    const { site, fails } = await open({ '/': '<a href="/staff">Staff</a>', '/staff': GUARDED });
    const named = /^approval_required: .*HTTP authentication/;
    expect(await fails('browser_click', { target: 'link "Staff"' })).toMatch(named);
    expect(await fails('browser_navigate', { url: `${site.origin}/staff` })).toMatch(named);
  });

  test('a control keeps working under a transparent file input, and a search field as it enters the address', async () => {
    const { ok, click } = await open({
      '/': `<div style="position: relative; width: 90px">Choose<input type="file" style="position: absolute; inset: 0; opacity: 0"></div>
        <input type="search" aria-label="Find" oninput="history.replaceState(null, '', '?list-find=' + value)">`,
    });
    const [, target] = /"Find" \[ref=(e\d+)/.exec(await ok('browser_snapshot'));
    for (const text of ['ket', 'kettle']) await ok('browser_type', { target, text });
    expect(await click('text=Choose')).toContain('A file chooser is open');
  });

  test('an alert in a new window can be answered, and a page that empties itself says so', async () => {
    const { ok, fails, click } = await open({
      '/': `<button onclick="window.open().alert('Hello')">Open</button><button onclick="document.open()">Empty</button>`,
    });
    expect(await click('button "Open"')).toContain('alert dialog "Hello"');
    await ok('browser_handle_dialog', { accept: true });
    await click('button "Empty"');
    expect(await fails('browser_snapshot')).toMatch(/^page_changed: The page has emptied/);
  });
});
