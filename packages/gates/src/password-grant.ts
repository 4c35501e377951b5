import * as z from 'zod';
import type { Action } from './action.js';
import type { Decision } from './decide.js';
import { sensitivityOf } from './effects/typing.js';
import { GatesError } from './errors.js';
import { parseUrl } from './url.js';

const MINUTE_MS = 60 * 1000;
const LOOPBACK = /^(?:(?:.+\.)?localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

/** Leave to enter one password on one origin while the person is away. */
export const passwordGrantSchema = z.object({ origin: z.string(), grantedAt: z.number(), expiresAt: z.number() });
export type PasswordGrant = z.output<typeof passwordGrantSchema>;

export function grantPassword(url: string, minutes: number, now: number): PasswordGrant {
  const address = parseUrl(url);
  if (
    !address ||
    !(address.protocol === 'https:' || (address.protocol === 'http:' && LOOPBACK.test(address.hostname)))
  ) {
    throw new GatesError(
      'grant_invalid',
      'A password can be granted only on an HTTPS or loopback origin.',
      'Give an address such as https://example.com.',
    );
  }
  if (!(minutes >= 15 && minutes <= 24 * 60)) {
    throw new GatesError('grant_invalid', `A grant cannot last ${minutes} minutes.`, 'Choose 15 minutes to 24 hours.');
  }
  return { origin: address.origin, grantedAt: now, expiresAt: now + minutes * MINUTE_MS };
}

/**
 * Uses up a grant in place of a question. It answers only one that asks about `password` alone, for typing into a
 * password field on its origin: never a code, a card or a deny. `url` is that of the field's own frame.
 */
export function spendPasswordGrant(
  grants: readonly PasswordGrant[],
  { action, decision, url }: { action: Action; decision: Decision<string>; url: string },
  now: number,
): { granted: boolean; remaining: PasswordGrant[] } {
  const live = grants.filter(({ grantedAt, expiresAt }) => grantedAt <= now && now < expiresAt);
  const eligible =
    decision.verdict === 'ask' &&
    decision.categories.every((category) => category === 'password') &&
    action.kind === 'type' &&
    sensitivityOf(action.control) === 'password';
  const spent = eligible ? live.findIndex(({ origin }) => origin === parseUrl(url)?.origin) : -1;
  return { granted: spent >= 0, remaining: live.filter((_, index) => index !== spent) };
}
