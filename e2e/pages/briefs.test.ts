import { expect, test } from 'vitest';
import { refIn } from '../support/installation.ts';
import { sharedAgent } from '../support/shared-agent.ts';
import { serveSite } from '../support/site.ts';

const { ok, open } = sharedAgent();
const times = (count: number, html: (n: number) => string): string =>
  Array.from({ length: count }, (_, i) => html(i + 1)).join('');

/** No landmark says which part is which. */
const layout = (top: string, content: string): string =>
  `<div>${top} <a href="/help">Help</a> <a href="/news">News</a> <a href="/about">About</a></div>
  <div style="display: flex"><div style="width: 200px">${times(70, (n) => `<div><a href="/s${n}">Section ${n}</a></div>`)}</div>
  <div style="flex: 1">${content}</div></div>`;
const RESULTS = '<h1>Results</h1><table><tr><th>Sku<th>Name<tr><td>SKU-42<td>Coral Rake</table>';
const inbox = (count: number): string => `<a href="/inbox">Inbox ${count}</a> <a href="/out">Sign out</a>`;

test('a brief starts with the content, folds the menus that were there before, and lists what changed in them', async () => {
  const { origin } = await serveSite({
    '/': layout('<a href="/in">Sign in</a>', RESULTS),
    '/three': layout(inbox(3), RESULTS),
    '/four': layout(inbox(4), RESULTS),
    '/notice': layout(`${inbox(4)} <span>Your order was saved.</span>`, RESULTS),
  });
  const visit = (path: string) => ok('navigate', { url: origin + path });
  expect(await visit('/')).toMatch(
    /Coral Rake[\s\S]*link "Sign in"[\s\S]*menus \[rest folded\][\s\S]*link "Section 1"/,
  );
  expect(await visit('/three')).toMatch(/Inbox 3[\s\S]*Sign out/);

  const again = await visit('/three');
  expect(again).toContain('Coral Rake');
  expect(again).not.toContain('link');
  const menus = await ok('snapshot', { target: refIn(again, 'menus [as before]') });
  expect(menus).toMatch(/link "Inbox 3"[\s\S]*link "Section 70"/);
  expect(menus).not.toContain('Coral Rake');

  expect((await visit('/four')).match(/link ".*"/g)).toEqual(['link "Inbox 4"']);
  for (const _ of [1, 2]) expect(await visit('/notice')).toContain('Your order was saved.');
  expect(await visit('/')).toContain('link "Sign in"');
});

test('a menu that an action changed is given again, though the next page has it as it first was', async () => {
  const { origin } = await serveSite({
    '/': layout(
      '<a id="who" href="/in">Sign in</a>',
      `<h1>Shop</h1><button onclick="who.textContent = 'Sign out'">Enter</button>`,
    ),
  });
  await ok('navigate', { url: origin });
  await ok('click', { target: 'button "Enter"' });
  expect(await ok('navigate', { url: origin })).toContain('link "Sign in"');
});

test("a long page's brief keeps its form, and the first rows of its table", async () => {
  const prose = times(30, (n) => `<p>Paragraph ${n}. ${'Some words of prose. '.repeat(9)}</p>`);
  const { origin } = await serveSite({
    '/': layout(
      '',
      `<h1>Order</h1>${prose}<table><tr><th>No<th>Item${times(50, (n) => `<tr><td>${n}<td>Item-${n}`)}</table>
      <form>${times(20, (n) => `<p><label>Field ${n} <input></label>`)}<button>Send</button></form>`,
    ),
  });
  const brief = await ok('navigate', { url: origin });
  expect(brief).toMatch(
    /Paragraph 1\.[\s\S]*parts left out[\s\S]*Item-3\b[\s\S]*"Field 20"[\s\S]*button "Send"[\s\S]*has more/,
  );
  expect(brief).not.toMatch(/Paragraph 30|Item-50/);
});

