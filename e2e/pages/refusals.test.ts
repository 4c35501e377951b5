// An action leaves nothing behind that was not asked for, and is not called done when it did nothing.
import { expect, test } from 'vitest';
import { sessionsInOneBrowser } from '../playwright/support.ts';
import { serveSite } from '../support/site.ts';

const { start } = sessionsInOneBrowser();

async function open(page) {
  const policy = { allow: ['form_submit'] };
  const [site, agent] = await Promise.all([serveSite({ '/': page, '/inbox': '' }), start({ policy, learn: false })]);
  await agent.ok('browser_navigate', { url: site.origin });
  return { site, ...agent };
}

/** Options show once something is typed, and what is left in the field becomes a tag. `onClose` runs as it is left. */
const tagBox = (onClose = '') => `<select id="list" multiple hidden></select>
  <div><div><span id="tags"></span><input id="box" role="combobox" aria-label="Tags" aria-controls="menu"></div>
    <div id="menu" role="listbox" onmousedown="return false"></div></div>
  <button onclick="report('tags', $('tags').textContent)">Save</button>
  <script>
    function add(name) {
      $('list').add(new Option(name, name, true, true));
      $('tags').append(name + ';');
    }
    $('box').oninput = () => {
      const names = ['Ann', 'Bob'].filter((name) => name.startsWith($('box').value));
      $('menu').innerHTML = names.map((name) => '<p role="option">' + name).join('');
      $('box').ariaExpanded = true;
    };
    $('menu').onclick = ({ target }) => add(target.textContent);
    $('box').onblur = () => {
      if ($('box').value) add($('box').value);
      $('box').value = $('menu').innerHTML = '';
      $('box').ariaExpanded = false;
      ${onClose}
    };
  </script>`;

test('what was typed to search a dropdown does not become a tag', async () => {
  const { site, ok, fails } = await open(tagBox());
  expect(await ok('browser_select_option', { target: '#box', values: ['Ann', 'Bob'] })).toContain('Ann | Bob');
  expect(await fails('browser_select_option', { target: '#box', values: ['Carl'] })).toMatch(/^not_found/);
  await ok('browser_click', { target: 'button "Save"' });
  await expect.poll(() => site.reports).toEqual([['tags', 'Ann;Bob;']]);
});

test('a list that keeps only the last of several choices is an error', async () => {
  const { fails } = await open(tagBox('if (list.length > 1) list.remove(0)'));
  const refusal = await fails('browser_select_option', { target: '#box', values: ['Ann', 'Bob'] });
  expect(refusal).toMatch(/^value_rejected.*fewer.*Now chosen: Bob/s);
});

test('a tag that the page adds as the list closes is an error', async () => {
  const { fails } = await open(tagBox('add("Zed")'));
  expect(await fails('browser_select_option', { target: '#box', values: ['Ann'] })).toMatch(/^value_rej.*Ann \| Zed/s);
});

test('a box that hides its field behind its choice is listed, and can be chosen in again', async () => {
  const { ok } = await open(`<div onclick="$('box').focus()"><span id="choice">Ann</span>
      <input id="box" role="combobox" aria-label="Owner" aria-controls="menu" style="opacity: 0; position: absolute; left: -9999px"
        onfocus="this.style = ''; $('menu').hidden = false"></div>
    <div id="menu" role="listbox" hidden onclick="$('choice').textContent = 'Bob'; $('box').value = ''; this.hidden = true"><p role="option">Bob</div>
    <div style="opacity: 0">Eve <input role="combobox" aria-label="Unseen" style="opacity: 0"></div>`);
  const snapshot = await ok('browser_snapshot');
  expect(snapshot).toContain('combobox "Owner"');
  expect(snapshot).not.toContain('Unseen');
  expect(await ok('browser_select_option', { target: 'combobox "Owner"', values: ['Bob'] })).toContain('Bob');
});

test('a slider that cannot reach a value is left where it was', async () => {
  const { ok, fails } = await open(`<div id="size" role="slider" tabindex="0" aria-label="Size"
    aria-valuemin="0" aria-valuemax="500" aria-valuenow="20" style="height: 20px"
    onkeydown="this.ariaValueNow = Math.max(0, Math.min(500, +this.ariaValueNow + (event.key === 'ArrowRight' ? 100 : -100)))"></div>`);
  const refusalOf = (value) => fails('browser_fill_form', { fields: [{ target: '#size', value }] });
  expect(await refusalOf('333')).toMatch(/^value_rejected: .*stopped at 420.*put back at 20\./);
  expect(await refusalOf('900')).toContain('still at 20');
  expect(await ok('browser_snapshot')).toMatch(/slider "Size".*: 20/);
});

test('a drop that only the window catches is done only if something comes of it', async () => {
  const { ok, fails } = await open(`<p id="plain">Inbox</p><p id="veil" hidden>Drop here</p>
    <script>
      ondragover = () => ($('veil').hidden = false);
      ondrop = (event) => {
        event.preventDefault();
        $('veil').hidden = true;
        const text = event.dataTransfer.getData('text/plain');
        if (text === 'show') $('plain').append(' has a note');
        if (text === 'send') fetch('/inbox');
      };
    </script>`);
  const dropOf = (text) => ({ target: '#plain', data: { 'text/plain': text } });
  expect(await fails('browser_drop', dropOf('nothing'))).toMatch(/^value_rejected: .*page as a whole/);
  expect(await ok('browser_drop', dropOf('show'))).toContain('has a note');
  expect(await ok('browser_drop', dropOf('send'))).toContain('Dropped.');
});
