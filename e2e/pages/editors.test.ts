import { describe, expect, test } from 'vitest';
import { sessionsInOneBrowser } from '../playwright/support.ts';
import { AWKWARD, EDITORS, editorPages, program, terminalPages, textsSent } from '../support/editors.ts';
import { ALLOW_ALL } from '../support/installation.ts';
import { sharedAgent } from '../support/shared-agent.ts';
import { serveSite } from '../support/site.ts';

const DRIVERS = {
  'the extension': () => {
    const agent = sharedAgent();
    return async () => agent;
  },
  '@sitelore/playwright': () => {
    const { start } = sessionsInOneBrowser();
    return async () => {
      const { ok, fails } = await start({ policy: ALLOW_ALL });
      const named = (how) => (tool, input?) => how(`browser_${tool}`, input);
      return { ok: named(ok), fails: named(fails) };
    };
  },
};

const refOf = (page, name) => new RegExp(`textbox "${name}".*?ref=(e\\d+)`).exec(page)?.[1];

describe.each(Object.keys(DRIVERS))('through %s', (driver) => {
  const connect = DRIVERS[driver]();

  async function open(pages, text) {
    const [{ ok, fails }, site] = await Promise.all([connect(), serveSite(pages)]);
    await ok('navigate', { url: site.origin });
    await ok('wait_for', { text });
    const saved = async () => {
      await ok('click', { target: '#save' });
      await expect.poll(() => site.posts).toHaveLength(1);
      return textsSent(site)[0];
    };
    return { ok, fails, site, saved, page: await ok('snapshot') };
  }

  test.each(EDITORS)('%s is one textbox, read whole and set exactly', async (library) => {
    const doc = program(400);
    const { ok, fails, saved, page } = await open(editorPages(library, doc), 'Ready');
    const target = refOf(page, 'Script');
    expect(page.match(/ref=/g), page).toHaveLength(2);
    expect(page).toMatch(/\[partial\].*host1 up/);
    expect(page).not.toContain('host399');

    const drawn = JSON.parse(/textbox.*?: (".*")/.exec(page)[1]);
    expect(await fails('type', { target, text: drawn.replace('host3 up', 'host3 down') })).toMatch(/would erase/);
    const read = await ok('snapshot', { target, maxChars: 30_000 });
    expect(read).toContain(doc.trim());
    expect(read).not.toContain('not its whole text');

    await ok('type', { target, replace: 'host300 up', text: 'host300 (down' });
    expect(await fails('type', { target, replace: 'host1', text: '' })).toMatch(/^ambiguous_target/);
    await ok('type', { target, text: '\n{ "', slowly: true });
    expect(await saved()).toBe(`${doc.replace('host300 up', 'host300 (down')}\n{ "`);

    await ok('type', { target, text: '' });
    await ok('fill_form', { fields: [{ target, value: AWKWARD }] });
    expect(await saved()).toBe(AWKWARD);
    await ok('click', { target });
    await ok('type', { target: 'textbox "Script"', text: 'go', submit: true });
    expect(await saved()).toBe('go\n');
  });

  test('a terminal gets the typed bytes and no others, and keeps its ref as its screen changes', async () => {
    const { ok, fails, site, page } = await open(terminalPages(), 'Welcome');
    const target = refOf(page, 'Terminal input');
    expect(page.match(/- (textbox|generic)/g), page).toEqual(['- textbox']);
    expect(await ok('type', { target, text: 'make "all"', submit: true })).not.toContain('not checked');
    await ok('wait_for', { text: 'ran 10' });
    expect(await ok('snapshot', { target })).toMatch(/ran 10\n\$/);
    expect(await fails('type', { target, text: 'ls\nrm x' })).toMatch(/line break/);
    expect(await fails('type', { target, replace: 'ran', text: 'x' })).toMatch(/is a terminal/);
    await ok('click', { target });
    await ok('type', { target, text: 'login', slowly: true, submit: true });
    expect(await ok('type', { target, text: 'tulip', submit: true })).toContain('not checked');
    await expect.poll(() => site.posts).toHaveLength(3);
    expect(textsSent(site)).toEqual(['make "all"', 'login', 'tulip']);
  });

  // The rest is decided in the page, alike for every driver.
  if (driver !== '@sitelore/playwright') return;

  test("Vim's keys are never sent a command, by a read or by a write", async () => {
    const doc = 'port = 8080\nhost = a';
    const { ok, fails, saved, page } = await open(editorPages('CodeMirror 5', doc, "keyMap: 'vim'"), 'Ready');
    const target = refOf(page, 'Script');
    expect(await ok('snapshot', { target })).toContain(doc);
    expect(await fails('type', { target, text: 'dd', slowly: true })).toMatch(/^not_editable.*press i/s);
    expect(await saved()).toBe(doc);
    await ok('click', { target });
    await ok('press_key', { key: 'i' });
    await ok('type', { target, replace: '8080', text: '80' });
    expect(await saved()).toBe('port = 80\nhost = a');
  });

  test('an editor whose lines slide in a tall box is partial, and is read whole', async () => {
    const doc = program(200);
    const { ok, saved, page } = await open(editorPages('CodeMirror 5', doc, "inputStyle: 'contenteditable'"), 'Ready');
    const target = /\[partial\] \[ref=(e\d+)/.exec(page)[1];
    expect(await ok('snapshot', { target, maxChars: 30_000 })).toContain(doc.trim());
    await ok('type', { target, replace: 'host150 up', text: 'gone' });
    expect(await saved()).toBe(doc.replace('host150 up', 'gone'));
    await ok('type', { target, text: '\tshort' });
  });

  test('rich text keeps its paragraphs, formatting and mentions, and shows nothing hidden', async () => {
    const { ok, fails, saved, page } = await open({ '/': RICH, '/save': 'Saved' }, 'Hello');
    expect(page).toContain('"Hello bold world\\nPay 10\\n20 days"');
    expect(page).toMatch(/"Mention".*: Hi @Ana\n.*"Code".*: let a\n/);
    await ok('type', { target: '#rich', replace: 'world', text: 'earth' });
    await ok('type', { target: '#rich', text: ' more', slowly: true });
    expect(await saved()).toBe('<div>Hello <b>bold</b> earth</div><div>Pay 10</div><div>20 days more</div>');
    expect(await fails('type', { target: '#stuck', replace: 'two', text: 'x' })).toMatch(/nothing was typed/);
  });

  test('what may be a terminal is sent no key by a read', async () => {
    const { ok, saved } = await open({ '/': UNMARKED, '/save': 'Saved' }, 'Ready');
    expect(await ok('snapshot', { target: 'textbox "Keys"' })).toContain('Ready');
    await ok('click', { target: 'textbox "Keys"' });
    await ok('press_key', { key: 'q' });
    expect(await saved()).toBe('q');
  });

  test('an editor that does not take the text is not called done', async () => {
    const pages = editorPages('CodeMirror 5', 'kept');
    pages['/'] +=
      `<script>editor.on('beforeChange', (_, change) => change.text[0] === 'no' && change.cancel())</script>`;
    const { ok, fails } = await open(pages, 'Ready');
    expect(await fails('type', { target: '.CodeMirror', text: 'no' })).toMatch(/^value_rejected.*kept/s);
    await ok('type', { target: '.CodeMirror', text: 'yes' });
  });

  test('a paste that an editor finishes later is not cut off by the check, whatever its name says of the caret', async () => {
    const pages = editorPages('CodeMirror 5', 'old');
    pages['/'] += `<script>
      editor.on('paste', async (_, event) => {
        event.preventDefault();
        const text = await navigator.clipboard.readText(), timer = setTimeout(() => editor.replaceSelection(text), 200);
        editor.on('cursorActivity', () => clearTimeout(timer));
      });
      editor.on('cursorActivity', () => editor.setOption('screenReaderLabel', 'Cursor at row ' + editor.getCursor().line));
    </script>`;
    const { ok, saved, page } = await open(pages, 'Ready');
    const target = refOf(page, 'Script');
    await ok('click', { target });
    expect(await ok('type', { target, text: 'one\ntwo' })).not.toContain('clipboard');
    await ok('type', { target, replace: 'two', text: 'three' });
    expect(await saved()).toBe('one\nthree');
  });

  test("an editor that copies only its caret's line is not taken to have given its whole text", async () => {
    const copies = `<script>$('editor').oncopy = (event) => event.clipboardData.setData('text/plain', lines[0])</script>`;
    const { ok } = await open({ '/': WINDOWED + copies }, 'host1 up');
    expect(await ok('snapshot', { target: '#editor' })).toMatch(/host20 up.*not its whole text/s);
  });

  test('a hidden textarea is no editor by itself, and a real one shows nothing of its own value', async () => {
    const hidden = (name) => `<textarea aria-label="${name}" style="position: absolute; opacity: 0">unseen</textarea>`;
    const { page } = await open(
      {
        '/': `<div style="position: relative">${hidden('Trap')}<p>Ready <input></p></div>
          <div style="position: relative; cursor: text; height: 90px">${hidden('Real')}
            <div>drawn</div><div style="opacity: 0">unseen</div></div>`,
      },
      'Ready',
    );
    expect(page).toMatch(/textbox "Real".*: drawn/);
    expect(page).not.toMatch(/Trap|unseen/);
  });

  test('an editor that draws some lines and hands over none says so, and is not erased', async () => {
    const { ok, fails, saved } = await open({ '/': WINDOWED, '/save': 'Saved' }, 'host1 up');
    const read = await ok('snapshot', { target: '#editor' });
    expect(read).toContain('not its whole text');
    const text = read.match(/host\d+ up/g).join('\n');
    expect(await fails('type', { target: '#editor', text: text.replace('3 up', '3 down') })).toMatch(/would erase/);
    expect((await saved()).split('\n')).toHaveLength(400);
    await ok('type', { target: '#editor', text: 'none' });
    expect(await saved()).toBe('none');
  });
});

const WINDOWED = `<div id="view" style="height: 300px; overflow: auto">
  <div id="editor" contenteditable role="textbox" aria-label="Host list" style="line-height: 20px"></div></div>
<button id="save" onclick="fetch('/save', { method: 'POST', body: JSON.stringify({ text: lines.join('\\n') }) })">Save</button>
<script>
  let lines = Array.from({ length: 400 }, (_, n) => 'host' + n + ' up');
  const gap = (count) => (count > 0 ? '<div contenteditable="false" style="height:' + count * 20 + 'px"></div>' : '');
  function draw() {
    const from = Math.floor($('view').scrollTop / 20), shown = lines.slice(from, from + 30);
    $('editor').innerHTML = gap(from) + shown.map((line) => '<div>' + line + '</div>').join('') + gap(lines.length - from - 30);
  }
  $('view').onscroll = draw;
  $('editor').onbeforeinput = (event) => {
    event.preventDefault();
    lines = (event.data ?? '').split('\\n');
    draw();
  };
  draw();
</script>`;

const save = (text) =>
  `<button id="save" onclick="fetch('/save', { method: 'POST', body: JSON.stringify({ text: ${text} }) })">Save</button>`;
const host = (id, name, html) =>
  `<div id="${id}" aria-label="${name}" contenteditable spellcheck="false" style="white-space: pre-wrap">${html}</div>`;

/** The first editor types at a selection of its own, and is deaf to the page's while it takes the focus. */
const RICH = `${host('rich', 'Rich', '<div><div>Hello <b>bold</b> world</div><div>Pay 10</div><div>20 days</div></div>')}
${host('mention', 'Mention', '<div>Hi <span contenteditable="false">@Ana</span><span hidden>HIDDEN</span></div>')}
${host('code', 'Code', '<div>let a<span hidden>HIDDEN</span></div>')}
${host('stuck', 'Stuck', '<p>one two</p>')}
${save("$('rich').firstChild.innerHTML")}
<script>
  let own = new Range(), isDeaf = false;
  own.setStart($('rich').querySelector('div div div').firstChild, 0);
  $('rich').onfocus = () => {
    isDeaf = true;
    requestAnimationFrame(() => {
      getSelection().collapse(own.startContainer, own.startOffset);
      isDeaf = false;
    });
  };
  document.onselectionchange = () => {
    if (document.activeElement === $('stuck')) setTimeout(() => getSelection().isCollapsed || getSelection().collapseToStart());
    if (document.activeElement === $('rich') && !isDeaf) own = getSelection().getRangeAt(0).cloneRange();
  };
  $('rich').oninput = document.onselectionchange;
  $('rich').onbeforeinput = () =>
    getSelection().setBaseAndExtent(own.startContainer, own.startOffset, own.endContainer, own.endOffset);
</script>`;

const UNMARKED = `<div style="position: relative; cursor: text; height: 90px" onclick="$('keys').focus()">
  <textarea id="keys" aria-label="Keys" style="position: absolute; opacity: 0"></textarea><div>Ready</div></div>
${save('heard')}
<script>
  let heard = '';
  $('keys').onkeydown = (event) => ((heard += event.key), false);
</script>`;
