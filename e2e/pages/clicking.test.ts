import { expect, test } from 'vitest';
import { refIn } from '../support/installation.ts';
import { sharedAgent } from '../support/shared-agent.ts';

const { ok, fails, call, open } = sharedAgent();

const ROW = 'display: flex; justify-content: center; width: 400px; padding: 12px; border: 1px solid';
const STOP = `event.stopPropagation(); report('inner')`;
const DOT = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'/>`;

test.each([
  ['a named option', 'role="option" aria-label="Spring letter"', `<button onclick="${STOP}">Shred</button>`],
  ['a card with no text', '', `<button aria-label="Shred" onclick="${STOP}"><img src="${DOT}"></button>`],
  ['a row whose only text is the button', '', `<button onclick="${STOP}">Shred</button>`],
  [
    'a card with a large part that listens',
    '',
    `<div style="width: 330px; height: 90px" onclick="${STOP}">Zoom</div> Lamp`,
  ],
  [
    'a row with a label',
    '',
    `A <label for="star">Starred</label> <input type="checkbox" id="star" hidden onclick="${STOP}">`,
  ],
])('a click on %s does not press what is at its centre', async (_, attributes, inside) => {
  const site = await open(
    `<div id="row" ${attributes} style="${ROW}" onclick="event.target === this && report('row')">${inside}</div>`,
  );
  await ok('click', { target: '#row' });
  await ok('click', { target: '#row > :first-child' });
  await expect
    .poll(() => site.reports)
    .toEqual([
      ['row', true],
      ['inner', true],
    ]);
});

test('a row that another control fills is refused, but a menu item is its link', async () => {
  const site = await open(
    `<div id="row" role="option" aria-label="Spring letter" style="display: grid" onclick="report('row')"><button onclick="${STOP}">Shred</button></div>
    <ul role="menu"><li role="menuitem" style="${ROW}"><a href="#" onclick="report('export')">Export</a></ul>`,
  );
  expect(await fails('click', { target: '#row' })).toMatch(/^covered: .*"Shred"/);
  await ok('click', { target: 'li' });
  await expect.poll(() => site.reports).toEqual([['export', true]]);
});

const picture =
  (delay) =>
  ({ res }) =>
    setTimeout(
      () =>
        res
          .writeHead(200, { 'content-type': 'image/svg+xml' })
          .end('<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><circle cx="12" cy="12" r="10"/></svg>'),
      delay,
    );

test('a click reaches an icon that collapses while its hover picture loads', async () => {
  const site = await open(
    `<style>#pin { content: url(/rest.svg); cursor: pointer } #pin:hover { content: url(/lit.svg) }</style>
    <p>Harvest notes <span id="pin" title="Pin" onclick="report('pinned')"></span></p>`,
    { '/rest.svg': picture(0), '/lit.svg': picture(400) },
  );
  await ok('click', { target: '#pin' });
  await expect.poll(() => site.reports).toEqual([['pinned', true]]);
});

test('a click whose target is pushed away by the press is not called done; one that the press removes is', async () => {
  const site = await open(
    `<p id="hint" hidden style="height: 90px">Required</p>
    <div id="next" onmousedown="hint.hidden = false" onclick="report('next')">Next</div>
    <div id="choice" onmousedown="this.hidden = true; report('chosen')">Oslo</div>`,
  );
  expect(await fails('click', { target: '#next' })).toMatch(/^not_landed: .*moved/);
  await ok('click', { target: '#next' });
  await ok('click', { target: '#choice' });
  await expect.poll(() => site.reports.map(([name]) => name)).toEqual(['next', 'chosen']);
});

const FILL = 'style="display: block; width: 100%; padding: 0"';
const HIT = `onclick="report('hit')"`;

