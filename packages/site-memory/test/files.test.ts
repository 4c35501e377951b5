import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { filesHolding, filesUnder, open, refusal, SHOP, scratchDir, write } from './support.js';

const TEXT = 'Export is under Café.\nIt makes a CSV.';
const CLEAN = `---\nname: orders\ndomains: shop.example\n---\n${TEXT}\n`;
const domains = (value) => CLEAN.replace('domains: shop.example', value);

describe('files that people edit', () => {
  test('an edit applies at the very next read, and is recorded as one', async () => {
    const { review, learn, recall } = await open();
    const id = await learn('Shelf 0.');
    const { file } = await review.show(id);
    for (let n = 1; n < 10; n++) {
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/Shelf \d/, `Shelf ${n}`));
      expect(await recall()).toContain(`Shelf ${n}.`);
    }
    expect((await review.history(id)).at(-1)).toMatchObject({ actor: 'hand', action: 'edited', version: 10 });
    expect((await review.show(id)).source).toBe('observed');

    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('site: "shop.example"', 'site: bank.example'));
    expect(await recall('https://bank.example/')).toContain('Shelf 9');
    expect(await recall()).toBe('');
    fs.rmSync(dirname(file), { recursive: true });
    expect(await recall('https://bank.example/')).toBe('');
    await review.restore(id, 1);
    expect(await recall()).toContain('Shelf 0');
    expect((await review.verify()).ok).toBe(true);
  });

  test.each([
    ['orders.md', CLEAN],
    ['orders/SKILL.md', CLEAN],
    ['ORDERS.MD', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['utf16le.md', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['utf16be.md', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['windows-1252.md', Buffer.from(CLEAN, 'latin1')],
    ['spaced.md', `\n${CLEAN.replaceAll('---', '--- ')}\n\n`],
    ['upper.md', domains('# mine\nDOMAINS: Shop.Example')],
    ['flow.md', domains('domains: [shop.example, other.example]')],
    ['block.md', domains('domains:\n  - "*.shop.example"')],
    ['commas.md', domains('domains: other.example, shop.example')],
    ['pasted.md', domains('domain: https://shop.example/cart?x=1')],
    ['nbsp.md', domains('domains:\u00a0shop.example')],
    ['marker.md', `---\n${CLEAN}`],
    ['shop.example.md', TEXT],
    ['sites/shop.example/plain.md', TEXT],
    ['sites/shop.example/plain/SKILL.md', TEXT],
  ])('%s loads like a clean file', async (name, content) => {
    const { agent, review, dir } = await open();
    write(join(dir, name), content);
    expect((await agent.recall({ url: SHOP })).items).toMatchObject([{ text: TEXT, source: 'person' }]);
    expect(await review.problems()).toEqual([]);
  });

  test.each([
    ['plain.md', TEXT, /names no site/],
    ['open.md', `---\ndomains: shop.example\n${TEXT}`, /never closed/],
    ['yaml.md', domains('domains: [shop.example'), /not valid YAML.*line \d/],
    ['twice.md', domains('domains: shop.example\ndomains: b.example'), /unique at line 4/],
    ['suffix.md', domains('domains: co.uk'), /public suffix/],
    ['unmarked.md', Buffer.from(CLEAN, 'utf16le'), /NUL.*UTF-8/],
    ['newer.md', domains('sitelore-format: 2'), /Update Sitelore/],
    ['long.md', CLEAN + 'word '.repeat(7000), /over 32 KB/],
    ['huge.md', CLEAN + 'word '.repeat(1e6), /over 512 KB/],
    ['secret.md', `${CLEAN}Card 4111 1111 1111 1111`, /Line 3.*secret/],
    ['lower/skill.md', CLEAN, /Rename one to SKILL.md/],
  ])('%s is named as broken, and hides nothing', async (name, content, message) => {
    const { review, note, recall, dir } = await open();
    await note('Sound note.');
    const file = write(join(dir, name), content);
    expect(await recall()).toContain('Sound note');
    expect(await recall()).not.toContain('Export');
    expect(await review.problems()).toEqual([
      { file: expect.stringContaining(dirname(file)), message: expect.stringMatching(message) },
    ]);
    fs.renameSync(write(file, CLEAN), file.replace('skill.md', 'SKILL.md'));
    expect(await recall()).toContain('Export');
    expect(await review.problems()).toEqual([]);
  });

  test('restoring over a broken edit keeps that edit', async () => {
    const { review, note, recall, dir } = await open();
    const id = await note('Sound note.');
    write((await review.show(id)).file, '---\nAn hour of typing.');
    expect(await recall()).toBe('');
    await review.restore(id);
    expect(await recall()).toContain('Sound note');
    expect(filesHolding(dir, 'hour of typing')).toHaveLength(1);
  });

  test('links are neither read nor written through', async () => {
    const { review, note, propose, recall, dir } = await open();
    const outside = scratchDir();
    write(join(outside, 'SKILL.md'), CLEAN);
    await propose('Export is a draft.');
    await note('Sound note.', { site: 'other.example' });
    fs.symlinkSync(filesHolding(dir, 'is a draft')[0], join(dir, 'draft.md'));
    fs.symlinkSync(join(outside, 'SKILL.md'), join(dir, 'file.md'));
    fs.symlinkSync(outside, join(dir, 'folder'));
    fs.symlinkSync(outside, join(dir, 'sites/shop.example'));
    expect(await recall()).toBe('');
    expect(await recall('https://other.example/')).toContain('Sound note');
    expect((await review.problems()).filter(({ message }) => message.includes('link'))).toHaveLength(4);
    expect(await refusal(note('Through the link.'))).toBe('conflict');
    expect(fs.readdirSync(outside)).toEqual(['SKILL.md']);
  });

  test('the files alone rebuild the store, with their sources and without drafts', async () => {
    const { learn, propose, dir } = await open();
    await learn('Approved.');
    await propose('Waiting.');
    fs.rmSync(join(dir, 'audit.jsonl'));
    expect((await (await open({ dir })).agent.recall({ url: SHOP })).items).toMatchObject([
      { text: 'Approved.', source: 'observed' },
    ]);
  });

  test('an extra folder is read and never written', async () => {
    const notesDir = scratchDir();
    const file = write(join(notesDir, 'orders.md'), CLEAN);
    const { agent, review, recall } = await open({ notesDir });
    const [{ id }] = (await agent.recall({ query: 'export' })).items;
    write(file, CLEAN.replace('CSV', 'ZIP'));
    expect(await recall()).toContain('ZIP');
    expect(await recall('https://other.example/')).toBe('');
    expect(await refusal(review.forget(id))).toBe('read_only');
    expect(filesUnder(notesDir)).toEqual([file]);
    fs.rmSync(notesDir, { recursive: true });
    expect(await recall()).toBe('');
    expect((await review.problems())[0].message).toContain('does not exist');
  });
});

test('bad input is refused with a code', async () => {
  const { agent, review, propose, note, close, recall } = await open();
  expect(await refusal(propose('x'.repeat(50_000_000)))).toBe('too_large');
  expect(await refusal(propose(' \n'))).toBe('invalid_arguments');
  expect(await refusal(propose('password: hunter2-Zx81'))).toBe('secret');
  expect(await refusal(agent.propose(null))).toBe('invalid_arguments');
  expect(await refusal(note('x', { site: '../../etc' }))).toBe('invalid_site');
  for (const verb of ['show', 'draft', 'history', 'reject', 'forget', 'restore', 'purge', 'lift']) {
    for (const id of ['../../audit.jsonl', '/etc/passwd', '__proto__', '0123456789', undefined]) {
      expect(await refusal(review[verb](id))).toBe('not_found');
    }
  }
  await close();
  expect(await refusal(recall())).toBe('closed');
});

test.skipIf(process.platform === 'win32')('folders are 0700 and files 0600', async () => {
  const { learn, propose, profile, dir } = await open();
  await learn('One.');
  await propose('Two.');
  await profile.set({ name: 'Ada' });
  const stats = ['', ...fs.readdirSync(dir, { recursive: true })].map((name) => fs.statSync(join(dir, name)));
  expect(new Set(stats.map((each) => `${each.isFile()} ${(each.mode & 0o777).toString(8)}`))).toEqual(
    new Set(['false 700', 'true 600']),
  );
});

test('an export is Agent Skills folders, and an import stages them as from elsewhere', async () => {
  const theirs = await open();
  const id = await theirs.note('Export is under More.', { site: '[::1]:3000', path: '/my orders' });
  const out = scratchDir();
  const [file] = await theirs.review.export(out);
  expect(basename(dirname(file))).toMatch(/^[a-z\d]+(-[a-z\d]+)*$/);
  expect(fs.readFileSync(file, 'utf8')).toMatch(
    new RegExp(`^---\nname: "${basename(dirname(file))}"\ndescription: ".+"\nmetadata:\n`),
  );
  write(join(out, 'broken.md'), 'No site.');

  const { review, recall } = await open();
  const url = 'http://[::1]:3000/my%20orders';
  const { staged, refused } = await review.import(out, { author: 'Grace' });
  expect([staged, refused]).toMatchObject([
    [{ source: 'researched', author: 'Grace' }],
    [{ file: join(out, 'broken.md') }],
  ]);
  expect(await recall(url)).toBe('');
  await review.approve(staged[0].id, staged[0]);
  expect(await recall(url)).toMatch(/from elsewhere.*\n\n.*\n> Export is under More/);
  expect((await review.import(dirname(file))).known).toEqual([file]);

  await theirs.review.edit(id, { text: 'Export is under Tools.' });
  expect(await refusal(theirs.review.export(out))).toBe('conflict');
  await theirs.review.export(out, { overwrite: true });
  expect((await review.import(file)).staged).toMatchObject([{ replaces: [staged[0].id] }]);
});

test('a folder written in format 1 opens', async () => {
  const dir = scratchDir();
  fs.cpSync(new URL('fixtures/format-1', import.meta.url), dir, { recursive: true });
  const { review, profile, propose, recall } = await open({ dir });
  expect(await review.verify()).toEqual({ ok: true, entries: 8, problems: [] });
  expect(await recall()).toMatch(/export-orders: Export the orders[\s\S]*Export is under Tools/);
  expect(await review.drafts()).toMatchObject([{ text: 'Search is at /find.' }]);
  expect(await refusal(propose('Refunds need a manager.'))).toBe('tombstoned');
  expect(await profile.text()).toBe('Name: Ada');
});
