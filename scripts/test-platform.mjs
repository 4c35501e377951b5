// Runs the tests of e2e/platform, which need no browser, on this system, or with --wine on Node's Windows build.
// Other arguments go to Node, such as --test-name-pattern=memory.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt, root } from './workspace.mjs';

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) throw new Error(`${command} failed${error ? `: ${error.message}` : '.'}`);
}

/** Installs what is missing, which takes apt as root, and micromamba. */
function underWine(args, scratch) {
  const cache = join(homedir(), '.cache', 'sitelore-apps');
  const [prefix, node] = [join(cache, 'wine'), join(cache, 'windows-node')];
  const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=' };
  // Without a UTF-8 locale, Wine cannot name a file that is not ASCII.
  env.LC_ALL = 'C.UTF-8';
  if (spawnSync('wine', ['--version']).error)
    run('apt-get', ['install', '-qy', '--no-install-recommends', 'wine', 'wine64']);
  if (!existsSync(join(node, 'node.exe')))
    run('micromamba', [
      'create',
      '-yq',
      '-p',
      node,
      '-c',
      'conda-forge',
      '--platform=win-64',
      '--no-deps',
      'nodejs=20',
    ]);
  if (!existsSync(prefix)) run('wine', ['winecfg', '-v', 'win10'], { env });
  // Node cannot write to a Unix pipe under Wine.
  const log = join(scratch, 'output');
  const output = openSync(log, 'w');
  try {
    run('wine', [join(node, 'node.exe'), ...args], { env, stdio: ['ignore', output, output] });
  } finally {
    closeSync(output);
    process.stdout.write(readFileSync(log));
  }
}

await ensureBuilt();
const [{ build }, { nodeApp }] = await Promise.all([import('tsup'), import('./tsup.mjs')]);
const scratch = mkdtempSync(join(tmpdir(), 'sitelore-platform-'));
try {
  // One bundle for Node's own runner: Wine can follow none of pnpm's links, and load none of vitest's native parts.
  const entry = { tests: join(root, 'e2e/platform/index.ts') };
  const outExtension = () => ({ js: '.mjs' });
  await build({ ...nodeApp(entry), outDir: scratch, outExtension, config: false, silent: true });
  const flags = process.argv.slice(2).filter((flag) => flag !== '--wine');
  const args = ['--test-reporter=spec', ...flags, join(scratch, 'tests.mjs')];
  if (process.argv.includes('--wine')) underWine(args, scratch);
  else run(process.execPath, args);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
