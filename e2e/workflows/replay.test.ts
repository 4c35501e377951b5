import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { ALLOW_ALL, createInstallation } from '../support/installation.js';
import { serveSite } from '../support/site.js';
import { reviewerOf } from './reviewer.mjs';

let sitelore;
let agent;
let reviewer;
beforeAll(async () => {
  sitelore = createInstallation({ policy: ALLOW_ALL });
  agent = await sitelore.connect();
  reviewer = await reviewerOf(sitelore.home);
  await agent.ok('browser_status');
});
beforeEach(() => sitelore.write('policy.json', ALLOW_ALL));
afterAll(async () => {
  await reviewer.close();
  await sitelore.remove();
});

const click = (target) => agent.ok('browser_click', { target });
const type = (target, text, more) => agent.ok('browser_type', { target, text, ...more });
const propose = (name, variables) =>
  agent.ok('site_propose', { kind: 'workflow', name, goal: `Do ${name}`, variables });
const keep = async (name, variables) => reviewer.approve(await propose(name, variables));
const bodies = (site) => site.posts.map(({ path, body }) => `${path} ${body}`);

const noteForm = (button = 'Add note') =>
  `<h1>Notes</h1><form method=post action=/add><label>Title <input name=title></label><button>${button}</button></form>`;
const echo = ({ body, send }) => send(`<h1>Saved ${new URLSearchParams(body).get('title')}</h1>`);

async function recordNote(site) {
  await agent.ok('browser_navigate', { url: site.origin });
  await type('input', 'Milk');
  await click('button');
  site.posts.length = 0;
}

test('a proposed workflow runs only once approved, is listed only on its site, and takes values', async () => {
  const [site, elsewhere] = [await serveSite({ '/': noteForm(), '/add': echo }), await serveSite({ '/': 'Other' })];
  await recordNote(site);
  const proposed = await propose('add-note', { title: 'Milk' });
  expect(await agent.fails('site_run', { name: 'add-note', values: { title: 'Eggs' } })).toContain(
    'no active workflow',
  );
  expect(await agent.ok('site_recall', { url: site.origin })).not.toContain('add-note');

  const { content, data } = await reviewer.approve(proposed);
  expect(content).toContain('3. Click the "Add note" button [form_submit');
  expect(content).not.toContain('Milk');
  expect(await agent.ok('browser_navigate', { url: site.origin })).toContain(
    'add-note: Do add-note. Values: title. Sends POST /add.',
  );
  expect(await agent.ok('browser_navigate', { url: elsewhere.origin })).not.toContain('add-note');
  expect(await agent.fails('site_run', { name: 'add-note' })).toContain('No value was given for title');
  expect(site.posts).toEqual([]);

  expect(await agent.ok('site_run', { name: 'add-note', values: { title: 'Eggs' } })).toContain('Done: 3 steps');
  expect(await sitelore.run('run', 'add-note', '--headless', '--set', 'title=a=b')).toMatchObject({ status: 0 });
  expect(bodies(site)).toEqual(['/add title=Eggs', '/add title=a%3Db']);

  const copy = await serveSite({ '/': noteForm(), '/add': echo });
  const { stdout } = await sitelore.run(
    'run',
    'add-note',
    '--headless',
    '--url',
    copy.origin,
    '--set',
    'title=Tea',
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, done: [0, 1, 2], committed: true });
  expect(bodies(copy)).toEqual(['/add title=Tea']);
  expect((await sitelore.run('run', 'add-note', '--set', 'title')).status).toBe(2);

  const steps = data.steps.map((step) => (step.action === 'click' ? { ...step, origin: elsewhere.origin } : step));
  await reviewer.replace('add-note', { ...data, steps });
  const refused = await sitelore.run('run', 'add-note', '--headless', '--url', copy.origin, '--set=title=X', '--json');
  expect(JSON.parse(refused.stdout)).toMatchObject({
    committed: false,
    text: expect.stringContaining(`also sends something to ${elsewhere.origin}`),
  });
});

