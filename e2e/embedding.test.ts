import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findBrowser } from '@sitelore/protocol/node';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { serveSite } from './support/site.ts';

const run = promisify(execFile);
const checkout = fileURLToPath(new URL('..', import.meta.url));
const project = fs.mkdtempSync(join(tmpdir(), 'sitelore-embedding-'));
const tarballs = join(project, 'tarballs');
const installed = (name, ...more) => join(project, 'node_modules', name, ...more);

function link(name, from) {
  fs.mkdirSync(dirname(installed(name)), { recursive: true });
  fs.symlinkSync(fs.realpathSync(join(from, 'node_modules', name)), installed(name));
}

/** Unpacks a package's tarball, then what that tarball declares. Other people's packages are linked, to stay offline. */
async function install(name) {
  const source = join(checkout, 'packages', name.replace('@sitelore/', ''));
  const { version } = JSON.parse(fs.readFileSync(join(source, 'package.json'), 'utf8'));
  const tarball = join(tarballs, `${name.slice(1).replace('/', '-')}-${version}.tgz`);
  fs.mkdirSync(installed(name), { recursive: true });
  await run('tar', ['-xzf', tarball, '--strip-components=1', '-C', installed(name)]);
  const { dependencies = {} } = JSON.parse(fs.readFileSync(installed(name, 'package.json'), 'utf8'));
  for (const [dependency, version] of Object.entries(dependencies)) {
    expect(version).toMatch(/^\d/);
    if (fs.existsSync(installed(dependency))) continue;
    if (dependency.startsWith('@sitelore/')) await install(dependency);
    else link(dependency, source);
  }
}

/** Saves one example of a packed README as a script in a folder of its own. */
function example(name, index = 0, extension = 'mjs') {
  const readme = fs.readFileSync(installed(`@sitelore/${name}`, 'README.md'), 'utf8');
  const file = join(fs.mkdtempSync(join(project, 'example-')), `example.${extension}`);
  fs.writeFileSync(file, [...readme.matchAll(/```js\n([\s\S]*?)```/g)][index][1]);
  return file;
}

const node = (file, ...args) =>
  run(process.execPath, [file, ...args], { cwd: dirname(file), env: { ...process.env, CHROMIUM: findBrowser() } });

let siteMapAlone;
beforeAll(async () => {
  // Packing would build each library afresh, under the tests that run beside this one.
  await run('pnpm', ['build'], { cwd: checkout });
  const pack = ['--filter', './packages/*', '--config.ignore-scripts=true', 'pack', '--pack-destination', tarballs];
  await run('pnpm', pack, { cwd: checkout });
  // Before anything else is installed, which would hide a dependency that it does not declare.
  await install('@sitelore/site-map');
  siteMapAlone = await node(example('site-map')).catch((failure) => failure);
  await install('@sitelore/site-memory');
  await install('@sitelore/playwright');
  link('playwright-core', join(checkout, 'e2e'));
  link('@types/node', checkout);
  return () => fs.rmSync(project, { recursive: true });
});

test.each([
  ['site-memory', /Observed on the site's pages[\s\S]*Export is under More/],
  ['memory-store', /^Export is under More\. \{ ok: true/],
  ['prompt-builder', /No longer applies: note 3f9a1c2b40/],
])('the README example of %s runs from the packed package', async (name, output) => {
  expect((await node(example(name))).stdout).toMatch(output);
});

test("site-map's validator works alone in an empty project", () => {
  expect(siteMapAlone.stderr).toBe('');
  expect(siteMapAlone.stdout).toMatch(/- \/orders\/:id One order\nDropped, since it is not a path/);
});

test('the Playwright example learns on the first visit and is told on the second', async () => {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end('<nav><a href="/o">Orders</a><a href="/r">Returns</a></nav>'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const script = example('site-memory', 1);

  const first = node(script, url);
  first.child.stdout.once('data', () => first.child.stdin.end('y\n'));
  expect((await first).stdout).toContain('Remember this?');
  expect((await node(script, url)).stdout).toMatch(/^# Site memory[\s\S]*> The menu has: Orders, Returns\./);
});

test('the example of @sitelore/playwright bills one customer, and replays that for another', async () => {
  const site = await serveSite({
    '/bills/new':
      '<form method="post" action="/bills"><label>Customer <input name="who"></label><button>Save</button></form>',
    '/bills': '<p>Billed</p>',
  });
  const script = example('playwright');
  const here = fs.readFileSync(script, 'utf8').replace('http://localhost:3000', site.origin);
  fs.writeFileSync(script, here.replace('launch()', 'launch({ executablePath: process.env.CHROMIUM })'));
  expect((await node(script)).stdout).toMatch(/^Done: /);
  expect(site.posts.map(({ body }) => body)).toEqual(['who=Ada', 'who=Bo']);
});

test("the examples have correct types, and the agent's handle has no approve", async () => {
  const files = [example('site-memory', 0, 'mts'), example('site-memory', 1, 'mts'), example('playwright', 0, 'mts')];
  fs.appendFileSync(files[0], '// @ts-expect-error\nmemory.agent.approve(draft.id);\n');
  const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  const checked = run(process.execPath, [join(checkout, 'node_modules/typescript/bin/tsc'), ...options, ...files], {
    cwd: project,
  });
  expect(await checked.catch((failure) => failure)).toMatchObject({ stdout: '', stderr: '' });
});

test('scope and scrubber load in a browser', async () => {
  const contents = "export { parseScope } from '@sitelore/scope'; export { findSecrets } from '@sitelore/scrubber';";
  const bundle = await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    globalName: 'lib',
    write: false,
  });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  expect(
    await page.evaluate("[lib.parseScope('Shop.Example/a'), lib.findSecrets('4111 1111 1111 1111').length]"),
  ).toEqual([{ site: 'shop.example', path: '/a' }, 1]);
});
