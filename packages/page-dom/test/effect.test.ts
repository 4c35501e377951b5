// @vitest-environment jsdom
// @vitest-environment-options { "url": "https://shop.example/cart" }
import { categorize, controlFactsSchema } from '@sitelore/gates';
import { expect, test } from 'vitest';
import { describeControl, formValues } from '../src/effect/describe.js';
import { isSensitiveField } from '../src/effect/sensitive.js';

// jsdom computes few styles, and lays nothing out.
document.head.innerHTML =
  '<style>* { font-size: 16px; visibility: visible; overflow: visible; opacity: 1; color: #000; background: #fff }</style>';

/** The element marked `it`. */
function show(html) {
  document.body.innerHTML = html;
  return document.querySelector('[it]');
}
const facts = (element) => controlFactsSchema.parse(JSON.parse(JSON.stringify(describeControl(element))));
const judge = (action) => categorize(action, { url: location.href, policy: {} }).join(' ');

const post = (inside, attributes = '') => `<form method="post" ${attributes}>${inside}</form>`;
const NAME = '<label>Name <input name="name"></label>';
const CARD = '<label>Card number <input name="n"></label>';

test.each([
  ['a span in a submit button', post(`${NAME}<button><span it>Continue</span></button>`), 'form_submit'],
  ['a submit outside its form', `${post(NAME, 'id="f"')}<button form="f" it>Go on</button>`, 'form_submit'],
  [
    'a label for a submit',
    `${post('<input type="submit" id="s" value="Pay">')}<label for="s" it>Here</label>`,
    'form_submit payment',
  ],
  [
    'a scripted form with no method',
    '<form><input name="title"><input name="tags"><button it>Submit</button></form>',
    'form_submit',
  ],
  [
    'a form whose fields hide its properties',
    post('<input name="elements"><input name="action"><input name="method"><button it>Go</button>'),
    'form_submit',
  ],
  ['a sign-in', post(`${NAME}<input type="password"><button it>Sign in</button>`), 'form_submit'],
  [
    'a sign-up',
    post(
      `${NAME}<input type="password" autocomplete="new-password"><input type="password" name="again"><button it>Register</button>`,
    ),
    'form_submit',
  ],
  [
    'a change of password',
    post('<input type="password" name="old"><input type="password" name="new"><button it>Save</button>'),
    'form_submit security',
  ],
  ['a form with a card', post(`${CARD}<button it>Continue</button>`), 'form_submit payment'],
  [
    'a method override',
    post('<input type="hidden" name="_method" value="DELETE"><button it>Go</button>'),
    'form_submit delete',
  ],
  [
    'a search button that posts elsewhere',
    '<form role="search"><input name="q"><button formmethod="post" formaction="/items/delete" it>Search</button></form>',
    'form_submit delete',
  ],
  ["a wizard's Next", post(`${NAME}<button>Previous</button><button it>Next</button>`), 'form_submit'],
  ['a lone Cancel that posts', post('<button it>Cancel</button>'), 'form_submit'],
  ['a scripted Delete', '<div role="button" it>Delete</div>', 'delete'],
  ['a Delete with another name', '<button aria-label="Row 3" it>Delete</button>', 'delete'],
  ['a bin icon', '<button><i class="fa fa-trash" it></i></button>', 'delete'],
  ['a scripted link', '<a href="#" it>Remove</a>', 'delete'],
  ['a link that deletes', '<a href="/items/3/delete?nonce=f00" it>Delete item</a>', 'delete'],
  ['a link with a method', '<a href="/items/3" data-method="delete" it>Bye</a>', 'delete'],
  ['a button that carries its address', '<button class="js-action" data-url="/timer" it>Start</button>', 'form_submit'],
  ['a scripted Create beside fields', `<div>${NAME}<button it>Create</button></div>`, 'form_submit'],
  ['OK to a deletion', '<div role="dialog"><p>Delete 3 files?</p><button it>OK</button></div>', 'delete'],
  ['a switch for two-factor', '<button role="switch" it>Two-factor authentication</button>', 'security'],
  ['a download link', '<a href="/report" download it>Report</a>', 'download'],
  ['Cancel to a deletion', '<div role="dialog"><p>Delete 3 files?</p><button it>Cancel</button></div>', ''],
  ['OK to a notice', '<div role="dialog"><p>Welcome back.</p><button>Delete</button><button it>OK</button></div>', ''],
  ['a search', '<form action="/s"><input name="q"><button it>Go</button></form>', ''],
  ['a search that posts', post('<input name="text"><button it>Search</button>'), ''],
  ['a filter', '<form><select name="colour"></select><button it>Apply filters</button></form>', ''],
  ['a sort order', '<form><select name="sort"></select><button it>Apply</button></form>', ''],
  ['a pager that posts', post('<button it>Next</button><button>Last</button>'), ''],
  ['a preview', post('<textarea></textarea><button>Save</button><button it>Preview</button>'), ''],
  [
    'a toolbar button',
    post('<textarea></textarea><button type="button" it>Add a link</button><button>Save</button>'),
    '',
  ],
  ['a menu', '<button aria-haspopup="menu" it>Share</button>', ''],
  ['a link about deleting', '<a href="/help/accounts" it>Delete your account: a guide</a>', ''],
  ['a field', post('<input aria-label="Delete reason" it>'), ''],
])('a click on %s', (_, html, expected) => {
  expect(judge({ kind: 'click', control: facts(show(html)) })).toBe(expected);
});

