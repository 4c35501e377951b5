import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALLOW_ALL } from '../support/installation.js';
import { serveSite } from '../support/site.js';
import { agent, bodies, click, form, reviewer, run, sitelore, stop, type } from './small-pages.js';

const PRODUCTS = ['Blue mug', 'Green lamp', 'Red kite', 'Grey chair'];
const MENU =
  '<nav><a href=/settings>Settings</a> <a href=/people/new>Add person</a> <a href=/products>Products</a></nav>';
const PERSON = `<h1>Add person</h1>${form(
  `<label>Name <input name=name required></label><label>Remark <textarea name=remark></textarea></label>
  <label>Team <select name=team><option>Red<option>Blue</select></label><label><input type=checkbox name=admin> Admin</label>
  <label><input type=radio name=shift value=d checked> Day</label><label><input type=radio name=shift value=n> Night</label>`,
  '/people',
)}`;
const redirect = (location) => (request) => request.res.writeHead(302, { location }).end();

const shop = () =>
  serveSite({
    '/': MENU,
    '/settings': `${MENU}<h1>Settings</h1>`,
    '/people/new': MENU + PERSON,
    '/people': (request) =>
      request.body.includes('Taken')
        ? request.send(`<p class=error>That name is taken</p>${PERSON}`)
        : redirect('/people/7')(request),
    '/people/7': `${MENU}<p class=success>The person was added.</p>`,
    '/products': ({ req, send }) => {
      const from = req.url.endsWith('page=2') ? 2 : 0;
      const rows = PRODUCTS.slice(from, from + 2).map(
        (name, at) => `<tr><td><a href=/products/${from + at + 1}>${name}</a><td>${10 + from + at}`,
      );
      send(
        `${MENU}<table><tr><th>Title<th>Price${rows.join('')}</table>${from ? '' : '<nav class=pagination><a rel=next href=?page=2>Next</a></nav>'}`,
      );
    },
    ...Object.fromEntries(
      PRODUCTS.map((name, at) => [
        `/products/${at + 1}`,
        (request) =>
          request.req.method === 'POST'
            ? redirect('/products')(request)
            : request.send(
                `${MENU}<h1>${name}</h1>${form('<label>Price <input name=price value=10></label>', `/products/${at + 1}`)}`,
              ),
      ]),
    ),
  });

