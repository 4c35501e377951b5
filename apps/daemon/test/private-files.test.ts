import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { refusePrivateFiles } from '../src/calls/client-settings.js';

test("a server's secrets file is no upload, under any name, and the file beside it is", () => {
  const cwd = mkdtempSync(join(tmpdir(), 'sitelore-private-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const name of ['secrets.env', 'notes.txt']) writeFileSync(join(cwd, name), 'A=1');
  symlinkSync(join(cwd, 'secrets.env'), join(cwd, 'link.txt'));
  const caller = { cwd, browser: { settings: { privatePaths: [join(cwd, 'secrets.env')] } } };
  for (const name of ['secrets.env', 'link.txt'])
    expect(() => refusePrivateFiles([name], caller)).toThrow(/secrets or sign-ins/);
  expect(() => refusePrivateFiles(['notes.txt', 'absent.txt'], caller)).not.toThrow();
});
