import { createSealer, hasHandle, redact, sealerStateSchema } from '@sitelore/scrubber';
import { expect, test } from 'vitest';

test('a sealed value comes back from its handle, across a restart and through JSON', () => {
  const first = createSealer({ now: () => 0 });
  const sealed = first.seal('- text: Your code is 493021 [ref=e4]', 'mail.example');
  expect(sealed).toMatch(/^- text: Your code is \[secret:code:\w{10}@mail\.example\] \[ref=e4\]$/);
  expect(JSON.stringify(sealed)).toBe(`"${sealed}"`);
  expect(first.seal(sealed, 'other.example')).toBe(sealed);
  expect(redact(sealed)).toBe(sealed);
  expect(hasHandle(encodeURIComponent(sealed))).toBe(true);

  const state = sealerStateSchema.parse(JSON.parse(JSON.stringify(first.state)));
  expect(createSealer({ state, now: () => 1 }).unseal(sealed)).toEqual({
    text: '- text: Your code is 493021 [ref=e4]',
    hosts: ['mail.example'],
  });
});