test('a client that proposes nothing leaves drafts, by which the next does each job in one call', async () => {
  const site = await shop();
  const back = () => agent.ok('browser_navigate_back');
  await agent.ok('browser_navigate', { url: site.origin });
  await click('text=Settings').then(back);
  await click('link "Add person"');
  await type('[name=name]', 'Taken Zebulon');
  await click('button');
  await type('[name=name]', 'Quentin Zebulon');
  expect(await click('button')).toContain('kept as a draft');

  await click('link "Products"');
  await click('text=Green lamp').then(back);
  await click('text=Blue mug');
  expect(await type('[name=price]', '73.25', { submit: true })).not.toContain('draft');
  await agent.ok('browser_extract', { next: true });
  const steps = [
    { tool: 'browser_navigate', arguments: { url: `${site.origin}/people/new` } },
    { tool: 'browser_type', arguments: { target: '[name=name]', text: 'Xavier Zebulon', submit: true } },
    { tool: 'browser_navigate', arguments: { url: site.origin } },
  ];
  await agent.ok('browser_batch', { steps });
  expect(bodies(site).join()).toMatch(/Quentin.*73\.25.*Xavier/);

  const drafts = await reviewer.drafts();
  expect(drafts.map(({ key }) => key).sort()).toEqual(['add-person', 'list-products', 'products-edit']);
  expect(drafts.map(({ content }) => content).join()).toContain('{{name}}');
  expect(drafts.map(({ content }) => content).join()).not.toMatch(/Zebulon|73\.25|Blue mug|Green lamp|Settings/);
  const next = await sitelore.connect();
  expect(await next.ok('site_recall', { url: site.origin })).not.toContain('add-person');
  await reviewer.approveLearned();
  expect(await next.ok('site_recall', { url: site.origin })).toContain(
    'Values: name, remark?, team?: Red|Blue, admin?: yes|no, shift?: Day|Night. Sends POST /people.',
  );

  const values = { name: 'Ada', remark: 'New here', team: 'Blue', admin: 'yes', shift: 'Night' };
  expect(await next.ok('site_run', { name: 'add-person', values })).toMatch(
    /^Done.*The person was added.*\/people\/7/s,
  );
  await next.ok('site_run', { name: 'products-edit', values: { product_title: 'Grey chair', price: '5' } });
  expect(await next.ok('site_run', { name: 'list-products' })).toMatch(/Blue mug.*10.*Grey chair.*13/s);
  const found = await next.ok('site_run', { name: 'list-products', values: { containing: 'KITE' } });
  expect([found.includes('Red kite'), found.includes('Blue mug')]).toEqual([true, false]);
  expect(bodies(site)).toEqual(['/people name=Ada&remark=New+here&team=Blue&admin=on&shift=n', '/products/4 price=5']);
  expect(await reviewer.drafts()).toEqual([]);

  const output = join(sitelore.dir, 'products.csv');
  expect((await sitelore.run('run', 'list-products', '--headless', '--output', output)).status).toBe(0);
  expect(readFileSync(output, 'utf8')).toMatch(/Title,Price\s+Blue mug,10\s.*Grey chair,13/s);

  await agent.ok('browser_navigate', { url: `${site.origin}/people/new` });
  expect(await type('[name=name]', 'Bo')).toMatch(/site_run fills in and sends this form.*\n> add-person/);
  expect(await type('[name=remark]', 'Hi')).not.toContain('site_run');

  sitelore.write('policy.json', { allow: ALLOW_ALL.allow.filter((category) => category !== 'form_submit') });
  const questions = [];
  const asked = await sitelore.connect({
    onQuestion: async ({ message }) => questions.push(message) && { action: 'accept', content: { approve: true } },
  });
  const rows = { name: 'add-person', rows: [{ name: 'Cy' }, { name: 'Taken' }, { name: 'Di' }] };
  expect(await asked.fails('browser_batch', { steps: [{ tool: 'site_run', arguments: rows }] })).toMatch(
    /Row 1: done.*Row 2: refused.*That name is taken.*Row 3: done/s,
  );
  expect(questions).toEqual([expect.stringMatching(/Cy.*Taken.*Di/s)]);
  expect(bodies(site)).toEqual(['Cy', 'Taken', 'Di'].map((name) => `/people name=${name}&remark=&team=Red&shift=d`));
});

test('a record that was opened by a number from a list can then be given by its name, or by its number', async () => {
  const site = await shop();
  await agent.ok('browser_navigate', { url: `${site.origin}/products` });
  await agent.ok('browser_snapshot', { query: 'lamp', view: 'full' });
  await agent.ok('browser_navigate', { url: site.origin });
  await agent.ok('browser_navigate', { url: `${site.origin}/products/2` });
  await type('[name=price]', '8', { submit: true });
  const [{ description }] = await reviewer.approveLearned();
  expect(description).toContain('product_title: exact name (or product_id), price.');
  await run('products-edit', { product_title: 'Red kite', price: '3' });
  await run('products-edit', { product_id: '1', price: '4' });
  expect(await stop('products-edit', { product_title: 'Red', price: '5' })).toContain('(not_found)');
  expect(await stop('products-edit', { price: '6' })).toContain('product_id or product_title');
  expect(bodies(site)).toEqual(['/products/2 price=8', '/products/3 price=3', '/products/1 price=4']);
});

test('with "learn": false the same job leaves no draft', async () => {
  const site = await shop();
  const job = async () => {
    await agent.ok('browser_navigate', { url: `${site.origin}/people/new` });
    await type('[name=name]', 'Ada', { submit: true });
    return (await reviewer.drafts()).length;
  };
  sitelore.write('config.json', { learn: false });
  expect(await job()).toBe(0);
  sitelore.write('config.json', {});
  expect(await job()).toBe(1);
});
