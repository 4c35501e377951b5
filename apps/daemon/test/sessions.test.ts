import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createFolder, listFolders } from '../src/sessions/folder.js';
import { describeList } from '../src/sessions/report.js';

test('a long list of sessions comes in pages, which name each once', async ({ onTestFinished }) => {
  const root = mkdtempSync(join(tmpdir(), 'sessions-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const names = Array.from({ length: 50 }, (_, index) => `job-${index + 10}`);
  for (const name of names) createFolder(root, name, 'word '.repeat(100));
  const list = async (paging) =>
    (await describeList(listFolders(root), undefined, paging)).map(({ text }) => text).join('\n');
  const namesIn = (page) => page.match(/job-\d+/g);

  const seen = [];
  for (let before = 999; before; ) {
    const page = await list({ before, limit: 100 });
    expect(page.length).toBeLessThan(12_100);
    seen.unshift(...namesIn(page));
    before = Number(/give before: (\d+)/.exec(page)?.[1]);
  }
  expect(seen).toEqual(names);
  expect(namesIn(await list({ limit: 2 }))).toEqual(['job-58', 'job-59']);
});

test('no new session has a name that Windows keeps for a device', ({ onTestFinished }) => {
  const root = mkdtempSync(join(tmpdir(), 'sessions-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['con', 'NUL.old', 'com1']) expect(() => createFolder(root, name, 'Shop')).toThrow(/device/);
  expect(createFolder(root, 'console', 'Shop').name).toBe('console');
});
