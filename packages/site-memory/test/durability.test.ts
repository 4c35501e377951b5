import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { openSiteMemory } from '@sitelore/site-memory';
import { build } from 'tsup';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { nodeApp } from '../../../scripts/tsup.mjs';
import { checkAgainst, runWriter } from './processes/run.mjs';
import { open, refusal, scratchDir, write } from './support.js';

describe('other processes', () => {
  const outDir = fs.mkdtempSync(join(tmpdir(), 'sitelore-memory-'));
  const library = pathToFileURL(join(outDir, 'index.mjs')).href;

  beforeAll(async () => {
    const entry = { index: fileURLToPath(new URL('../src/index.ts', import.meta.url)) };
    await build({ ...nodeApp(entry), outDir, outExtension: () => ({ js: '.mjs' }), config: false, silent: true });
    return () => fs.rmSync(outDir, { recursive: true });
  }, 60_000);

  test('four writers at once lose nothing, and a reader takes none of it for a hand edit', async () => {
    const { dir, review } = await open({ now: Date.now });
    let writing = true;
    const writers = Promise.all(
      ['a', 'b', 'c', 'd'].map((name) => runWriter({ library, dir, name, rounds: 8 })),
    ).finally(() => {
      writing = false;
    });
    while (writing) await review.list().then(() => new Promise((resolve) => setTimeout(resolve, 2)));
    await checkAgainst(openSiteMemory, dir, {}, (await writers).flat());
    expect(await review.list()).toHaveLength(16);
    expect(fs.readFileSync(join(dir, 'audit.jsonl'), 'utf8')).not.toContain('"hand"');
  });

  test('a kill loses nothing that was acknowledged', async () => {
    const dir = scratchDir();
    const expected = {};
    for (const killAfterMs of [7, 19, 31, 53, 89, 144]) {
      await checkAgainst(
        openSiteMemory,
        dir,
        expected,
        await runWriter({ library, dir, name: `k${killAfterMs}`, killAfterMs }),
      );
    }
    expect(fs.readFileSync(join(dir, 'audit.jsonl'), 'utf8')).not.toContain('"hand"');
  });
});

describe('a full disk', () => {
  /** Lets `count` more writes through. Those after it get half way. */
  function fillDiskAfter(count) {
    const real = fs.writeFileSync;
    let left = count;
    const spy = vi.spyOn(fs, 'writeFileSync').mockImplementation((file, data, options) => {
      if (left-- > 0) return real(file, data, options);
      real(file, data.slice(0, data.length / 2), options);
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
    });
    onTestFinished(() => spy.mockRestore());
    return () => spy.mockRestore();
  }

  test('at any write of a correction, it changes nothing', async () => {
    const { review, note, propose, recall } = await open();
    const draft = await propose('New text.', { supersedes: await note('Old text.'), reason: 'Changed' });
    let failures = 0;
    for (; ; failures++) {
      const free = fillDiskAfter(failures);
      const outcome = await refusal(review.approve(draft.id, draft));
      const whileFull = await recall();
      free();
      expect((await review.verify()).problems).toEqual([]);
      if (outcome !== 'disk_full') break;
      expect(whileFull).toMatch(/Old text\.$/);
    }
    expect(failures).toBeGreaterThan(3);
    expect(await recall()).toMatch(/New text\.$/);
  });

  test('a hand edit waits to be recorded, and the rest is still served', async () => {
    const { review, note, recall, dir } = await open();
    await note('Old text.');
    write(join(dir, 'shop.example.md'), 'By hand.');
    const free = fillDiskAfter(0);
    expect(await recall()).toMatch(/Old text\.$/);
    expect((await review.problems())[0].message).toContain('disk is full');
    free();
    expect(await recall()).toContain('By hand.');
    expect(await review.problems()).toEqual([]);
  });
});
