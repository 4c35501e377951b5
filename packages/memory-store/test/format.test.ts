import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openMemoryStore, readDocument } from '@sitelore/memory-store';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';

function scratchDir() {
  const dir = fs.mkdtempSync(join(tmpdir(), 'sitelore-store-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  return dir;
}

const awkward = fc.constantFrom('\n', '---', '"', '\\', ': ', '#', '\u2028', '\x85', '\x7f', '😀', '```', 'é', ' ');
const text = fc.array(awkward, { maxLength: 12 }).map((parts) => `a${parts.join('')}z`);

test('a stored document reads back the same, to us and to a YAML parser', async () => {
  const store = await openMemoryStore({ dir: scratchDir() });
  const property = fc.asyncProperty(text, text, text, async (body, description, value) => {
    const document = { kind: 'map', source: 'observed', scopes: [{ site: 'shop.example' }], text: body, data: [value] };
    const item = await store.show(await store.add({ ...document, description }));
    expect(item).toMatchObject({ ...document, description: description.replace(/\s+/g, ' ') });
    const { metadata, ...top } = parse(item.content.split('\n---\n')[0]);
    expect(top).toEqual({ name: item.name, description });
    expect(Object.values(metadata).every((each) => typeof each === 'string')).toBe(true);
  });
  await fc.assert(property, { seed: 4, numRuns: 60 });
});

test('any front matter gives a document or a coded refusal', () => {
  const file = join(scratchDir(), 'note.md');
  const key = fc.constantFrom('domains', 'Name', 'metadata', 'kind', 'path', 'triggers', 'valid_to', '__proto__');
  const value = fc.oneof(
    text,
    fc.json(),
    fc.constantFrom('shop.example', '*a', '!!binary aGk=', '2027-02-31', '|\n x'),
  );
  const property = fc.property(fc.array(fc.tuple(key, value), { maxLength: 3 }), (fields) => {
    fs.writeFileSync(file, `---\n${fields.map((field) => `${field.join(': ')}\n`).join('')}---\nBody`);
    let outcome = '';
    try {
      outcome = readDocument(file, 'shop.example').text;
    } catch (error) {
      outcome = error.name;
    }
    expect(outcome).toMatch(/Body$|^MemoryError$/);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test('a log from a newer release is refused, not misread', async () => {
  const dir = scratchDir();
  fs.writeFileSync(join(dir, 'audit.jsonl'), '{"v":2}\n');
  await expect(openMemoryStore({ dir })).rejects.toMatchObject({ code: 'unsupported_format' });
});

test('spaces after the fence of the data block do not hide the data', () => {
  const file = join(scratchDir(), 'map.md');
  fs.writeFileSync(file, '---\nkind: map\ndomains: shop.example\n---\nBody\n```json sitelore-data  \n[1]\n```  \n');
  expect(readDocument(file)).toMatchObject({ text: 'Body', data: [1] });
});
