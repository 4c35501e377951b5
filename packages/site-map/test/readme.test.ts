import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';

test("the README's example prints what its comments say", async ({ onTestFinished }) => {
  const example = /```js\n([^`]+)```/.exec(readFileSync(new URL('../README.md', import.meta.url), 'utf8'))[1];
  const folder = mkdtempSync(fileURLToPath(new URL('.example-', import.meta.url)));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'example.ts'), example);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});

  await import(join(folder, 'example.ts'));

  const promised = [...example.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map((match) => match[1]);
  expect(promised).not.toEqual([]);
  expect(log.mock.calls.map((printed) => printed.join(' '))).toEqual(promised);
});
