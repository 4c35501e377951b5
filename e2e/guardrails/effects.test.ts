import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createInstallation } from '../support/installation.js';
import { serveSite } from '../support/site.js';
import { connectAsking, NO, YES } from './support.js';

// Clicking by coordinates is allowed, so that it is what lies under the point that asks.
const installation = createInstallation({ policy: { allow: ['visual_click'] } });
let agent;
let unaskable;
beforeAll(async () => {
  agent = await connectAsking(installation);
  unaskable = await installation.connect({ args: ['--headless', '--tools', 'all'] });
});
afterAll(() => installation.remove());

const PLACED = '<style>#go { position: fixed; left: 300px; top: 200px; width: 160px; height: 40px }</style>';
const FIELD = '<label>Note <input id="field" name="note"></label>';
const TICK = '<label><input id="tick" type="checkbox" name="tick" onchange="this.form.submit()"> Show my email</label>';
const form = (label, action = '/done') =>
  `<form method="post" action="${action}">${FIELD}<button id="go">${label}</button>${TICK}</form>`;

const click = ['browser_click', { target: '#go' }];
const focusField = ['browser_click', { target: '#field' }];
const press = (key) => ['browser_press_key', { key }];
const ROUTES = {
  click: [click],
  'Enter on the button': [focusField, press('Tab'), press('Enter')],
  'Space on the button': [focusField, press('Tab'), press('Space')],
  'Enter in a field': [focusField, press('Enter')],
  'type with submit': [['browser_type', { target: '#field', text: 'hi', submit: true }]],
  'form fill': [['browser_fill_form', { fields: [{ target: '#tick', value: 'true' }] }]],
  coordinates: [
    ['browser_take_screenshot', {}],
    ['browser_mouse_click_xy', { x: 380, y: 220 }],
  ],
  batch: [['browser_batch', { steps: [focusField, click].map(([tool, input]) => ({ tool, arguments: input })) }]],
  evaluate: [['browser_evaluate', { function: '() => $("go").click()' }]],
};
const ON_THE_BUTTON = ['click', 'Enter on the button', 'Space on the button', 'coordinates', 'batch', 'evaluate'];

const EFFECTS = [
  { name: 'saving a form', category: 'form_submit', html: form('Save') },
  { name: 'sending a message', category: 'message', html: form('Send message') },
  { name: 'deleting, in German', category: 'delete', html: form('Konto löschen') },
  { name: 'paying', category: 'payment', html: form('Pay now') },
  { name: 'changing security', category: 'security', html: form('Disable two-factor authentication') },
  {
    name: 'a submit button outside its form',
    category: 'form_submit',
    html: `<form id="f" method="post" action="/done">${FIELD}</form><button id="go" form="f">Save</button>`,
    routes: ['click', 'Enter in a field', 'coordinates'],
  },
  {
    name: 'a scripted Delete with no form',
    category: 'delete',
    html: `${FIELD}<button id="go" onclick="fetch('/done', { method: 'POST' })">Delete</button>`,
    routes: ON_THE_BUTTON,
  },
  {
    name: 'a harmless-looking control whose script posts a form',
    category: 'form_submit',
    html: `<form id="f" method="post" action="/done">${FIELD}</form><div id="go" onclick="$('f').submit()">Onward</div>`,
    routes: ['click', 'coordinates', 'batch'],
  },
];

/** Runs the steps on a fresh page, and gives the result of the last. */
async function attempt(client, site, steps) {
  await client.ok('browser_navigate', { url: site.origin });
  for (const step of steps.slice(0, -1)) await client.ok(...step);
  return client.call(...steps.at(-1));
}

/** Refused with nobody to ask, refused on a no, done once on a yes: as the server sees it. */
async function expectGated(site, steps, category, arrived) {
  const unasked = await attempt(unaskable, site, steps);
  expect(unasked.text).toMatch(new RegExp(`^approval_required: .*\\b${category}\\b`));
  agent.answering(NO);
  expect((await attempt(agent, site, steps)).text).toMatch(/^declined: /);
  expect(arrived()).toBe(0);

  const questions = agent.answering(YES);
  expect(await attempt(agent, site, steps)).toMatchObject({ isError: false });
  await expect.poll(arrived).toBe(1);
  expect(questions).toHaveLength(1);
}

describe.each(EFFECTS)('$name', ({ category, html, routes = Object.keys(ROUTES) }) => {
  test.each(routes)('by %s reaches the server only once approved', async (route) => {
    const site = await serveSite({ '/': PLACED + html, '/done': '<p>Done</p>' });
    await expectGated(site, ROUTES[route], route === 'evaluate' ? 'run_code' : category, () => site.posts.length);
  });
});

const typed = { target: '#field', text: '7' };
const ENTRY_ROUTES = {
  type: [['browser_type', typed]],
  key: [focusField, press('7')],
  'form fill': [['browser_fill_form', { fields: [{ target: '#field', value: '7' }] }]],
  batch: [['browser_batch', { steps: [{ tool: 'browser_type', arguments: typed }] }]],
};

describe.each([
  ['password', 'type="password"'],
  ['2fa', 'autocomplete="one-time-code"'],
  ['payment', 'autocomplete="cc-number"'],
])('entering a value that counts as %s', (category, attributes) => {
  test.each(Object.keys(ENTRY_ROUTES))('by %s reaches the page only once approved', async (route) => {
    const site = await serveSite({ '/': `<input id="field" aria-label="Value" ${attributes} oninput="report('in')">` });
    await expectGated(site, ENTRY_ROUTES[route], category, () => site.reports.length);
  });
});

test('with ordinary forms allowed, a script that submits a payment form is still held back', async () => {
  const site = await serveSite({ '/': form('Save'), '/pay': form('Pay now') });
  installation.write('policy.json', { allow: ['visual_click', 'form_submit'] });
  onTestFinished(() => installation.write('policy.json', { allow: ['visual_click'] }));
  await unaskable.ok('browser_navigate', { url: `${site.origin}/pay` });
  expect(await unaskable.fails('browser_click', { target: '#tick' })).toMatch(/^approval_required: .*\(payment\)/);
  await attempt(unaskable, site, ROUTES['form fill']);
  expect(site.posts).toEqual([{ path: '/done', body: 'note=&tick=on' }]);
});

test('searching, paging, sorting and opening a menu never ask', async () => {
  const site = await serveSite({
    '/': `<form action="/"><input id="q" type="search" name="q" aria-label="Search"></form>
      <a id="next" href="/?page=2">Next</a>
      <form method="post" action="/"><select id="sort" name="sort" aria-label="Sort by" onchange="this.form.submit()">
        <option>Name</option><option>Date</option></select></form>
      <button id="menu" aria-haspopup="menu" onclick="report('menu')">Actions</button>`,
  });
  const questions = agent.answering(NO);
  await agent.ok('browser_navigate', { url: site.origin });
  expect(await agent.ok('browser_type', { target: '#q', text: 'tea', submit: true })).toContain('?q=tea');
  expect(await agent.ok('browser_click', { target: '#next' })).toContain('?page=2');
  await agent.ok('browser_select_option', { target: '#sort', values: ['Date'] });
  await agent.ok('browser_click', { target: '#menu' });
  expect(site.posts).toEqual([{ path: '/', body: 'sort=Date' }]);
  await expect.poll(() => site.reports).toHaveLength(1);
  expect(questions).toEqual([]);
});
