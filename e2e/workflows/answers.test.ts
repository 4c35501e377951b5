import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALLOW_ALL } from '../support/installation.js';
import { agent, bodies, click, form, learn, post, run, sitelore, stop, type } from './small-pages.js';

const NAME = '<label>Name <input name=name id=n></label>';
const saveName = () => type('input', 'Milk').then(() => click('button'));

test('a refusal is read in the frame that took the form', async () => {
  const pages = {
    '/': '<h1>Contacts</h1><iframe src=/form width=600 height=300></iframe>',
    '/form': form(NAME),
    '/save': ({ body, send }) =>
      send(body.includes('Bad') ? `<p class=error>That name is taken</p>${form(NAME)}` : 'Saved'),
  };
  await learn('framed', pages, saveName);
  await run('framed', { name: 'Eggs' });
  expect(await stop('framed', { name: 'Bad' })).toMatch(/The site says: That name is taken/);
});

test('a dialog that stays open, where it closed in the recording, is not "done"', async () => {
  const pages = {
    '/': `<dialog id=d><select id=n aria-label=Name><option>None<option>Milk<option>Eggs<option>Odd</select>
      <button onclick="${post('/save', '{ name: n.value }')}.then(() => n.value === 'Odd' || d.close())">Save</button></dialog>
      <script>d.showModal()</script>`,
  };
  const job = () =>
    agent.ok('browser_select_option', { target: 'select', values: ['Milk'] }).then(() => click('button'));
  await learn('dialog', pages, job, { name: 'Milk' });
  await run('dialog', { name: 'Eggs' });
  expect(await stop('dialog', { name: 'Odd' })).toMatch(/\(unconfirmed\).*dialog is still open/);
});

test('a form is not sent once a later field has undone a choice', async () => {
  const pages = {
    '/': form(`<select name=size id=s aria-label=Size><option>Small<option>Large</select>
      <select name=make aria-label=Make onchange="if (value === 'Odd') s.selectedIndex = 0"><option>Usual<option>Fine<option>Odd</select>`),
  };
  const job = () => agent.ok('browser_select_option', { target: '#s', values: ['Large'] }).then(() => click('button'));
  const site = await learn('order', pages, job, { size: 'Large' });
  await run('order', { size: 'large', make: 'Fine' });
  expect(await stop('order', { size: 'Large', make: 'Odd' })).toContain('undone what step 2 chose');
  expect(bodies(site)).toEqual(['/save size=Large&make=Fine']);
});

test('a run is called verified only if its write held every value, and a field that saves by itself stops it', async () => {
  const pages = {
    '/': `<form onsubmit="${post('/save', '{ name: n.value, ...(n.value.length > 4 && { alarm: a.value }) }')}; return false">${NAME}
      <select name=alarm id=a aria-label=Alarm><option>None<option>Daily</select>
      <label><input type=checkbox name=hidden onchange="${post('/hide', '{}')}"> Hidden</label><button>Save</button></form>`,
  };
  const site = await learn('task', pages, () => type('#n', 'Milk').then(() => click('button')));
  expect(await run('task', { name: 'Sweep', alarm: 'Daily' })).toContain('Verified');
  const lost = await run('task', { name: 'Mop', alarm: 'Daily' });
  expect([lost.includes('Verified'), lost]).toEqual([false, expect.stringMatching(/not seen.*"Daily"/s)]);
  expect(await stop('task', { name: 'Dust', hidden: 'yes' })).toContain('(wrong_write)');
  expect(bodies(site)).toEqual(['/save {"name":"Sweep","alarm":"Daily"}', '/save {"name":"Mop"}']);
});

test('a draft that is saved just before its form need not come, and an edit that comes back was refused', async () => {
  const editor = (text, script = '') => form(`<textarea name=text id=t aria-label=Text ${script}>${text}</textarea>`);
  const pages = {
    '/': editor('Hours\nOpen: never', `onblur="${post('/draft', '{ text: t.value }')}"`),
    '/draft': 'ok',
    '/save': ({ body, res, send }) =>
      body.includes('spam') ? send(editor('Hours\nOpen: spam')) : res.writeHead(302, { location: '/page' }).end(),
    '/page': '<h1>Hours</h1>',
  };
  const job = () => type('textarea', 'daily', { replace: 'never' }).then(() => click('button'));
  const site = await learn('hours', pages, job, { when: 'daily' });
  pages['/'] = editor('Hours\nOpen: never');
  await run('hours', { when: 'weekly' });
  expect(bodies(site)).toEqual(['/save text=Hours\r\nOpen:+weekly']);
  expect(await stop('hours', { when: 'spam' })).toContain('(refused)');
});

test('an upload leads to the page of its own file, whose link is no complaint', async () => {
  const pages = {
    '/': form('<label>File <input type=file name=file></label>').replace('<form', '<form enctype=multipart/form-data'),
    '/save': ({ body, res }) =>
      res.writeHead(302, { location: `/file?title=File:${/filename="(.*)"/.exec(body)[1]}` }).end(),
    '/file': ({ req, send }) => send(`<span class=dangerous><a href=/raw>${req.url.split(':')[1]}</a></span>`),
  };
  const folder = mkdtempSync(join(sitelore.dir, 'uploads-'));
  const [prices, rota] = ['prices.txt', 'rota.txt'].map((name) => join(folder, name));
  for (const path of [prices, rota]) writeFileSync(path, 'text');
  sitelore.write('policy.json', { ...ALLOW_ALL, upload: { directories: [folder] } });
  const job = async () => {
    await click('input');
    await agent.ok('browser_file_upload', { paths: [prices] });
    await click('button');
  };
  await learn('upload', pages, job, { file: prices });
  expect(await run('upload', { file: rota })).toContain('File:rota.txt');
});

test('a list that adds a field and goes back to its prompt is a step, and a bare "next page" link is followed', async () => {
  const links = (...names) => names.map((name) => `<a href="/edit?who=${name}">${name}</a>`).join(' ');
  const pages = {
    '/': ({ req, send }) =>
      send(req.url.includes('from') ? links('Zed') : `${links('Ada', 'Bob')} (<a href="/?from=C">next page</a>)`),
    '/edit':
      form(`<select aria-label=Add onchange="p.hidden = false; this.value = ''"><option value="">Add a field…<option>Phone</select>
      <label hidden id=p>Phone <input name=phone></label>`),
  };
  const job = async () => {
    await click('link "Bob"');
    await agent.ok('browser_select_option', { target: 'select', values: ['Phone'] });
    await type('input', '555 0101');
    await click('button');
  };
  const site = await learn('phone', pages, job, { who: 'Bob', phone: '555 0101' });
  await run('phone', { who: 'Zed', phone: '555 0199' });
  expect(bodies(site)).toEqual(['/save phone=555+0199']);
});

test.each(['error', 'warning'])('a duplicate is refused by its %s, though the page shows its name', async (tone) => {
  const show = `n.value === 'Tea leaves' ? (m.innerHTML = '<p class=${tone}>It is there already</p>') : (l.append(' ' + n.value), n.value = '')`;
  const pages = {
    '/': `<p id=l>Tea leaves</p><div id=m></div>${NAME}<button onclick="${post('/save', '{ name: n.value }')}.then(() => ${show})">Add</button>`,
  };
  await learn(`twice-${tone}`, pages, saveName);
  await run(`twice-${tone}`, { name: 'Eggs' });
  expect(await stop(`twice-${tone}`, { name: 'Tea leaves' })).toMatch(/\(refused\).*It is there already/s);
});