test.each([
  ['Enter', 'a field', post('<input it><button>Save</button>'), 'form_submit'],
  ['Enter', 'a field of a payment', post('<input it><button>Pay now</button>'), 'form_submit payment'],
  [
    'Enter',
    'a field whose default is an image',
    post('<input it><input type="image" alt="Search"><button>Delete</button>'),
    '',
  ],
  ['Enter', 'a tick', post('<input type="checkbox" it><button>Delete</button>'), 'form_submit delete'],
  ['Enter', 'a field with no form', '<input aria-label="New task" it>', 'form_submit'],
  ['Enter', 'a search box', '<input type="search" it>', ''],
  ['Enter', 'a search form', '<form><input name="q" it></form>', ''],
  ['Enter', 'a chat', '<div><textarea it></textarea><button>Send</button></div>', 'message'],
  ['Enter', 'a rich chat', '<div contenteditable="true" aria-label="Message #general" it></div>', 'message'],
  ['Shift+Enter', 'a chat', '<div><textarea it></textarea><button>Send</button></div>', ''],
  ['Enter', 'a comment', post('<textarea it></textarea><button>Comment</button>'), ''],
  ['Control+Enter', 'a comment', post('<textarea it></textarea><button>Comment</button>'), 'form_submit message'],
  ['a', 'a password', '<input type="password" it>', 'password'],
  ['Control+v', 'a card', '<input autocomplete="cc-number" it>', 'payment clipboard'],
  ['Tab', 'a password', '<input type="password" it>', ''],
  ['Delete', 'a row', '<div role="row" tabindex="0" it>Report</div>', 'delete'],
  ['Delete', 'a field', '<input it>', ''],
])('%s in %s', (chord, _, html, expected) => {
  const modifiers = chord.split('+');
  expect(judge({ kind: 'key', key: modifiers.pop(), modifiers, control: facts(show(html)) })).toBe(expected);
});

test("a component's button submits the form around its host", () => {
  const host = show(post('<x-button type="submit" it>Pay</x-button>'));
  host.attachShadow({ mode: 'open' }).innerHTML = '<button aria-label="Pay"><slot></slot></button>';
  expect(judge({ kind: 'click', control: facts(host) })).toBe('form_submit payment');
});

test('facts hold nothing that was typed', () => {
  const fields = '<input value="typed1"><textarea>typed2</textarea><div contenteditable="true">typed3</div>';
  const button = show(
    `<div role="dialog">Shown ${post(`${fields}<input type="hidden" value="typed4"><button it>OK</button>`)}</div>`,
  );
  expect(JSON.stringify(facts(button))).toContain('Shown');
  expect(JSON.stringify(facts(button))).not.toContain('typed');
  expect(new Set(formValues(button).match(/typed\d/g)).size).toBe(4);
});

const TRANSFER = post(
  '<input type="hidden" value="alice"><select><option>a<option>b</select><input type="checkbox"><p>Total $<span>10</span></p><button it>Pay</button>',
  'action="/pay"',
);
test.each([
  ['a hidden value', TRANSFER, 'input', { value: 'mallory' }],
  ['a choice', TRANSFER, 'select', { value: 'b' }],
  ['a tick', TRANSFER, '[type=checkbox]', { checked: true }],
  ['the action', TRANSFER, 'form', { action: '/other' }],
  ["the button's value", TRANSFER, 'button', { value: 'all' }],
  ['an amount in the form', TRANSFER, 'span', { textContent: '1000' }],
  ['an amount with no form', '<p>12,50 €</p><div><button it>Pay</button></div>', 'p', { textContent: '1250 €' }],
  ['a field with no form', '<input value="1"><div><button it>Pay</button></div>', 'input', { value: '2' }],
  ['the row', '<li><b>Bruna</b><button it>Delete</button></li>', 'b', { textContent: 'Dara' }],
])('a binding changes with %s', (_, html, selector, change) => {
  const button = show(html);
  const before = formValues(button);
  expect(formValues(button)).toBe(before);
  Object.assign(document.querySelector(selector), change);
  expect(formValues(button)).not.toBe(before);
});

test('a binding outlasts a countdown', () => {
  const button = show('<div role="dialog">Held for <b>4:59</b><button it>Book</button></div>');
  const before = formValues(button);
  document.querySelector('b').textContent = '4:12';
  expect(formValues(button)).toBe(before);
});

test.each([
  ['<input type="password" it>', 'password'],
  ['<label>Passwort <input it></label>', 'password'],
  ['<input autocomplete="one-time-code" it>', '2fa'],
  ['<label>Verification code <input it></label>', '2fa'],
  [`<p><input maxlength="1" it>${'<input maxlength="1">'.repeat(5)}</p>`, '2fa'],
  ['<input name="cardNumber" it>', 'payment'],
  ['<input type="password" name="cvv" it>', 'payment'],
  ['<label>Password hint <input name="password_hint" it></label>', ''],
  ['<label>Postal code <input name="code" inputmode="numeric" it></label>', ''],
  ['<label>Voucher code <input it></label>', ''],
  ['<label>Library card number <input it></label>', ''],
])('typing into %s is %j', (html, expected) => {
  const field = show(html);
  expect(isSensitiveField(field)).toBe(expected !== '');
  expect(judge({ kind: 'type', control: facts(field), sealedSecret: false })).toBe(expected);
});

test('a password stays sensitive once the page shows it', () => {
  const field = show('<input type="password" it>');
  expect(isSensitiveField(field)).toBe(true);
  field.type = 'text';
  expect(isSensitiveField(field)).toBe(true);
});
