import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LazyMaps } from '../src/maps/index.js';

test("a killed daemon's working folder goes at the next start, with no new map", async ({ onTestFinished }) => {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-maps-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, 'work', 'map-1'), { recursive: true });
  for (const file of ['work/map-1/transcript', 'draft.json']) writeFileSync(join(dir, file), 'page text');

  const maps = new LazyMaps({ paths: { maps: dir } });
  onTestFinished(() => maps.close());

  await expect.poll(() => existsSync(join(dir, 'work'))).toBe(false);
  expect(existsSync(join(dir, 'draft.json'))).toBe(true);
});
