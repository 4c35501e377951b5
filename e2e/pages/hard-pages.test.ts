import { execFile } from 'node:child_process';
import { readdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ALLOW_ALL, createInstallation, SITELORE } from '../support/installation.ts';

const at = (path) => fileURLToPath(new URL(`../hard-pages/${path}`, import.meta.url));
const sitelore = createInstallation({ policy: { ...ALLOW_ALL, upload: { directories: [realpathSync(tmpdir())] } } });
let output = '';

beforeAll(async () => {
  const args = [at('run.mjs'), '--', process.execPath, SITELORE, 'mcp', '--headless'];
  output = await new Promise((resolve) =>
    execFile(process.execPath, args, { env: sitelore.env }, (_, stdout, stderr) => resolve(stdout + stderr)),
  );
}, 600_000);
afterAll(sitelore.remove);

test.each(readdirSync(at('cases')).map((file) => file.replace('.case.mjs', '')))('%s', (name) => {
  expect(output.split('\n').find((line) => line.includes(` ${name} (`)) ?? output).toMatch(/^ok /);
});
