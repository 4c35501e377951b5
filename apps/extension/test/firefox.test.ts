import { expect, test, vi } from 'vitest';
import { History } from '../src/firefox/history.js';
import { followRequests } from '../src/firefox/requests.js';

// The first page of its origin in a longer history, where the page itself cannot tell what came before.
vi.mock('../src/platform/surface.js', () => ({ surface: { run: async () => ({ length: 4 }) } }));

test('going back is never said to lead where a later visit to the site came from', async () => {
  const history = new History(1);
  for (const url of ['https://shop.example/1', 'https://help.example/', 'https://shop.example/2'])
    history.arrived(url, true);
  expect(await history.previous()).toBe('https://help.example/');
  history.arrived('https://help.example/', false);
  expect(await history.previous()).toBe('https://shop.example/1');
  history.arrived('https://shop.example/1', false);
  await expect(history.previous()).rejects.toMatchObject({ code: 'unsupported' });
});

test("a file that a script made is the tab's only if one of its frames could have made it", async () => {
  let download;
  const gecko = {
    onRequest() {},
    onDownload(listener) {
      download = listener;
    },
    frameAddresses: async () => ['https://shop.example/', 'https://reports.example/frame'],
  };
  const claimed = [];
  const tab = { id: 1, url: 'https://shop.example/', devtools: { dispatch: (_, { url }) => claimed.push(url) } };
  followRequests(gecko, tab, new AbortController().signal, () => {});
  const ours = ['blob:https://shop.example/1', 'blob:https://reports.example/2', 'data:,a'];
  for (const url of ['blob:https://bank.example/3', 'https://bank.example/a.pdf', ...ours])
    await download({ url, path: '/a.pdf' });
  expect(claimed).toEqual(ours);
});
