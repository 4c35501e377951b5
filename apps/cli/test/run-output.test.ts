import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { registerRun } from '../src/commands/run.js';

const { request, say } = vi.hoisted(() => ({ request: vi.fn(), say: vi.fn() }));
vi.mock('../src/terminal.js', () => ({ say, askHere: undefined }));
vi.mock('../src/daemon-client.js', () => ({
  ensureDaemon: async () => ({ request, channel: { close() {} } }),
}));

const table = { columns: ['Name'], rows: [['Ada']], more: false };

/** Runs with `--output` on a file that exists, against a daemon that gives `result`. */
async function run(result, name = 'out.csv', ...flags) {
  const dir = mkdtempSync(join(tmpdir(), 'sitelore-run-'));
  onTestFinished(() => {
    rmSync(dir, { recursive: true });
    process.exitCode = undefined;
  });
  const path = join(dir, name);
  writeFileSync(path, 'before');
  request.mockReset().mockResolvedValue({ text: 'The result.', isError: false, ...result });
  say.mockReset();
  const program = new Command();
  registerRun(program);
  const error = await program.parseAsync(['run', 'list', '--output', path, ...flags], { from: 'user' }).then(
    () => undefined,
    (thrown) => thrown,
  );
  const said = say.mock.calls.map(([, text]) => text).join('\n');
  return { file: readFileSync(path, 'utf8'), hasRun: request.mock.calls.length > 0, said, error };
}

test('the table is saved, and it is said only when more rows remain', async () => {
  const whole = await run({ table });
  expect(whole).toMatchObject({ file: 'Name\nAda\n', hasRun: true, said: expect.stringContaining('Saved 1 row') });
  expect(whole.said).not.toContain('More rows remain');
  expect((await run({ table: { ...table, more: true } })).said).toContain('More rows remain');
});

test('a run that fails, or gives no table, leaves the file alone', async () => {
  expect(await run({ table, isError: true })).toMatchObject({ file: 'before', said: 'The result.' });
  expect(process.exitCode).toBe(1);
  expect(await run({})).toMatchObject({ file: 'before', error: { code: 'not_found' } });
});

test.each([['out.txt'], ['out.csv', '--rehearse'], ['out.csv', '--rows', 'in.csv']])(
  'wrong usage %# is refused before the run',
  async (...args) => {
    expect(await run({ table }, ...args)).toMatchObject({ hasRun: false, error: { name: 'UsageError' } });
  },
);
