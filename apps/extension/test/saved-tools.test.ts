import { expect, test } from 'vitest';
import { savedToolSchema, storedToolsSchema } from '../src/saved/contract.js';
import stored from './fixtures/saved-tools-1.json';

test('saved tools of format 1 open whole', () => {
  expect(storedToolsSchema.parse(stored)).toEqual(stored);
});

test.each([
  ['code that reads as other than it runs', { code: '() => 1 /*\u202E*/' }],
  ['code that is too long to read', { code: '1'.repeat(20_001) }],
  ['an origin that is no web site', { origin: 'file:///etc' }],
  ['a name that cannot follow a slash', { name: 'a/b' }],
])('a tool with %s is refused', (_, change) => {
  expect(savedToolSchema.safeParse({ ...stored.tools[0], ...change }).success).toBe(false);
});
