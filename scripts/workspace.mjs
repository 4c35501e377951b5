// Installs and builds a checkout with nothing but Node and npm. All output goes to stderr: stdout may be an MCP stream.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const state = join(root, '.turbo');
const OUTPUTS = ['apps/cli/dist/main.js', 'apps/daemon/dist/main.js', 'apps/extension/dist/manifest.json'];
const NOT_SOURCE = new Set(['node_modules', 'dist', 'dist-firefox', 'test', '.turbo', 'README.md']);

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const newestIn = (dir) =>
  Math.max(
    ...readdirSync(dir, { withFileTypes: true })
      .filter(({ name }) => !NOT_SOURCE.has(name))
      .map((entry) => (entry.isDirectory() ? newestIn : modifiedAt)(join(dir, entry.name))),
  );

/** The arguments of `npx` that run the pinned pnpm. */
export const PNPM = ['--yes', JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager];

export const pnpmOptions = (stdio) => ({
  cwd: root,
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  stdio,
  shell: process.platform === 'win32',
});

/** Runs the pinned pnpm, and exits if it fails. Gives its output, if that is piped. */
export function pnpm(args, stdio = ['ignore', 2, 2]) {
  const { status, error, stdout } = spawnSync('npx', [...PNPM, ...args], { ...pnpmOptions(stdio), encoding: 'utf8' });
  if (status === 0) return stdout;
  console.error(
    error
      ? `npx could not be run (${error.message}). Install npm.`
      : `\`pnpm ${args.join(' ')}\` failed; the cause is above.`,
  );
  process.exit(1);
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Several MCP clients may start a fresh checkout at once; one builds while the others wait. */
async function alone(work) {
  mkdirSync(state, { recursive: true });
  const lock = join(state, 'building');
  const mine = `${lock}.${process.pid}`;
  writeFileSync(mine, String(process.pid));
  for (;;) {
    try {
      linkSync(mine, lock);
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      await sleep(200 + Math.random() * 200);
      const holder = existsSync(lock) && Number(readFileSync(lock, 'utf8'));
      if (holder && !isAlive(holder)) rmSync(lock, { force: true });
    }
  }
  rmSync(mine);
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Does a step and stamps it with the time at which it began, so that an edit made meanwhile counts as newer. */
function step(name, message, args) {
  const began = new Date();
  console.error(`sitelore: ${message}`);
  pnpm(args);
  writeFileSync(join(state, name), '');
  utimesSync(join(state, name), began, began);
}

const isInstalled = () =>
  existsSync(join(root, 'node_modules/turbo')) &&
  modifiedAt(join(state, 'installed')) >= modifiedAt(join(root, 'pnpm-lock.yaml'));

const isBuilt = () =>
  OUTPUTS.every((file) => existsSync(join(root, file))) &&
  modifiedAt(join(state, 'built')) >=
    Math.max(modifiedAt(join(root, 'pnpm-lock.yaml')), ...['apps', 'packages'].map((dir) => newestIn(join(root, dir))));

function install() {
  if (!isInstalled())
    step('installed', 'installing dependencies', [
      'install',
      '--frozen-lockfile',
      '--prod=false',
      '--config.confirmModulesPurge=false',
    ]);
}

export const ensureInstalled = () => alone(install);

export async function ensureBuilt() {
  if (isBuilt()) return;
  await alone(() => {
    if (isBuilt()) return;
    install();
    step('built', 'building', ['bundle', '--filter=./apps/*']);
  });
}