test.each([
  ['a labelled tab', `<div id="it" role="tab" aria-label="Billing tab"><a href="#" ${FILL} ${HIT}>Billing</a></div>`],
  ['a labelled cell', `<div id="it" role="gridcell" aria-label="Quantity"><input ${FILL} ${HIT}></div>`],
  [
    'a row whose button shows on hover',
    `<style>#it:not(:hover) button { visibility: hidden }</style>
    <div id="it" style="${ROW}" ${HIT}>Kim <button onclick="${STOP}">Archive</button> May</div>`,
  ],
  [
    'a row whose parts share one handler',
    `<p onclick="report(event.target.id ? 'hit' : 'inner')"><span id="it" style="${ROW}">Milk <b>Remove</b> 2 l</span></p>`,
  ],
])('a click on %s does what a person means by it', async (_, html) => {
  const site = await open(html);
  await ok('click', { target: '#it' });
  await expect.poll(() => site.reports).toEqual([['hit', true]]);
});

test('a choice that is made on the press is made once, in a popover or a shadow root too', async () => {
  const site = await open(
    `<div popover="manual" id="list"><div role="option" onpointerdown="report('Lyon'); list.hidePopover()">Lyon</div></div>
    <div><template shadowrootmode="open">
      <div role="option" onmousedown="report('Porto'); this.hidden = true">Porto</div>
      <div role="option" style="width: 60px" onmousedown="report('Graz'); this.style.marginLeft = this.offsetLeft + 99 + 'px'">Graz</div>
    </template></div><script>list.showPopover()</script>`,
  );
  await ok('click', { target: refIn(site.page, '"Lyon"') });
  await ok('click', { target: refIn(site.page, '"Porto"') });
  expect(await fails('click', { target: refIn(site.page, '"Graz"') })).toMatch(/^not_landed: .*moved/);
  await expect.poll(() => site.reports.map(([name]) => name)).toEqual(['Lyon', 'Porto', 'Graz']);
});

test('a click on an icon that shrinks from under the pointer is called done only when it arrived', {
  timeout: 90_000,
}, async () => {
  const site = await open(
    `<style>#flag { display: inline-block; width: 30px; height: 30px; background: red } #flag:hover { width: 4px }</style>
    <span id="flag" title="Flag" onclick="report('flag')"></span><p><button onclick="report('end')">End</button>`,
  );
  const done: string[] = [];
  for (let round = 0; round < 4; round++) {
    if (!(await call('click', { target: '#flag' })).isError) done.push('flag');
    if (round % 2) await ok('navigate', { url: site.origin });
  }
  await ok('click', { target: 'button' });
  await expect.poll(() => site.reports.map(([name]) => name)).toEqual([...done, 'end']);
});

test('an icon whose label slides out while the pointer is elsewhere in its menu keeps its ref', async () => {
  const site = await open(
    `<style>span { display: none } ul:hover span { display: inline }</style><ul>${['Edit', 'Print']
      .map(
        (name) =>
          `<li><button title="${name} [key]" onclick="report('${name}')"><span>${name}</span><img src="${DOT}"></button>`,
      )
      .join('')}</ul>`,
  );
  await ok('hover', { target: refIn(site.page, '"Print') });
  await ok('click', { target: refIn(site.page, '"Edit') });
  await expect.poll(() => site.reports.map(([name]) => name)).toEqual(['Edit']);
});

test.each(['ResizeObserver', 'IntersectionObserver'])(
  "a click's result has what the page draws once its %s has been told",
  async (observer) => {
    await open(`<button onclick="panel.hidden = false; panel.append('Loading')">Orders</button><p id="panel" hidden></p>
      <script>new ${observer}(() => panel.hidden || (panel.textContent = 'Three orders')).observe(panel)</script>`);
    expect(await ok('click', { target: 'button' })).toContain('Three orders');
  },
);

test('what changed before a click is not put down to it', async () => {
  const { reports } =
    await open(`<button id="idle">Idle</button><button id="add" onclick="news.append(' Added')">Add</button><p id="news"></p>
    <script>onmessage = () => { news.append('Earlier'); report('changed') }</script>`);
  await ok('evaluate', { function: '() => void setTimeout(postMessage, 500, 1)' });
  await expect.poll(() => reports).toHaveLength(1);
  expect(await ok('click', { target: '#idle' })).not.toContain('Earlier');
  expect(await ok('click', { target: '#add' })).toContain('Earlier Added');
});
