import { inputSchemaOf, parseToolCall, SiteloreError, TOOLS, toolsFor } from '@sitelore/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('a call is parsed with its defaults, and null stands for a missing argument', () => {
  expect(parseToolCall('browser_query', { selector: 'a', attributes: null })).toEqual({
    tool: 'browser_query',
    input: { selector: 'a', limit: 20 },
  });
});

test('a group adds its tools to the default list, and nothing else does', () => {
  const names = (groups) => toolsFor(groups).map(({ name }) => name);
  expect(names([])).not.toContain('browser_find');
  expect(names(['read'])).toEqual(expect.arrayContaining([...names([]), 'browser_find']));
});

test('the listing names every argument that the parser takes', () => {
  for (const tool of TOOLS) expect(Object.keys(inputSchemaOf(tool).properties)).toEqual(Object.keys(tool.input.shape));
});

test('any arguments either parse or give a coded error that lists the right ones', () => {
  fc.assert(
    fc.property(fc.constantFrom(...TOOLS), fc.jsonValue(), (tool, args) => {
      try {
        expect(parseToolCall(tool.name, args).tool).toBe(tool.name);
      } catch (error) {
        expect(error).toBeInstanceOf(SiteloreError);
        expect(error).toMatchObject({
          code: 'invalid_arguments',
          nextStep: expect.stringContaining(`${tool.name} takes`),
        });
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});