test("a row gives its icons' meanings, and fields are named by their column or their label's own words", async () => {
  const { page } = await open(`<table><thead><tr><th>Name<th>Price<th>Stock<th>Active<th>Sold</thead>
    <tr><td><img alt="Rake" style="display: inline-block; width: 9px"> Rake<td>5.00<td><input><td><img alt="False" width="9" height="9"><td><svg width="9" height="9" aria-label="Yes"></svg></table>
    <table><tr><td>Town<td><input><tr><td>Street<td><input></table>
    <label for="p">Password <a href="/lost" style="float: right">Lost password</a></label><input id="p" type="password">
    <label>Your <a href="/key">API name</a> <input></label>`);
  expect(page).toMatch(/row: Rake \| 5\.00\n.*textbox "Stock".*\n.*text: False \| Yes/);
  for (const name of ['Town', 'Street', 'Password', 'Your API name']) expect(page).toContain(`textbox "${name}"`);
  expect(page).toContain('link "Lost password"');
});

test('"No visible change" is said only when nothing changed', async () => {
  const { page } = await open(
    `<iframe src="{other}/first"></iframe>
    <div contenteditable aria-label="Note">Some text</div>
    <button onmouseover="this.className = 'hovered'">Dead</button>
    <button onclick="document.body.style.background = 'pink'">Paint</button>
    <button onclick="frames[0].postMessage('Told', '*')">Tell</button>
    <button onclick="fetch('/slow').then((answer) => answer.text())">Slow</button>`,
    {
      '/first': 'First page <script>onmessage = ({ data }) => document.body.append(data)</script>',
      '/slow': ({ res }) => res.writeHead(200, { 'content-type': 'application/json' }).write('['),
    },
  );
  const click = (name: string) => ok('click', { target: refIn(page, `"${name}"`) });
  expect(await click('Dead')).toBe('Clicked.\nNo visible change.');
  expect(await click('Paint')).toContain('styling');
  expect(await click('Tell')).toContain('Told');
  expect(await click('Slow')).toMatch(/^Clicked\.\n.*browser_wait_for.*$/);
  await click('Note');
  expect(await ok('press_key', { key: 'Control+a' })).toContain('Text is selected: 9 characters.');
  expect(await ok('press_key', { key: 'Control+b' })).toMatch(/formatting changed.*: bold\./);
  expect(await ok('press_key', { key: 'Control+b' })).toMatch(/formatting changed.*: no bold/);
  const { page: fresh } = await open('<iframe src="/menu"></iframe><iframe name="body" src="/first"></iframe>', {
    '/menu': '<a href="/second" target="body">Next</a>',
    '/first': 'First page',
    '/second': 'Second page',
  });
  const loaded = await ok('click', { target: refIn(fresh, '"Next"') });
  expect(loaded).toContain('Second page');
  expect(loaded).not.toContain('No visible change');
});

test("a header's form that gives the same answer again is not folded", async () => {
  const form = '<input aria-label="Password" type="password"><button>Sign in</button> <b>Wrong password</b>';
  const { origin } = await serveSite({
    '/': `<header><a href="/help">Help</a> ${form}</header><main>${RESULTS}</main>`,
  });
  expect(await ok('navigate', { url: origin })).toContain('link "Help"');
  const again = await ok('navigate', { url: origin });
  expect(again).toContain('Wrong password');
  expect(again).not.toContain('link "Help"');
});

test('a new order is told, and a line that only goes is no new order', async () => {
  await open(`<button id="sort" onclick="list.prepend(list.lastElementChild)">Sort</button>
    <button id="drop" onclick="list.children[1].remove()">Drop</button><ul id="list"><li>Pears<li>Figs<li>Limes<li>Apples</ul>`);
  expect(await ok('click', { target: '#sort' })).toMatch(/order changed[\s\S]*Apples[\s\S]*Pears[\s\S]*Limes/);
  expect(await ok('click', { target: '#drop' })).toMatch(/^(?![\s\S]*order changed)[\s\S]*Gone: text "Pears"/);
});

test('a pinned cell that is a copy is given once, and a ticked cell reads as yes', async () => {
  const cell = (column, html, more = '') => `<td role="gridcell" aria-colindex="${column}" ${more}>${html}`;
  const table = (cells) => `<table role="presentation"><tr role="row" aria-rowindex="1">${cells}</table>`;
  const tick = cell(3, '<svg width="9" height="9"></svg>', 'aria-checked="true"');
  const { page } = await open(
    `<div role="grid">${table(cell(2, 'Ann') + tick)}${table(cell(1, 'No. 7') + cell(2, 'Ann'))}</div>`,
  );
  expect(page).toContain('row: No. 7 | Ann | yes\n');
});
