import { coversUrl, enclosingSites, formatScope, isWithin, parseScope, siteOf } from '@sitelore/scope';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test.each([
  ['https://Shop.Example./a?b#c', 'shop.example'],
  ['https://shop.example:8443/', 'shop.example'],
  ['https://shop.example@evil.example/', 'evil.example'],
  ['https://bücher.example/', 'xn--bcher-kva.example'],
  ['http://localhost:3000/', 'localhost:3000'],
  ['http://app.localhost:3000/', 'app.localhost:3000'],
  ['http://127.0.0.1:81/', '127.0.0.1:81'],
  ['http://[::1]:81/', '[::1]:81'],
  ['about:blank', undefined],
  ['file:///tmp/a', undefined],
  ['shop.example', undefined],
])('the site of %s is %s', (url, site) => expect(siteOf(url)).toBe(site));

test('a domain takes in its subdomains on a dot boundary only', () => {
  expect(isWithin('a.shop.example', 'shop.example')).toBe(true);
  expect(isWithin('myshop.example', 'shop.example')).toBe(false);
  expect(isWithin('shop.example.evil.example', 'shop.example')).toBe(false);
  expect(isWithin('localhost:3001', 'localhost:3000')).toBe(false);
  expect(isWithin('10.0.0.1', '0.1')).toBe(false);
});

test('enclosing sites stop at the owner', () => {
  expect(enclosingSites('a.b.shop.co.uk')).toEqual(['a.b.shop.co.uk', 'b.shop.co.uk', 'shop.co.uk']);
  expect(enclosingSites('ada.github.io')).toEqual(['ada.github.io']);
  expect(enclosingSites('app.localhost:81')).toEqual(['app.localhost:81', 'localhost:81']);
  expect(coversUrl(parseScope('amazonaws.com'), 'https://docs.amazonaws.com/')).toBe(true);
  expect(coversUrl(parseScope('amazonaws.com'), 'https://tenant.s3.amazonaws.com/')).toBe(false);
  expect(coversUrl(parseScope('intranet'), 'http://intranet/')).toBe(true);
  expect(coversUrl(parseScope('intranet'), 'http://hr.intranet/')).toBe(false);
});

test.each([' Shop.Example ', '*.shop.example', 'shop.example/', 'shop.example:8443', 'HTTPS://shop.example/a?b=1'])(
  '"%s" is the whole of shop.example',
  (text) => expect(parseScope(text)).toEqual({ site: 'shop.example' }),
);

test.each([
  ...['com', 'co.uk', 'github.io', '*.co.uk'].map((text) => [text, 'public_suffix']),
  ...['', '..', '../x', '/etc', 'a b', 'a@b.example', 'ftp://a.example', '*', 'a..b'].map((t) => [t, 'invalid_site']),
])('"%s" is refused as %s', (text, code) => {
  expect(() => parseScope(text)).toThrow(expect.objectContaining({ code }));
});

test('a scope narrows to a path or to the exact host', () => {
  const orders = parseScope('shop.example/orders/');
  expect(coversUrl(orders, 'https://eu.shop.example//%6Frders/7?x')).toBe(true);
  expect(coversUrl(orders, 'https://shop.example/orders-old')).toBe(false);
  expect(coversUrl({ ...orders, exactHost: true }, 'https://shop.example/orders')).toBe(true);
  expect(coversUrl({ ...orders, exactHost: true }, 'https://eu.shop.example/orders')).toBe(false);
});

test('a formatted scope reads back the same', () => {
  const property = fc.property(fc.webPath({ size: 'small' }), (path) => {
    const scope = parseScope(`shop.example${path.slice(0, 150)}`);
    expect(parseScope(formatScope(scope))).toEqual(scope);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});
