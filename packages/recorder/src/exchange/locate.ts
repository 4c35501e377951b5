// Other tools take one selector, not a fingerprint. This picks the one least likely to find another element.
import { RecorderError } from '../errors.js';
import type { Fingerprint } from '../format/fingerprint.js';
import { describeTarget } from '../steps/words.js';

export type Locator = { xpath: string } | { css: string } | { name: string; role?: string } | { text: string };

export interface Exported {
  text: string;
  warnings: string[];
}

/** XPath has no escapes. */
const literal = (text: string): string =>
  text.includes('"') ? `concat("${text.split('"').join(`", '"', "`)}")` : `"${text}"`;

const withAttribute = (name: string, value: string): string => `[${name}="${value.replace(/["\\]/g, '\\$&')}"]`;

/** From the row's words up to the nearest row, or box with such a control, and down to its only one. */
function inRow({ tag = '', name, field, key = [] }: Fingerprint): string {
  const called = name
    ? ['normalize-space()', '@aria-label', '@title', '@value'].map((part) => `${part}=${literal(name)}`)
    : [];
  const tests = [...called, ...(field && !field.includes('=') ? [`@name=${literal(field)}`] : [])];
  const control = `${/^[\w-]+$/.test(tag) ? tag : '*'}${tests.length > 0 ? `[${tests.join(' or ')}]` : ''}`;
  const [first, ...others] = key.map(
    (text) => `*[normalize-space()=${literal(text)} or text()[normalize-space()=${literal(text)}]]`,
  );
  const row = `*[self::tr or self::li or self::article or @role="row" or .//${control}][1]`;
  return `//${first}/ancestor-or-self::${row}${others.map((each) => `[.//${each}]`).join('')}[count(.//${control})=1]//${control}`;
}

export function locatorOf(target: Fingerprint): Locator {
  const { key, id, name, role, apart, selector, type } = target;
  // A number in the id of a row's control may be only its place in the list.
  if (id && !(key?.length && /\d/.test(id))) return { css: withAttribute('id', id) };
  if (key?.length) return { xpath: inRow(target) };
  // A password field has no role in ARIA.
  const hasRole = role !== 'generic' && type !== 'password';
  if (name && !apart && hasRole) return { name, role };
  if (selector) return { css: selector };
  if (name && !apart) return { text: name };
  throw new RecorderError(
    'invalid_workflow',
    `No selector tells ${describeTarget(target)} from others.`,
    'Run it with Sitelore.',
  );
}
