import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writePrivateFile } from '@sitelore/home';
import { openSiteMemory } from '@sitelore/site-memory';
import { newFolder, newUser, read, write } from './support.ts';

const url = 'http://localhost:8080/orders';
const skillsIn = (dir: string): string[] =>
  readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('SKILL.md'));

/** Another program, such as a virus scanner, has the file open for a moment. */
async function holdOpen(file: string): Promise<void> {
  const script = "fs.openSync(process.argv[1], 'r'); console.log('open'); setTimeout(() => {}, 300)";
  await once(spawn(process.execPath, ['-e', script, file]).stdout, 'data');
}

test('memory: a note is approved, edited in Notepad, forgotten and purged', async () => {
  const dir = newFolder();
  const memory = await openSiteMemory({ dir });
  const recall = async (): Promise<string> => (await memory.agent.recall({ url })).text;
  const draft = await memory.agent.propose({ kind: 'note', url, text: 'Export is under More.', source: 'observed' });
  assert.doesNotMatch(await recall(), /under More/);

  await holdOpen(join(dir, '.store', 'head.json'));
  await memory.review.approve(draft.id, { sha256: draft.sha256 });
  assert.match(await recall(), /under More/);

  const file = join(dir, skillsIn(dir)[0]);
  write(file, `\uFEFF${read(file).replaceAll('under More', 'under Tools').replaceAll('\n', '\r\n')}`);
  assert.match(await recall(), /under Tools/);

  await memory.review.forget(draft.id);
  assert.doesNotMatch(await recall(), /under Tools/);
  await memory.review.purge(draft.id);
  assert.deepEqual(skillsIn(dir), []);
  await memory.close();
});

test("memory: processes that write at once lose nothing, and no folder has a device's name", async (context) => {
  const user = newUser(context);
  const names = ['aux', 'con', 'orders'];
  const fileOf = (name: string): string =>
    write(join(user.home, `${name}.md`), `---\nname: ${name}\n---\nAbout ${name}.\n`);
  await Promise.all(names.map((name) => user.ok(['note', 'add', 'localhost:8080', '--file', fileOf(name)])));
  const files = skillsIn(join(user.home, '.sitelore', 'memory')).sort();
  assert.match(files.join(' '), /aux-\w+.SKILL.md .*con-\w+.SKILL.md .*orders.SKILL.md$/);
  await user.ok(['memory', 'verify']);
});

test('memory: a file of the home folder is replaced while another program reads it', async () => {
  const file = write(join(newFolder(), 'grants.json'), 'old');
  await holdOpen(file);
  writePrivateFile(file, 'new');
  assert.equal(read(file), 'new');
});