test('what an agent typed fills no gap in a run, and a default that the person set does', async () => {
  const site = await serveSite({
    '/': `<form method=post action=/bill><label>Customer <input name=to required></label>
      <label>Amount <input name=sum type=number step=any></label><label>Note <input name=note></label><button>Bill</button></form>`,
    '/bill': ({ body, send }) => send(`<p>Billed ${[...new URLSearchParams(body).values()].join('<p>')}`),
  });
  await agent.ok('browser_navigate', { url: site.origin });
  await type('[name=to]', 'Ada Lovelace');
  await type('[name=sum]', '1500');
  await type('[name=note]', 'Thank you');
  await click('button');
  await keep('bill');
  const bill = (call, values) => call('site_run', { name: 'bill', values });
  const runRows = (text) => {
    writeFileSync(join(sitelore.dir, 'bills.csv'), text);
    return sitelore.run('run', 'bill', '--headless', '--rows', 'bills.csv');
  };

  expect(await bill(agent.fails, { customer: 'Bo', note: '' })).toContain('No value was given for amount');
  expect((await sitelore.run('run', 'bill', '--headless')).stderr).toContain('No value was given for customer');
  expect((await runRows('Customer,Amount (EUR),Note\nBo,20,\n')).stderr).toContain('No column is headed amount');
  expect((await runRows('Customer,Amount,Note\nBo,20,\n,30,\n')).stderr).toContain('Row 3: customer cannot be empty');
  for (const amount of ['(250)', '1/2'])
    expect(await bill(agent.fails, { customer: 'Bo', amount, note: '' })).toContain('(value_rejected)');
  expect(site.posts).toHaveLength(1);

  await bill(agent.ok, { customer: 'Bo', amount: '20', note: '' });
  await reviewer.approve((await sitelore.run('workflow', 'defaults', 'bill', '--set', 'note=Due now')).stdout);
  expect(await runRows('Customer;Amount;Note\nCy;1.234,50;\n')).toMatchObject({ status: 0 });
  expect(bodies(site).slice(1)).toEqual(['/bill to=Bo&sum=20&note=', '/bill to=Cy&sum=1234.50&note=Due+now']);
});

test('steps are gated afresh, and a grant covers the reviewed bytes only', async () => {
  const site = await serveSite({ '/': noteForm(), '/add': echo });
  await recordNote(site);
  const { id } = await keep('gated');
  sitelore.write('policy.json', {});
  expect(await agent.fails('site_run', { name: 'gated', values: { title: 'Milk' } })).toMatch(
    /^approval_required: Stopped at step 3 of 3/,
  );
  expect(site.posts).toEqual([]);

  const { sha256, file } = await reviewer.show(id);
  expect((await sitelore.run('workflow', 'grant', id, '--sha256', '0'.repeat(64))).status).toBe(1);
  expect((await sitelore.run('workflow', 'grant', id, '--sha256', sha256)).status).toBe(0);
  await agent.ok('site_run', { name: 'gated', values: { title: 'Milk' } });
  expect(bodies(site)).toEqual(['/add title=Milk']);
  await agent.ok('browser_navigate', { url: site.origin });
  expect(await agent.fails('browser_click', { target: 'button' })).toContain('approval_required');

  sitelore.write('policy.json', { deny: ['form_submit'] });
  expect(await agent.fails('site_run', { name: 'gated', values: { title: 'Milk' } })).toMatch(/^denied/);
  sitelore.write('policy.json', {});
  appendFileSync(file, '\n');
  expect(await agent.fails('site_run', { name: 'gated', values: { title: 'Milk' } })).toMatch(/^approval_required/);
  expect(site.posts).toHaveLength(1);
});

test('a healed match is staged as a repair, and the approved workflow stays as it was', async () => {
  const pages = { '/': noteForm(), '/add': echo };
  const site = await serveSite(pages);
  await recordNote(site);
  const { id, sha256 } = await keep('healing', { title: 'Milk' });
  pages['/'] = `<main><div>${noteForm('Create')}</div></main>`;
  const result = await agent.ok('site_run', { name: 'healing', values: { title: 'Eggs' } });
  expect(bodies(site)).toEqual(['/add title=Eggs']);
  expect(await reviewer.show(id)).toMatchObject({ sha256, state: 'active' });
  const repair = await reviewer.approve(result);
  expect(repair.content).toContain('Click the "Create" button');
  expect(repair.content).not.toContain('Eggs');
  expect(await agent.ok('site_run', { name: 'healing', values: { title: 'Tea' } })).not.toContain('repair');
});

