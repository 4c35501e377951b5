import {
  ALLOWABLE_CATEGORIES,
  approve,
  categorySchema,
  decide,
  grantPassword,
  presets,
  redeem,
  spendPasswordGrant,
  standingGrantSchema,
} from '@sitelore/gates';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const site = 'shop.example';
const MINUTE = 60_000;
const verdict = (categories, policy = {}, grants = [], destination = undefined) =>
  decide({ categories, site, destination }, { policy, grants }).verdict;

test('with no policy every category asks, and those that are denied cannot be allowed', () => {
  expect(ALLOWABLE_CATEGORIES).toHaveLength(17);
  for (const category of ALLOWABLE_CATEGORIES) expect(verdict([category])).toBe('ask');
  expect(verdict(['secret_in_url'], presets.unattended.policy)).toBe('deny');
  expect(verdict(['forbidden_url'], { allow: categorySchema.options })).toBe('deny');
  expect(verdict([...ALLOWABLE_CATEGORIES], presets.unattended.policy)).toBe('allow');
  expect(verdict([])).toBe('allow');
});

test('a decision names only its causes', () => {
  const effect = { categories: ['form_submit', 'delete', 'payment', 'delete'], site };
  expect(decide(effect, { policy: { allow: ['form_submit'] } })).toEqual({
    verdict: 'ask',
    categories: ['delete', 'payment'],
    reasons: ['It may delete something.', 'It may spend money or give card details.'],
  });
  expect(decide(effect, { policy: { allow: ['payment'], deny: ['payment'] } })).toMatchObject({
    verdict: 'deny',
    categories: ['payment'],
  });
});

test('the verdict on several categories is the strictest of their own', () => {
  const some = fc.shuffledSubarray(categorySchema.options);
  const rank = (name) => ['allow', 'ask', 'deny'].indexOf(name);
  fc.assert(
    fc.property(some, some, some, some, (categories, allow, deny, granted) => {
      const judge = (list) =>
        rank(
          verdict(
            list,
            { allow, deny },
            granted.map((category) => ({ category, site })),
          ),
        );
      expect(judge(categories)).toBe(Math.max(0, ...categories.map((category) => judge([category]))));
    }),
    { seed: 1 },
  );
});

test.each(['teleport', 'constructor', '__proto__'])('the unknown category %s asks, even if listed', (category) => {
  expect(verdict([category], { allow: [category] }, [{ category, site }])).toBe('ask');
});

test('a standing grant covers one category on one site, and never a deny or code', () => {
  const grants = [{ category: 'delete', site }];
  expect(verdict(['delete'], {}, grants)).toBe('allow');
  expect(verdict(['delete', 'payment'], {}, grants)).toBe('ask');
  expect(verdict(['delete'], { deny: ['delete'] }, grants)).toBe('deny');
  expect(verdict(['delete'], {}, [{ category: 'delete', site: 'example' }])).toBe('ask');
  expect(verdict(['run_code'], {}, [{ category: 'run_code', site }])).toBe('ask');
  expect(standingGrantSchema.safeParse({ category: 'run_code', site }).success).toBe(false);
});

test('a grant to leave for one site does not cover another', () => {
  const grants = [{ category: 'external_navigation', site, destination: 'pay.example' }];
  expect(verdict(['external_navigation'], {}, grants, 'pay.example')).toBe('allow');
  expect(verdict(['external_navigation'], {}, grants, 'other.example')).toBe('ask');
});

test('an approval works once, for five minutes, for its own binding', () => {
  const approvals = approve(approve([], 'pay 10', 0), 'pay 10', 0);
  const first = redeem(approvals, 'pay 10', 5 * MINUTE - 1);
  expect(first.outcome).toBe('approved');
  expect(redeem(first.remaining, 'pay 10', 1).outcome).toBe('unmatched');
  expect(redeem(approvals, 'pay 1000', 1)).toEqual({ outcome: 'unmatched', remaining: approvals });
  expect(redeem(approvals, 'pay 10', 5 * MINUTE)).toEqual({ outcome: 'expired', remaining: [] });
  expect(redeem(approvals, 'pay 10', -1).outcome).toBe('expired');
});

test('a password grant covers one entry on one origin, and never a code, a card or a deny', () => {
  const grants = [grantPassword('https://shop.example/login', 15, 0)];
  const spend = ({ field = {}, url = 'https://shop.example/in', at = 1, policy = {} }) => {
    const control = { role: 'textbox', name: 'Password', tag: 'input', inputType: 'password', ...field };
    const decision = decide({ categories: ['password'], site }, { policy });
    return spendPasswordGrant(grants, { action: { kind: 'type', control, sealedSecret: true }, decision, url }, at);
  };
  expect(spend({})).toEqual({ granted: true, remaining: [] });
  expect(spend({ url: 'https://shop.example:8443/' })).toEqual({ granted: false, remaining: grants });
  expect(spend({ at: 15 * MINUTE })).toEqual({ granted: false, remaining: [] });
  expect(spend({ policy: { deny: ['password'] } }).granted).toBe(false);
  for (const field of [{ autocomplete: 'one-time-code' }, { sensitive: 'card' }, { inputType: 'text' }]) {
    expect(spend({ field }).granted).toBe(false);
  }
});

test.each([
  ['https://a.example', 14],
  ['https://a.example', 24 * 60 + 1],
  ['https://a.example', Number.NaN],
  ['http://a.example', 60],
  ['http://127.0.0.1.a.example', 60],
  ['nonsense', 60],
])('a password grant on %s for %d minutes is refused', (url, minutes) => {
  expect(() => grantPassword(url, minutes, 0)).toThrow(expect.objectContaining({ code: 'grant_invalid' }));
  expect(grantPassword('http://localhost:3000/x', 24 * 60, 0).origin).toBe('http://localhost:3000');
});

test('the clipboard is allowed by a policy that allows all else, and by no lesser one', () => {
  const others = ALLOWABLE_CATEGORIES.filter((category) => category !== 'clipboard');
  expect(verdict(['clipboard'], { allow: others })).toBe('allow');
  expect(verdict(['clipboard'], { allow: others.slice(1) })).toBe('ask');
  expect(verdict(['clipboard'], { allow: others, deny: ['clipboard'] })).toBe('deny');
});

test("policies from before the storage tools keep their meaning, and none gives away the person's own sign-ins", () => {
  const earlier = ALLOWABLE_CATEGORIES.slice(0, ALLOWABLE_CATEGORIES.indexOf('storage'));
  for (const category of ['storage', 'sign_ins']) {
    expect(verdict([category], { allow: earlier })).toBe('allow');
    expect(verdict([category], { allow: earlier.slice(1) })).toBe('ask');
    expect(verdict([category], { deny: ['run_code'] })).toBe('deny');
    expect(verdict([category], { deny: ['run_code'], allow: [category] })).toBe('allow');
  }
  expect(verdict(['clipboard'], { allow: earlier.slice(0, -1) })).toBe('allow');
  expect(verdict(['sign_ins', 'own_sign_ins'], { allow: categorySchema.options })).toBe('ask');
});
