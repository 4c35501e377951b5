import { expect, test } from 'vitest';
import { keyIntent } from '../src/guard/intents.js';
import { parseKey } from '../src/input/keys.js';
import { macCommands, withCommandKey } from '../src/input/mac-keys.js';

test.each([
  ['Enter', { key: 'Enter', keyCode: 13, text: '\r', modifiers: [] }],
  ['esc', { key: 'Escape', code: 'Escape', keyCode: 27, text: undefined }],
  ['A', { key: 'A', code: 'KeyA', text: 'A', modifiers: ['Shift'] }],
  ['ControlOrMeta+A', { key: 'a', code: 'KeyA', text: undefined, modifiers: ['Control'] }],
  ['Control++', { key: '+', code: 'Equal' }],
  ['Shift+Tab', { key: 'Tab', modifiers: ['Shift'] }],
  ['Space', { key: ' ', code: 'Space', text: ' ' }],
  ['é', { key: 'é', text: 'é' }],
])('%s is read as a keystroke', (chord, stroke) => {
  expect(parseKey(chord, false)).toMatchObject(stroke);
});

test.each(['Hello', 'Hyper+a', 'constructor'])('%s is refused', (chord) => {
  expect(() => parseKey(chord, false)).toThrow(/is not a key/);
});

test.each([
  ['Meta+a', ['selectAll']],
  ['ControlOrMeta+A', ['selectAll']],
  ['Control+a', ['selectAll']],
  ['Shift+Control+z', ['redo']],
  ['Alt+Backspace', ['deleteWordBackward']],
  ['Meta+ArrowUp', ['moveToBeginningOfDocument']],
  ['Shift+Alt+ArrowLeft', ['moveWordLeftAndModifySelection']],
  ['Meta+Alt+c', []],
  ['Control+ArrowUp', []],
  ['a', []],
])('on macOS, %s names its editing command', (chord, commands) => {
  expect(macCommands(withCommandKey(parseKey(chord, true)))).toEqual(commands);
});

test('on macOS, Control stays in a shortcut that does not edit', () => {
  expect(withCommandKey(parseKey('Control+k', true)).modifiers).toEqual(['Control']);
  expect(withCommandKey(parseKey('Control+a', true)).modifiers).toEqual(['Meta']);
});

test.each([
  ['Control+m', true, 'Enter'],
  ['Control+j', true, 'Enter'],
  ['Shift+Enter', true, 'Enter'],
  ['Control+c', true, 'Control+c'],
  ['Control+m', false, 'Control+m'],
])('%s, in a terminal: %s, is judged as %s', (chord, isTerminal, judged) => {
  const field = { isTerminal, label: 'textbox', url: 'https://shop.example/', binding: '', facts: { tag: 'textarea' } };
  const { action } = keyIntent(field, parseKey(chord, false));
  expect([...action.modifiers, action.key].join('+')).toBe(judged);
});
