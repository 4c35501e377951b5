import { leavesWorkOnSite, recordOf } from '@sitelore/recorder/node';
import { expect, test } from 'vitest';

const open = (to) => ({ action: 'navigate', to, effects: [], writes: [] });
const type = { action: 'fill', target: { name: 'Note' }, text: '{{note}}', effects: [], writes: [] };
const send = (path, url?, more?) => ({
  action: 'click',
  target: { role: 'button', name: 'Save' },
  effects: ['form_submit'],
  writes: [{ method: 'POST', path }],
  expect: { url },
  ...more,
});
const workflow = (...steps) => ({ variables: [{ name: 'item' }, { name: 'note' }], steps });

test.each([
  ['its address', true, [open('/items/{{item}}'), type, send('/items/{{item}}', '/items/{{item}}')]],
  ['a link', true, [{ ...open(), action: 'click', target: { name: '{{item}}' } }, type, send('/items/*', '/items/*')]],
  ['a row', true, [{ ...send('/items/*/close'), target: { name: 'Close', key: ['{{item}}'] } }]],
  ['a new record', false, [open('/{{item}}/issues/new'), type, send('/{{item}}/issues', '/{{item}}/issues/*')]],
  ['an option', false, [{ ...open(), action: 'click', target: { role: 'option', name: '{{item}}' } }, send('/save')]],
])('rows that share what chooses %s are about one record: %s', (_, isOne, steps) => {
  const of = recordOf(workflow(...steps));
  expect(of({ item: 'Mug', note: 'a' }) === of({ item: 'mug', note: 'b' })).toBe(isOne);
  expect(of({ item: 'Mug', note: 'a' })).toBe(of({ item: 'Mug', note: 'a' }));
  expect(of({ item: 'Mug', note: 'a' })).not.toBe(of({ item: 'Lamp', note: 'a' }));
});

test.each([
  ['a cart and its checkout', true, [send('/cart/add'), send('/checkout')]],
  ['a record and then its label', false, [send('/issues'), send('/issues/{page}/labels')]],
  ['a sign-in and then a form', false, [send('/login', '/', { optional: 'sign-in' }), send('/save')]],
  ['a form that a choice draws again', false, [{ ...send('/new.js'), action: 'select', values: [] }, send('/save')]],
])('%s leave work with the site: %s', (_, leaves, steps) => {
  expect(leavesWorkOnSite(workflow(...steps))).toBe(leaves);
});