test('an action with a new effect stops the run, which an agent can finish and propose again', async () => {
  const pages = { '/': noteForm(), '/add': echo };
  const site = await serveSite(pages);
  await recordNote(site);
  await keep('changed', { title: 'Milk' });
  pages['/'] = noteForm('Pay now');
  const report = await agent.fails('site_run', { name: 'changed', values: { title: 'Eggs' } });
  expect(report).toMatch(/^workflow_stopped: Stopped at step 3 of 3 \(effect_changed\).*payment/);
  expect(report).toContain('2. [done] Type "Eggs"');
  expect(site.posts).toEqual([]);
  await click(/button "Pay now" \[ref=(e\d+)\]/.exec(report)[1]);
  expect((await keep('changed', { title: 'Eggs' })).content).toContain('3. Click the "Pay now" button');
});

test('a commit that the site refuses is reported, and not tried again', async () => {
  const pages = { '/': noteForm(), '/add': echo };
  const site = await serveSite(pages);
  await recordNote(site);
  await keep('refused');
  pages['/add'] = ({ send }) => send(noteForm(), 500);
  expect(await agent.fails('site_run', { name: 'refused', values: { title: 'Milk' } })).toMatch(
    /failed with HTTP status 500.*Do not repeat step 3/,
  );
  expect(site.posts).toHaveLength(1);
});

test('a variable picks the row; a tour is closed only if it shows; a confirm is answered; the end is read', async () => {
  const tour = `<div role=dialog aria-label="Welcome tour" style="position:fixed;inset:0;background:#fff"><button onclick="this.parentNode.remove()">Skip</button></div>`;
  const list = (names) =>
    `<table>${names.map((name, id) => `<tr><td>${name}<td><button id=b${id} onclick="confirm('Remove ${name}?') && fetch('/remove', {method: 'POST', body: '${name}'}).then(() => $('left').append('Removed ${name}'))">Remove</button>`).join('')}</table><p id=left>Status: </p>`;
  const pages = { '/': list(['Acme', 'Globex', 'Initech']) + tour, '/remove': 'ok' };
  const site = await serveSite(pages);
  await agent.ok('browser_navigate', { url: site.origin });
  await click('button "Skip"');
  await click('#b1');
  await agent.ok('browser_handle_dialog', { accept: true });
  await agent.ok('browser_snapshot', { target: '#left' });
  await keep('remove', { customer: 'Globex' });

  expect(await agent.ok('site_run', { name: 'remove', values: { customer: 'Acme' } })).toContain('Removed Acme');
  pages['/'] = list(['Initech Labs', 'Acme', 'Initech']);
  expect(await agent.ok('site_run', { name: 'remove', values: { customer: 'Initech' } })).toContain('2 not needed');
  const report = await agent.fails('site_run', { name: 'remove', values: { customer: 'Globex' } });
  expect(report).toMatch(
    /Best candidates:\n- button "Remove" \[ref=e\d+\] in "Initech Labs": it belongs to another row/,
  );
  expect(bodies(site)).toEqual(['/remove Globex', '/remove Acme', '/remove Initech']);
});

test.each([
  [
    'another card is the last with that button',
    (button) =>
      `<div><div class=card><i hidden>Unseen</i><b>Ada</b>${button('Ada', true)}</div><div class=card><b>Cy</b>${button('Cy')}</div></div>`,
  ],
  [
    'only another row names her, in another column',
    (button, isGone) => `<table><tr><th>From<th>To<th>${isGone ? '' : `<tr><td>Ada<td>Bo<td>${button('Ada')}`}
      <tr><td>Me<td>Cy<td>${button('Cy')}<tr><td>Me<td>Di<td>${button('Di')}
      ${isGone ? `<tr><td>Me<td>Ada<td>${button('Me')}` : ''}</table>`,
  ],
])("a run stops when Ada's button is gone and %s", async (_, draw) => {
  let isGone = false;
  const button = (who, mayGo) =>
    mayGo && isGone ? '' : `<button onclick="fetch('/drop', { method: 'POST', body: '${who}' })">Drop</button>`;
  const site = await serveSite({
    '/': ({ send }) => send(`<button id=first>Begin</button>${draw(button, isGone)}`),
    '/drop': 'Done',
  });
  await agent.ok('browser_navigate', { url: site.origin });
  // The step after an address is waited for much longer.
  await click('#first');
  await click('[onclick*=Ada]');
  expect((await keep('drop-ada')).content).toMatch(/^(?!.*Unseen).*button for "Ada"/s);
  await agent.ok('site_run', { name: 'drop-ada' });
  isGone = true;
  expect(await agent.fails('site_run', { name: 'drop-ada' })).toContain('not_found');
  expect(bodies(site)).toEqual(['/drop Ada', '/drop Ada']);
});

