import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { openSiteMemory } from '@sitelore/site-memory';
import { onTestFinished } from 'vitest';

export const SHOP = 'https://shop.example/orders';
export const DAY = 24 * 60 * 60 * 1000;

export function scratchDir() {
  const dir = fs.mkdtempSync(join(tmpdir(), 'sitelore-memory-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function write(file, content) {
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  return file;
}

export const filesUnder = (dir) =>
  fs
    .readdirSync(dir, { recursive: true })
    .map((name) => join(dir, name))
    .filter((path) => fs.lstatSync(path).isFile());
export const filesHolding = (dir, text) =>
  filesUnder(dir).filter((file) => fs.readFileSync(file, 'utf8').includes(text));

/** A memory in a scratch folder, on a clock that only the test moves. */
export async function open(options = {}) {
  const dir = options.dir ?? join(scratchDir(), 'memory');
  const clock = { time: Date.parse('2027-01-01T00:00:00Z') };
  const memory = await openSiteMemory({ now: () => clock.time, ...options, dir });
  onTestFinished(() => memory.close());
  const propose = (text, more = {}) => memory.agent.propose({ kind: 'note', url: SHOP, text, ...more });
  return {
    ...memory,
    dir,
    clock,
    propose,
    recall: async (url = SHOP, more = {}) => (await memory.agent.recall({ url, ...more })).text,
    note: async (text, more = {}) => (await memory.review.addNote({ site: 'shop.example', text, ...more })).id,
    async learn(text, more = {}) {
      const draft = await propose(text, more);
      await memory.review.approve(draft.id, { sha256: draft.sha256 });
      return draft.id;
    },
  };
}

export const refusal = (promise) =>
  promise.then(
    () => 'no refusal',
    (error) => error.code ?? error,
  );
