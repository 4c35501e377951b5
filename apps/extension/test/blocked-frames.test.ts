import { expect, test, vi } from 'vitest';
import { isBlockedPage } from '../src/guard/blocked-frames.js';
import { blocklist } from '../src/guard/blocklist.js';

vi.mock('../src/platform/index.js', () => ({
  platform: {
    local: { onChange() {}, get: async () => ({ version: 1, patterns: ['bank.example'] }) },
    session: { get: async () => undefined },
  },
}));

test("a blocked site's frame is known by its address, also when it shows a blob", async () => {
  await blocklist.loaded;
  const blocked = ['https://bank.example/statement', 'blob:https://bank.example/1f0c'];
  const open = ['https://shop.example/', 'blob:https://shop.example/1f0c', 'about:blank'];
  expect([...blocked, ...open].filter(isBlockedPage)).toEqual(blocked);
});
