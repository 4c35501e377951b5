import { expect, test } from 'vitest';
import { refIn } from '../support/installation.ts';
import { sharedAgent } from '../support/shared-agent.ts';

const { ok, fails, open } = sharedAgent();
const change = (code) => ok('evaluate', { function: `() => { ${code} }` });

const LISTS = {
  'a table': (rows) =>
    `<table>${rows((name) => `<tr class="r"><td>Member<td class="n">${name}<td><button>Delete</button>`)}</table>`,
  'plain boxes': (rows) =>
    rows(
      (name) =>
        `<div class="r"><div><b class="n">${name}</b></div><div><span><button>Delete</button></span></div></div>`,
    ),
  'rows with a menu of actions': (rows) =>
    `<ul>${rows((name) => `<li class="r"><a class="n" href="#">${name}</a><ul><li><button>Delete</button><li><button>Edit</button></ul>`)}</ul>`,
};
const list = (layout) => `<div id="list">${LISTS[layout]((row) => ['Ansel', 'Bruna', 'Cyril'].map(row).join(''))}</div>
  <script>list.onclick = ({ target }) => report('deleted', target.closest('.r').querySelector('.n').textContent);
  const rename = (...names) => list.querySelectorAll('.n').forEach((cell, i) => (cell.textContent = names[i]));</script>`;

test.each(Object.keys(LISTS))('in %s, a ref follows its row and never passes to another', async (layout) => {
  const { page, reports } = await open(list(layout));
  const bruna = { target: refIn(page, 'button "Delete"', 'Bruna') };
  await change('list.innerHTML = list.innerHTML');
  await ok('click', bruna);
  await change('rename("Bruna", "Cyril", "Dara")');
  await ok('click', bruna);
  await change('rename("Dara", "Emeka", "Farah")');
  expect(await fails('click', bruna)).toMatch(/^stale_ref: "Delete" \(e\d+\)/);
  await ok('snapshot');
  await fails('click', bruna);
  expect(reports).toEqual([
    ['deleted', 'Bruna'],
    ['deleted', 'Bruna'],
  ]);
});

test('a pane that shows another record voids the refs of its buttons', async () => {
  for (const pane of [
    '<section><h2 id="who">Invoice 12</h2><p>Due</p><div>BUTTON</div></section>',
    '<div class="card"><span id="who">Ansel</span> BUTTON</div>',
    '<dialog open><p id="who">Remove Ansel?</p>BUTTON</dialog>',
  ]) {
    const { page, reports } = await open(
      pane.replace('BUTTON', '<button onclick="report(who.textContent)">Delete</button>'),
    );
    await ok('click', { target: refIn(page, 'Delete') });
    await change('who.textContent = who.textContent.replace("12", "13").replace("Ansel", "Bruna")');
    expect(await fails('click', { target: refIn(page, 'Delete') })).toMatch(/^stale_ref/);
    expect(reports).toHaveLength(1);
  }
});

test('a re-rendered twin, or the same menu opened again, is not taken for the original', async () => {
  const html =
    '<button onclick="report(1)">Remove</button><button onclick="report(2)">Remove</button><div role="menu"><div role="menuitem" onclick="report(3)">Archive</div></div><button onclick="report(4)">Save</button>';
  const { page, reports } = await open(`<div id="app">${html}</div>`);
  await change('app.innerHTML = app.innerHTML; app.firstChild.remove()');
  for (const name of ['Remove', 'Archive'])
    expect(await fails('click', { target: refIn(page, name) })).toMatch(/^stale_ref/);
  await ok('click', { target: refIn(page, 'Save') });
  await expect.poll(() => reports).toEqual([[4, true]]);
});

test('a ref lasts through clocks, counters, hover labels and typing in its row', async () => {
  const { page } = await open(`<style>a span { display: none } a:hover span { display: inline }</style>
    <button onclick="this.textContent = 'Liked ' + ++this.value" value="0">Liked 0</button> <a href="#e" title="Edit [e]">&#9998;<span>Edit</span></a>
    <table><tr><td>Nails<td id="age">1 s ago<td><input aria-label="Count" value="1" oninput="sum.textContent = this.value * 3"><td id="sum">3<td><button>Update</button></table>
    <script>let n = 1; setInterval(() => (age.textContent = ++n + ' s ago'), 50)</script>`);
  for (const count of [1, 2]) expect(await ok('click', { target: refIn(page, 'Liked') })).toContain(`Liked ${count}`);
  await ok('click', { target: refIn(page, 'link') });
  await ok('type', { target: refIn(page, 'Count'), text: '4' });
  await ok('click', { target: refIn(page, 'Update') });
});

test('a ref means nothing on a new page or in another tab', async () => {
  const { page, origin, reports } = await open('<button onclick="report(\'sent\')">Send</button>');
  const send = { target: refIn(page, 'Send') };
  await ok('tabs', { action: 'new', url: origin });
  expect(await fails('click', send)).toMatch(/^stale_ref: .*another tab/);
  await ok('tabs', { action: 'close' });
  await ok('click', send);
  await ok('navigate', { url: `${origin}/?again` });
  expect(await fails('click', send)).toMatch(/^stale_ref/);
  expect(reports).toEqual([['sent', true]]);
});

test('a selector must match one element; several are listed with their rows', async () => {
  const { reports } = await open(list('a table'));
  for (const target of ['button', 'text=Delete', 'button "Delete"']) {
    expect(await fails('click', { target })).toMatch(
      /^ambiguous_target: 3 elements[\s\S]*in "Member Bruna Delete"\] \[ref=/,
    );
  }
  expect(await fails('click', { target: 'text=Del' })).toMatch(/^not_found/);
  await ok('click', { target: 'tr:last-child button' });
  await expect.poll(() => reports).toEqual([['deleted', 'Cyril']]);
});

test('input is withheld when the page swaps or covers the target as the pointer arrives', async () => {
  const { page, reports } =
    await open(`<p><button id="a" onmouseenter="this.textContent = 'Delete all'" onclick="report('swapped')">Preview</button>
    <p style="position: relative"><button onmouseenter="trap.hidden = false" onclick="report('meant')">Read</button>
    <button id="trap" hidden style="position: absolute; inset: 0" onclick="report('trap')">Buy</button>
    <p><button onclick="report('honest')">Honest</button>`);
  expect(await fails('click', { target: refIn(page, 'Preview') })).toMatch(/^stale_ref/);
  expect(await fails('click', { target: refIn(page, 'Read') })).toMatch(/^covered: .*"Buy"/);
  await ok('click', { target: refIn(page, 'Honest') });
  await expect.poll(() => reports).toEqual([['honest', true]]);
});

test('a click on a card misses the button in its middle, and text never goes where the page moved the focus', async () => {
  const { page, reports } =
    await open(`<div style="cursor: pointer; display: grid; place-items: center; height: 120px" onclick="report(event.target.localName)">
    <span style="position: absolute; left: 9px">Card</span><button>Delete</button></div>
    <input aria-label="Name" onfocus="other.focus()"><input id="other" aria-label="Other" oninput="report('typed')">`);
  await ok('click', { target: refIn(page, 'generic') });
  expect(await fails('type', { target: refIn(page, 'Name'), text: 'Ada' })).toMatch(/^not_landed/);
  expect(reports).toEqual([['div', true]]);
});
