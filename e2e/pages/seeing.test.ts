import { expect, test } from 'vitest';
import { refIn } from '../support/installation.ts';
import { sharedAgent } from '../support/shared-agent.ts';
import { serveSite } from '../support/site.ts';

const { ok, fails, call, open } = sharedAgent();
const range = (count) => Array.from({ length: count }, (_, i) => i + 1);
const LONG = range(60)
  .map(
    (n) =>
      `<h2 id="part${n}">Part ${n}</h2><p>Opening-${n}. ${'Some words of prose. '.repeat(25)}<a href="/x${n}">Link ${n}</a> Closing-${n}.</p>`,
  )
  .join('');

test('text that nobody can see is left out of every read, and awkward but visible text is kept', async () => {
  const hidden = {
    indent: '<p style="text-indent: -9999px; overflow: hidden">X</p>',
    clip: '<p style="position: absolute; clip: rect(0 0 0 0)">X</p>',
    clipPath: '<p style="clip-path: circle(0)">X</p>',
    scale: '<p style="transform: scale(0)">X</p>',
    moved: '<p style="transform: translateX(-3000px)">X</p>',
    filter: '<p style="filter: opacity(0)">X</p>',
    transparent: '<p style="color: transparent">X</p>',
    nearWhite: '<p style="color: oklch(0.99 0 0)">X</p>',
    darkOnDark: '<div style="background: #111"><p style="color: #121212">X</p></div>',
    tiny: '<p style="font-size: 1px">X</p>',
    details: '<details><summary>More</summary>X<p>X</p></details>',
    fixedAway: '<p style="position: fixed; top: 200vh">X</p>',
    farRight: '<p style="position: absolute; left: 9999px">X</p>',
    inButton: '<button>Buy <span style="opacity: 0">X</span><span style="font-size: 0">X</span></button>',
    whiteLink: '<a href="/x" style="color: #fff">X</a>',
    hiddenLink: '<a href="/x" style="opacity: 0">X</a>',
    unslotted: '<div><template shadowrootmode="closed">Host</template>X</div>',
    skipped: '<div style="content-visibility: hidden">X</div>',
    frame: '<iframe style="opacity: 0" srcdoc="X"></iframe>',
  };
  const visible = {
    onPhoto:
      '<div style="position: relative; height: 40px"><canvas style="position: absolute; inset: 0; width: 100%; height: 100%"></canvas><p style="position: relative; color: #fff">X</p></div>',
    gradient: '<p style="background: linear-gradient(red, blue); background-clip: text; color: transparent">X</p>',
    overflowing: '<div style="height: 0; margin-bottom: 30px"><p>X</p></div>',
    escaping: '<div style="height: 0; overflow: hidden"><p style="position: fixed; right: 0; top: 0">X</p></div>',
    reshown: '<div style="visibility: hidden"><p style="visibility: visible">X</p></div>',
    scrolledAway: '<div style="height: 30px; overflow: auto"><p style="margin-top: 300px">X</p></div>',
    contents: '<div style="display: contents">X</div>',
    ariaHidden: '<p aria-hidden="true">X</p>',
    lazy: '<div style="margin-top: 3000px; content-visibility: auto"><p>X</p></div>',
  };
  const mark = (prefix, ways) =>
    Object.entries(ways)
      .map(([way, html]) => html.replace(/\bX\b/g, `${prefix}-${way}`))
      .join('');
  await open(mark('UNSEEN', hidden) + mark('Shown', visible));

  const reads = [
    ...['interactive', 'content', 'full'].map((view) => ok('snapshot', { view })),
    ok('snapshot', { query: 'unseen' }),
    ok('query', { selector: 'p, a, button, div', limit: 200 }),
    ok('find', { regex: 'UNSEEN-\\w+' }),
  ];
  expect((await Promise.all(reads)).join('\n').match(/UNSEEN-\w+/g)).toBeNull();
  expect((await ok('snapshot')).match(/(?<=Shown-)\w+/g)).toEqual(Object.keys(visible));
});

test('controls get names from labels, tooltips, ids and icons, and styled checkboxes can be used', async () => {
  const { page, reports } =
    await open(`<button title="Refresh"><svg width="9" height="9"></svg></button> <button id="closePanelBtn">&nbsp;</button>
    <button><i class="fa fa-trash-o"></i>&nbsp;</button> <button><img alt="Print" width="9" height="9"></button> <button disabled>Pay</button>
    <p><span>Town</span> <input> <label><input type="checkbox" style="display: none" onchange="report('gift', this.checked)"> Gift wrap</label>
    <input id="t" type="checkbox" style="position: absolute; opacity: 0; width: 1px; height: 1px" onchange="report('terms', this.checked)"><label for="t">I accept the <a href="/terms">terms</a></label>`);
  for (const line of [
    'button "Refresh"',
    'button "close panel"',
    'button "trash"',
    'button "Print"',
    'button "Pay" [disabled] [ref=',
    'textbox "Town"',
  ])
    expect(page).toContain(line);
  await ok('fill_form', {
    fields: ['Gift wrap', 'I accept'].map((name) => ({ target: refIn(page, `checkbox "${name}`), value: 'true' })),
  });
  await expect
    .poll(() => reports)
    .toEqual([
      ['gift', true],
      ['terms', true],
    ]);
});

