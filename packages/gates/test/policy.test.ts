import { readFileSync } from 'node:fs';
import { GatesError, parsePolicy, policySchema, presets } from '@sitelore/gates';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const saved = readFileSync(new URL('fixtures/policy-v1.json', import.meta.url), 'utf8');

test.each([
  ['as written', saved],
  ['with a BOM and CRLF', `\ufeff${saved.replaceAll('\n', '\r\n')}`],
  ['with comments', `// "mine"\n${saved.replace('{', '{ /* a, */ # b\n')}`],
  ['with trailing commas', saved.replace('"2fa"', '"2fa",').replace('] }', '], },')],
  ['in other cases', saved.replace('"allow"', '"Allow"').replace('form_submit', ' Form-Submit').replace('2fa', '2FA')],
  ['with a pasted origin', saved.replace('example.com', 'https://Example.com/')],
  ['with a wildcard', saved.replace('example.com', '*.example.com')],
])('a policy reads the same %s', (_, text) => {
  expect(parsePolicy(text)).toEqual(JSON.parse(saved));
});

test('an empty policy allows nothing, and each preset survives being saved', () => {
  for (const text of ['{}', '{} // nothing yet']) {
    expect(parsePolicy(text)).toEqual({ allow: [], deny: [], upload: { directories: [] } });
  }
  for (const { policy } of Object.values(presets)) expect(parsePolicy(JSON.stringify(policy))).toEqual(policy);
});

test.each([
  ['{"allow": ["form_sumbit"]}', 'policy_invalid', '"form_sumbit" in the policy\'s "allow" is not a category'],
  ['{"allow": ["secret_in_url"]}', 'policy_invalid', 'can never be allowed'],
  ['{"allow": "delete"}', 'policy_invalid', 'should be a list'],
  ['{"alow": []}', 'policy_invalid', 'unknown setting, "alow"'],
  ['{"__proto__": {"allow": ["delete"]}}', 'policy_invalid', 'unknown setting'],
  ['{"deny": ["delete"], "Deny": []}', 'policy_invalid', '"deny" twice'],
  ['{"sites": ["example.com/pay"]}', 'policy_invalid', 'is not a site'],
  ['{"upload": {"directories": ["~/Documents"]}}', 'policy_invalid', 'not an absolute path'],
  ['{"version": 2}', 'policy_invalid', 'not a version'],
  ['[]', 'policy_invalid', 'should be a JSON object'],
  ['{"allow": ["\\u001b[2J"]}', 'policy_invalid', '"\\u001b[2j"'],
  ['{\n"allow": []\n"deny": []}', 'policy_malformed', 'on line 3'],
  ['', 'policy_malformed', 'is empty'],
  ['{“allow”: []}', 'policy_malformed', 'curly quotes'],
  ['{\0}\0', 'policy_malformed', 'UTF-8'],
])('%j is refused with its cause', (text, code, cause) => {
  expect(() => parsePolicy(text)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});

test('the limit is 8192 bytes', () => {
  expect(parsePolicy('{}'.padEnd(8192)).allow).toEqual([]);
  expect(() => parsePolicy('{} //é'.padEnd(8192))).toThrow(expect.objectContaining({ code: 'policy_too_large' }));
});

test('any text gives a valid policy or a coded error', () => {
  const damaged = fc
    .tuple(fc.nat(saved.length), fc.string())
    .map(([at, text]) => saved.slice(0, at) + text + saved.slice(at + 1));
  fc.assert(
    fc.property(fc.oneof(fc.json(), damaged), (text) => {
      let policy: unknown;
      try {
        policy = parsePolicy(text);
      } catch (error) {
        return error instanceof GatesError;
      }
      return policySchema.safeParse(policy).success;
    }),
    { seed: 1, numRuns: 500 },
  );
});
