// @vitest-environment jsdom
import { fitLines, linesLength, nameOf, renderLine, roleOf } from '@sitelore/page-dom';
import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { judgeText } from '../src/act/fields.js';
import { Registry } from '../src/refs/registry.js';
import { Printer } from '../src/replay/print.js';
import { diffLines } from '../src/snapshot/diff.js';

const SEED = { seed: 11, numRuns: 150 };

beforeAll(() => {
  // jsdom has no layout and computes few styles: here everything is visible and has a size.
  const visible = {
    display: 'inline',
    visibility: 'visible',
    color: 'rgb(0, 0, 0)',
    backgroundColor: 'rgb(255, 255, 255)',
  };
  vi.stubGlobal('getComputedStyle', () => new Proxy(visible, { get: (style, name) => style[name] ?? '' }));
  vi.stubGlobal('CSS', { escape: (name) => name });
  Element.prototype.getBoundingClientRect = () => ({ left: 0, top: 0, right: 50, bottom: 20, width: 50, height: 20 });
});

function show(html) {
  document.body.innerHTML = html;
  return document.querySelector('[data-it]');
}

test.each([
  ['<button data-it aria-label="Close">x</button>', 'button', 'Close'],
  ['<label>Town <input data-it></label>', 'textbox', 'Town'],
  ['<b id="l">Size</b><select data-it aria-labelledby="l"></select>', 'combobox', 'Size'],
  ['<input data-it type="submit">', 'button', 'Submit'],
  ['<a data-it href="/" role="presentation"><img alt="Home"></a>', 'link', 'Home'],
  ['<a data-it><i class="fa fa-fw fa-arrow-left"></i></a>', 'generic', 'arrow left'],
  ['<button data-it id="x9f3k2a" class="css-1q2w3e"></button>', 'button', ''],
  ['<div data-it contenteditable data-placeholder="Write">Old text</div>', 'textbox', 'Write'],
])('%s is a %s named "%s"', (html, role, name) => {
  const element = show(html);
  expect([roleOf(element), nameOf(element)]).toEqual([role, name]);
});

test('a field in a cell is shown by its column, and a workflow knows it by the name that it stored', () => {
  const field = show('<table><thead><tr><td>Price<td>Stock</thead><tr><td>5.00<td><input data-it></table>');
  expect([nameOf(field), new Printer().nameOf(field)]).toEqual(['Stock', '5.00']);
});

describe('lines', () => {
  const line = fc.record({
    depth: fc.nat(3),
    role: fc.constantFrom('button', 'text'),
    name: fc.string({ unit: 'binary-ascii' }),
    value: fc.string({ unit: 'binary-ascii' }),
  });

  test('read as the snapshot lines that agents know', () => {
    expect(renderLine({ depth: 1, role: 'button', name: 'Save', states: ['disabled'] }, 'e3')).toBe(
      '  - button "Save" [disabled] [ref=e3]',
    );
  });

  test('stay one line whatever a page puts in a name or value', () => {
    fc.assert(
      fc.property(line, (each) => !/[\r\n]/.test(renderLine(each, 'e1'))),
      SEED,
    );
  });

  test('are cut to the most that fits', () => {
    fc.assert(
      fc.property(fc.array(line), fc.nat(400), (lines, max) => {
        const kept = fitLines(lines, max);
        expect(linesLength(kept)).toBeLessThanOrEqual(max);
        if (kept.length < lines.length) expect(linesLength(lines.slice(0, kept.length + 1))).toBeGreaterThan(max);
      }),
      SEED,
    );
  });

  test('differ by what is new or changed, and a changed control is not also gone', () => {
    const save = { depth: 0, role: 'button', name: 'Save', id: 1 };
    const dialog = [
      { depth: 0, role: 'dialog', id: 2 },
      { depth: 1, role: 'text', value: 'Sure?' },
    ];
    expect(diffLines([save, ...dialog], [{ ...save, states: ['disabled'] }])).toEqual({
      changed: [{ ...save, states: ['disabled'] }],
      gone: [dialog[0]],
      isReordered: false,
    });
  });
});

test.each([
  ['hello', 'hello', '', 'exact'],
  ['20-48-71', '204871', '', 'reformatted'],
  ['+44 20 7946', '207946', '', 'reformatted'],
  ['250', '(250)', '', 'undone'],
  ['250', '250-', '', 'undone'],
  ['250', '−250', '', 'undone'],
  ['(250)', '250', '', 'reformatted'],
  ['hel', 'hello', '', 'undone'],
  ['old name', 'name', 'old name', 'undone'],
  ['old draft hello', 'hello', 'old draft', 'undone'],
  ['old', '', 'old', 'undone'],
  ['', '🙂', '', 'undone'],
])('a field holding "%s" after "%s" was typed over "%s" is %s', (now, typed, before, outcome) => {
  expect(judgeText(now, typed, { before, selection: 'all', part: '' })).toBe(outcome);
});

test('however a list is re-rendered or recycled, a ref gives its own row or nothing', () => {
  const names = fc.shuffledSubarray(['Ansel', 'Bruna', 'Cyril', 'Dara', 'Order 1041', 'Order 1042'], { minLength: 1 });
  const step = fc.record({ names, recycle: fc.boolean(), look: fc.boolean() });
  let followed = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 2, maxLength: 5 }), (steps) => {
      const list = show('<ul data-it></ul>');
      const registry = new Registry();
      const given = new Map();
      for (const { names: shown, recycle, look } of steps) {
        if (!recycle) list.replaceChildren();
        while (list.children.length > shown.length) list.lastChild.remove();
        while (list.children.length < shown.length)
          list.insertAdjacentHTML('beforeend', '<li><b></b><button>Delete</button></li>');
        for (const [i, name] of shown.entries()) list.children[i].firstChild.textContent = name;
        const rowOf = (button) => button.previousSibling.textContent;
        const sightings = look ? [...list.querySelectorAll('button')].map((element) => ({ element })) : [];
        for (const [button, id] of registry.identify(sightings)) {
          expect(given.get(id) ?? rowOf(button)).toBe(rowOf(button));
          given.set(id, rowOf(button));
        }
        for (const [id, name] of given) {
          if (!shown.includes(name)) expect(() => registry.resolve(id)).toThrow(/Take a new snapshot/);
          else {
            expect(rowOf(registry.resolve(id))).toBe(name);
            followed++;
          }
        }
      }
    }),
    { ...SEED, numRuns: 60 },
  );
  expect(followed).toBeGreaterThan(100);
});

test.each([
  ['earthHello world', 'earth', 'Hello world', 'world', 'undone'],
  ['earth', 'earth', 'Hello world', 'world', 'undone'],
  ['Hello earthworld', 'earth', 'Hello world', 'world', 'undone'],
  ['Hello Earth!', 'earth', 'Hello world', 'world', 'reformatted'],
  ['a x d', 'x', 'a b\n\nc d', 'b\nc', 'exact'],
  [' more', ' more', 'Hello', '', 'undone'],
  [' moreHello', ' more', 'Hello', '', 'undone'],
  ['31/12/yyyy', '3112', 'dd/mm/yyyy', '', 'reformatted'],
])('a field holding "%s" after "%s" was put into "%s" for "%s" is %s', (now, typed, before, part, outcome) => {
  expect(judgeText(now, typed, { before, selection: part ? 'part' : 'end', part })).toBe(outcome);
});
