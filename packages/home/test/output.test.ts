import fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findSaved, homePaths, saveOutput } from '@sitelore/home';
import { expect, onTestFinished, test } from 'vitest';

function scratch() {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'sitelore-output-')));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const [paths, workspace] = [homePaths(join(dir, 'home')), join(dir, 'project')];
  fs.mkdirSync(workspace);
  const save = (name, text = 'a', place = {}, isNamed = true) =>
    saveOutput(paths, { workspace, ...place }, { name, isNamed, base64: btoa(text) }).path;
  return { dir, paths, workspace, save };
}

test('a named file goes to the workspace, and one with no name to the output folder', () => {
  const { dir, paths, workspace, save } = scratch();
  const output = join(workspace, '.shots');
  for (const name of ['shots/a b.png', 'shots\\a b.png', './x/../shots/a b.png', join(workspace, 'shots', 'a b.png')])
    expect(save(name, 'a', { output })).toBe(join(workspace, 'shots', 'a b.png'));
  expect(save('page-1.png', 'a', { output }, false)).toBe(join(output, 'page-1.png'));
  expect(save(join(output, 'mine.png'), 'a', { output })).toBe(join(output, 'mine.png'));
  expect(save('page-1.png', 'a', {}, false)).toBe(join(paths.output, 'page-1.png'));
  for (const none of ['/', homedir(), dirname(homedir()), paths.root, output, join(dir, 'gone')])
    expect(save('a.png', 'a', { workspace: none }), none).toBe(join(paths.output, 'a.png'));
});

test('no name leads out of the workspace, to a hidden file or to a device', () => {
  const { dir, paths, workspace, save } = scratch();
  fs.symlinkSync(dir, join(workspace, 'out'), 'junction');
  const names = String.raw`../a.txt ..\a.txt ~/a.txt C:\a.txt \\host\share\a.txt out/a.txt .env.txt .git/hooks/a.txt
    NUL.txt logs/com1.log COM¹.txt ${join(dir, 'a.txt')} ${'a'.repeat(300)}.txt`.split(/\s+/);
  for (const name of names) expect(() => save(name), name).toThrow(expect.objectContaining({ code: 'file_refused' }));
  expect(() => save('home/policy.json', 'a', { workspace: dir })).toThrow("Sitelore's own");
  expect(fs.readdirSync(dir)).toEqual(['project']);
  expect(fs.readdirSync(workspace)).toEqual(['out']);
  expect(save('GIT~1/-a.txt:$b.txt')).toBe(join(workspace, 'GIT_1', '_a.txt__b.txt'));

  fs.writeFileSync(join(dir, 'other.json'), '{}');
  fs.writeFileSync(join(workspace, '.auth.json'), '{}');
  expect(findSaved(paths, { workspace }, '.auth.json')).toBe(join(workspace, '.auth.json'));
  for (const name of ['out/other.json', '../other.json', 'none.json'])
    expect(() => findSaved(paths, { workspace }, name)).toThrow(name);
});

test('only a file that Sitelore saved, and that nobody has changed, is replaced', () => {
  const { workspace, save } = scratch();
  const path = save('notes.txt', 'first');
  expect(fs.readFileSync(save('notes.txt', 'second'), 'utf8')).toBe('second');
  fs.appendFileSync(path, ' and mine');
  fs.writeFileSync(join(workspace, 'theirs.txt'), 'first');
  for (const name of ['notes.txt', 'theirs.txt']) expect(() => save(name, 'third')).toThrow('replaces only');
  expect(fs.readFileSync(path, 'utf8')).toBe('second and mine');
  expect(fs.readdirSync(workspace).sort()).toEqual(['notes.txt', 'theirs.txt']);
});

test('a name by which agents find their instructions gets another ending', () => {
  const { workspace, save } = scratch();
  for (const name of ['AGENTS.md', 'CLAUDE.local.md', 'SKILL.MD', 'AGENTſ.md'])
    expect(save(name)).toBe(join(workspace, `${name}.txt`));
  expect(save('login-page.md')).toBe(join(workspace, 'login-page.md'));
});