test('a password is kept nowhere, and its sign-in is passed over for someone signed in', async () => {
  const signIn = `<form method=post action=/login><label>User <input name=u></label><label>Password <input name=p type=password></label><button>Sign in</button></form>`;
  const pages = { '/': signIn, '/login': noteForm(), '/add': echo };
  const site = await serveSite(pages);
  await agent.ok('browser_navigate', { url: site.origin });
  const fields = [
    { target: '[name=u]', value: 'ada.lovelace' },
    { target: '[name=p]', value: 'plum tree orchard' },
  ];
  await agent.ok('browser_fill_form', { fields });
  await click('button');
  await type('input', 'Milk', { submit: true });
  await keep('signed-in');
  const memory = readdirSync(join(sitelore.home, 'memory'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath ?? entry.path, entry.name), 'utf8'))
    .join();
  expect(memory).toContain('ada.lovelace');
  expect(memory).not.toContain('plum tree');

  site.posts.length = 0;
  const values = { user: 'ada.lovelace', title: 'Milk' };
  expect(await agent.fails('site_run', { name: 'signed-in', values })).toContain('cannot be handed to the person');
  pages['/'] = noteForm();
  expect(await agent.ok('site_run', { name: 'signed-in', values })).toContain('2, 3, 4 not needed');
  expect(bodies(site)).toEqual(['/add title=Milk']);
});

test("a text of several lines is never written over someone else's", async () => {
  const editor = (text) =>
    `<form method=post action=/save><textarea name=text aria-label=Source>${text}</textarea><button>Save</button></form>`;
  const pages = { '/': editor(''), '/save': 'Saved' };
  const site = await serveSite(pages);
  await agent.ok('browser_navigate', { url: site.origin });
  await type('textarea', 'Mine');
  await click('button');
  await keep('write');
  await agent.ok('site_run', { name: 'write', values: { source: 'Mine' } });
  pages['/'] = editor('Theirs');
  expect(await agent.fails('site_run', { name: 'write', values: { source: 'Mine' } })).toContain('would_overwrite');
  expect(bodies(site)).toEqual(['/save text=Mine', '/save text=Mine']);
});

test('a job goes on in a tab that it opened, inside a frame and a shadow root', async () => {
  const site = await serveSite({
    '/': '<a href=/inner target=_blank>Settings</a>',
    '/inner': '<iframe src="{other}/frame"></iframe>',
    '/frame': `<div id=host></div><script>$('host').attachShadow({mode: 'closed'}).innerHTML =
      '<select aria-label=Size onchange="report(\\'size\\', this.value)"><option>Small<option value=l>Large</select>'</script>`,
  });
  await agent.ok('browser_navigate', { url: site.origin });
  const index = Number(/- (\d+): /.exec(await click('a'))[1]);
  await agent.ok('browser_tabs', { action: 'select', index });
  await agent.ok('browser_select_option', { target: 'select', values: ['l'] });
  expect((await keep('nested')).content).toContain('Choose "Large"');
  await agent.ok('site_run', { name: 'nested' });
  expect(site.reports).toEqual([
    ['size', 'l'],
    ['size', 'l'],
  ]);
});

test("a stop tells of a box that saved itself, and one customer's link does not pass for another's", async () => {
  const page = (name) =>
    `<label><input type=checkbox onchange="fetch('/tick', {method: 'POST'})">Paid</label><p><a href=/customers/7>${name}</a>`;
  const pages = { '/': page('Ada Lovelace'), '/tick': 'ok', '/customers/7': 'Customer' };
  const site = await serveSite(pages);
  await agent.ok('browser_navigate', { url: site.origin });
  await agent.ok('browser_fill_form', { fields: [{ target: 'input', value: true }] });
  await click('a');
  await keep('open', { customer: 'Ada Lovelace' });
  pages['/'] = page('Ada Byron');
  await agent.ok('site_run', { name: 'open', values: { customer: 'Ada Byron' } });
  expect(await agent.fails('site_run', { name: 'open', values: { customer: 'Ada Lovelace' } })).toMatch(
    /Stopped at step 3 of 3 \(not_found\).*Do not repeat step 2 /,
  );
});