test('an open dialog or overlay comes first', async () => {
  const behind = '<h1>Shop</h1><button>Behind</button>';
  for (const front of [
    '<dialog id="d"><button>Front</button></dialog><script>d.showModal()</script>',
    '<div style="position: fixed; inset: 0; background: #0008"></div><div style="position: fixed; inset: 30%; background: #fff"><button>Front</button></div>',
    '<div style="position: absolute; inset: 0; z-index: 2000"><p style="margin: 40vh 40vw"><button>Front</button></div>',
  ]) {
    expect((await open(behind + front)).page).toMatch(/- (dialog|overlay)[\s\S]*Front[\s\S]*Behind/);
  }
  expect((await open(`<div style="position: fixed; inset: 0">${behind}</div>`)).page).not.toContain('overlay');
});

test('a long page gives an outline and the part in view, and cursors then cover all of it within the budget', async () => {
  const { page } = await open(LONG);
  expect(page).toMatch(/Opening-1\.[\s\S]*Outline[\s\S]*heading "Part 55"/);
  expect(page).not.toContain('Opening-55');
  let [all, part] = [page, page];
  for (let cursor = /cursor=(c\d+)/.exec(part); cursor; cursor = /cursor=(c\d+)/.exec(part)) {
    part = await ok('snapshot', { cursor: cursor[1], maxChars: 5000 });
    expect(part.length).toBeLessThanOrEqual(5000);
    all += part;
  }
  expect(page.length).toBeLessThanOrEqual(12_000);
  expect(all.match(/(?<=Closing-)\d+/g).map(Number)).toEqual(range(60));

  const section = await ok('snapshot', { target: refIn(page, 'Part 55') });
  expect(section).toMatch(/## Part 55\nOpening-55\. .* Link 55 Closing-55\./);
  expect(section).not.toContain('Part 56');
});

test("a URL's fragment and a query each go straight to their part", async () => {
  const { origin } = await serveSite({ '/': LONG });
  const arrival = await ok('navigate', { url: `${origin}/#part40` });
  expect(arrival).toContain('Opening-40');
  expect(arrival).not.toContain('Opening-1.');
  expect(await ok('snapshot', { query: 'link 12' })).toMatch(/Opening-12[\s\S]*link "Link 12" \[ref=/);
  expect(await ok('find', { regex: '/closing-5[78]/i' })).toMatch(/Closing-57[\s\S]*Closing-58/);
});

test('the four views differ in what they keep', async () => {
  await open(
    '<nav><a href="/home">Home</a></nav><main><p>Read <a href="/more">this</a> first.</p><table><tr><th>Week<th>Who<tr><td><td>Ana</table><button>Go</button></main>',
  );
  const view = (name) => ok('snapshot', { view: name });
  expect(await view('balanced')).toMatch(/link "Home"[\s\S]*text: Read[\s\S]*row: Week \| Who\n *- row: \| Ana/);
  expect(await view('interactive')).toContain('button "Go"');
  expect(await view('interactive')).not.toContain('Read');
  expect(await view('content')).toContain('Read this first.');
  expect(await view('content')).not.toContain('Home');
  expect(await view('full')).toMatch(/link "this" \[ref=e\d+\]: \/more/);
});

test("a field's text is exact, and since gives only what changed", async () => {
  const text = `  indented\n\n\ttabbed "quoted"\n${range(900)
    .map((n) => `line ${n}`)
    .join('\n')}`;
  const { page } = await open(
    `<h1>Edit</h1><textarea aria-label="Source">${text}</textarea><button onclick="out.textContent = 'Saved'">Save</button><p id="out">`,
  );
  expect(page).toContain(JSON.stringify(text.slice(0, 40)).slice(0, -1));
  expect(await ok('snapshot', { target: refIn(page, 'Source') })).toContain(`\n${text}\n`);

  expect(await ok('snapshot', { since: true })).toContain('No changes');
  await ok('click', { target: refIn(page, 'Save') });
  const changes = await ok('snapshot', { since: true });
  expect(changes).toContain('Saved');
  expect(changes).not.toContain('Edit');
});

test('frames are read and driven when late, scaled, inside a closed shadow root or written in place', async () => {
  const button = (name) => `<button onclick="report('${name}')">${name}</button>`;
  const { page, reports } = await open(
    `<button onclick="document.body.append(Object.assign(document.createElement('iframe'), { src: '{other}/late' }))">Add</button>
    <iframe src="{other}/scaled" style="transform: scale(0.6); transform-origin: 0 0"></iframe>
    <div><template shadowrootmode="closed"><iframe src="{other}/a"></iframe><iframe src="{other}/b"></iframe></template></div>
    <iframe srcdoc="<button onclick=&quot;parent.report('Inline')&quot;>Inline</button>"></iframe>`,
    {
      '/late': button('Late'),
      '/scaled': `<p style="margin: 90px 0 0 200px">${button('Scaled')}`,
      '/a': button('First'),
      '/b': button('Second'),
    },
  );
  const added = await ok('click', { target: refIn(page, 'Add') });
  for (const name of ['Scaled', 'Second', 'First', 'Inline']) await ok('click', { target: refIn(page, name) });
  await ok('click', { target: refIn(added, 'Late') });
  await expect.poll(() => reports.map(([name]) => name)).toEqual(['Scaled', 'Second', 'First', 'Inline', 'Late']);
  expect(
    await ok('evaluate', {
      function: '(element) => location.pathname + element.textContent',
      target: refIn(page, 'Second'),
    }),
  ).toContain('"/bSecond"');
});

test('query counts every match, bounds its rows, and never gives a password', async () => {
  await open(
    `${range(50)
      .map((n) => `<a href="/n/${n}">Item ${n}</a>`)
      .join(' ')}<input type="password" value="made-up-heron"><input value="plain">`,
  );
  const links = await ok('query', { selector: 'a', attributes: ['href'], limit: 3 });
  expect(links).toContain('50 matches');
  expect(links.match(/href="\/n\/\d+"\] \[ref=/g)).toHaveLength(3);
  const fields = await ok('query', { selector: 'input', attributes: ['value'] });
  expect(fields).toContain('plain');
  expect(fields).not.toContain('heron');
  expect(await ok('query', { selector: 'input[value^="made"]' })).toContain('0 matches');
  expect(await ok('query', { selector: 'input[value^="pla"]' })).toContain('1 match');
});

test('screenshots cover the viewport, an element or the page, and say when they are cut', async () => {
  await open(
    '<body style="margin: 0"><div style="height: 20000px"></div><button style="width: 200px; height: 50px">Low</button>',
  );
  const shoot = async (input) => {
    const { text, images } = await call('take_screenshot', { type: 'png', ...input });
    const png = Buffer.from(images[0].data, 'base64');
    return { text, size: [png.readUInt32BE(16), png.readUInt32BE(20)] };
  };
  expect((await shoot({ target: 'button' })).size).toEqual([200, 50]);
  expect((await shoot({})).text).not.toContain('cut');
  expect(await shoot({ fullPage: true })).toMatchObject({
    text: expect.stringContaining('cut from'),
    size: [expect.any(Number), 8_000],
  });
  // The button's picture has scrolled the page to its end.
  expect((await shoot({ fullPage: true })).text).toMatch(/y=12050\b[\s\S]*For the rest, scroll/);
});

test('collect reads several pages within one budget and leaves no tab behind', async () => {
  const { origin } = await open('<h1>Start</h1>', { '/short': '<h1>Short one</h1>', '/long': LONG });
  const tabs = await ok('tabs', { action: 'list' });
  const text = await ok('collect', { urls: [`${origin}/short`, `${origin}/long`, 'chrome://version'], maxChars: 4000 });
  expect(text).toMatch(/Short one[\s\S]*Opening-1[\s\S]*forbidden_url/);
  expect(text.length).toBeLessThanOrEqual(4000);
  expect(await ok('tabs', { action: 'list' })).toBe(tabs);
  expect(await fails('collect', { urls: range(9).map(() => origin) })).toMatch(/^invalid_arguments/);
});

test('the extension declares nothing that would run in a page that nobody drives', async () => {
  const manifest = (await import('../../apps/extension/dist/manifest.json')).default;
  expect(manifest.permissions).toContain('scripting');
  expect(manifest.permissions).not.toContain('webRequest');
  expect(manifest).not.toHaveProperty('content_scripts');
});

test('documents that are not HTML, and frames that never load, do not stop a read', async () => {
  const typed =
    (type, body, status = 200, headers = {}) =>
    ({ res }) =>
      res.writeHead(status, { 'content-type': type, ...headers }).end(body);
  const { origin, page } = await open(
    '<h1>Host</h1><iframe src="{other}/never"></iframe><iframe loading="lazy" src="/text" style="margin-top: 9000px"></iframe>',
    {
      '/never': () => {},
      '/json': typed('application/json', '{"stock": 42}'),
      '/text': typed('text/plain', 'one\n  two'),
      '/svg': typed('image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Drawn words</text></svg>'),
      '/frames': typed('text/html', '<frameset cols="50%,50%"><frame src="/text"><frame src="/json"></frameset>'),
      '/empty': typed('text/html', '', 204),
      '/private': typed('text/html', 'Who are you?', 401, { 'www-authenticate': 'Basic realm="x"' }),
    },
  );
  expect(page).toContain('Host');
  const visit = (path) => ok('navigate', { url: origin + path });
  expect(await visit('/json')).toContain('stock');
  expect(await visit('/text')).toContain('"one\\n  two"');
  expect(await visit('/svg')).toContain('Drawn words');
  expect(await visit('/frames')).toMatch(/two[\s\S]*stock/);
  expect(await visit('/missing')).toMatch(/HTTP status: 404[\s\S]*Not found/);
  expect(await fails('navigate', { url: `${origin}/empty` })).toMatch(/^navigation_failed/);
  expect((await call('navigate', { url: `${origin}/private` })).text).toMatch(/HTTP authentication/);
});
