import { expect, test } from 'vitest';
import { HTTP_LIMITS, HttpClients } from '../src/mcp/http-clients.js';

test('past the limit the longest silent client gives way, and never one with a call under way', async () => {
  const closed = [];
  let made = 0;
  const clients = new HttpClients(() => {
    const number = made++;
    return { close: () => closed.push(number) };
  });
  const call = (key) => clients.with(String(key), async () => {});
  const hang = (key) => void clients.with(String(key), () => new Promise(() => {}));
  hang(0);
  for (let key = 1; key < HTTP_LIMITS.clients; key++) await call(key);
  await call(1);
  expect(closed).toEqual([]);
  await call('new');
  expect(closed).toEqual([2]);
  for (let key = 1; key < HTTP_LIMITS.clients; key++) hang(`busy ${key}`);
  await expect(call('one more')).rejects.toThrow(/limit/);
});
