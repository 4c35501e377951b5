import { expect, test } from 'vitest';
import { editorPages } from '../support/editors.ts';
import { sharedAgent } from '../support/shared-agent.ts';
import { serveSite } from '../support/site.ts';

const { ok, fails, open } = sharedAgent();

async function openEditor(doc) {
  const pages = editorPages('CodeMirror 6', doc);
  return (await open(pages['/'], pages)).page;
}

test('a very long line is partial and can be read to its end, and a text that is all drawn is not partial', async () => {
  expect(await openEditor(`${'word '.repeat(5_000)}end`)).toContain('[partial]');
  expect(await ok('snapshot', { target: '#box', maxChars: 30_000 })).toContain(`${'word '.repeat(5_000)}end`);

  const page = await openEditor('one\n\ntwo');
  expect(page).toContain('"one\\n\\ntwo"');
  expect(page).not.toContain('partial');
});

test('a marker of no size does not make a text partial', async () => {
  const { page } = await open('<div contenteditable="true">Dear Kim<span style="width: 0px"></span></div>');
  expect(page).toContain('Dear Kim');
  expect(page).not.toContain('partial');
});

test.each([
  ['its HTML', '', (res) => res.writeHead(200, { 'content-type': 'text/html' }).write('<h1>Orders</h1>'.padEnd(2_000))],
  ['its data', `fetch('/rest').then((r) => r.text()).then((html) => (document.body.innerHTML = html))`, () => {}],
])('a search of a page that still waits for %s says so', async (_, script, begin) => {
  let finish;
  const slow = ({ res }) => {
    begin(res);
    finish = () => res.end('<p>Invoice 7</p>');
  };
  const { origin } = await serveSite({
    '/': script ? `<h1>Orders</h1><script>${script}</script>` : slow,
    '/rest': slow,
  });
  await ok('navigate', { url: origin });
  const searches = () =>
    Promise.all([
      ok('snapshot', { query: 'Refund' }),
      ok('find', { text: 'Refund' }),
      ok('query', { selector: 'table' }),
      fails('click', { target: 'table' }),
    ]);
  for (const answer of await searches()) expect(answer).toMatch(/still loading/);
  finish();
  await ok('wait_for', { text: 'Invoice 7' });
  for (const answer of await searches())
    expect(answer).toMatch(/^(?!.*loading).*(No matches|0 matches|Nothing matches)/s);
});
