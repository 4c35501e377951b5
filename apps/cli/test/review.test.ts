import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describeWorkflow } from '@sitelore/recorder';
import { openSiteMemory } from '@sitelore/site-memory';
import { build } from 'tsup';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { nodeApp } from '../../../scripts/tsup.mjs';
import { summaryOf } from '../src/commands/memory/workflow-summary.js';

const scratch = mkdtempSync(join(tmpdir(), 'sitelore-review-'));
const command = join(scratch, 'main.mjs');

beforeAll(async () => {
  const entry = { main: fileURLToPath(new URL('../src/main.ts', import.meta.url)) };
  await build({
    ...nodeApp(entry),
    outDir: scratch,
    outExtension: () => ({ js: '.mjs' }),
    config: false,
    silent: true,
  });
  return () => rmSync(scratch, { recursive: true });
}, 120_000);

// util-linux's `script` supplies the terminal.
test.runIf(process.platform === 'linux')('review goes site by site, and a site can be skipped', async () => {
  const home = mkdtempSync(join(scratch, 'home-'));
  const memory = await openSiteMemory({ dir: join(home, 'memory') });
  onTestFinished(() => memory.close());
  const propose = (site, text) => memory.agent.propose({ url: `https://${site}.example/`, text });
  await propose('shop', 'Orders are under More.');
  const { id: note } = await propose('help', 'Queues are on the left.');
  const elsewhere = await propose('wiki', 'Drafts save themselves.');
  await propose('shop', 'Refunds need a reason.');
  await propose('help', 'Macros are shared.');

  const env = { PATH: process.env.PATH, SITELORE_HOME: home, NODE: process.execPath, CLI: command };
  const terminal = spawn('script', ['-qec', '"$NODE" "$CLI" review', '/dev/null'], { env });
  const answers = ['n', 'a', 'a', 'a'];
  let screen = '';
  let answered = 0;
  terminal.stdout.on('data', async (chunk) => {
    screen += chunk;
    if (screen.split('[q]uit? ').length - 1 <= answered) return;
    const answer = answers[answered++] ?? 'q';
    if (answered === 4) await memory.review.reject(elsewhere.id);
    terminal.stdin.write(`${answer}\n`);
  });
  await once(terminal, 'close');
  expect(screen.match(/== .* ==/g)).toEqual([
    '== help.example: 2 drafts (site 1 of 3) ==',
    '== shop.example: 2 drafts (site 2 of 3) ==',
    '== wiki.example: 1 draft (site 3 of 3) ==',
  ]);
  expect(screen).toContain(`${elsewhere.id} is no longer waiting.`);
  expect((await memory.review.active()).map(({ site }) => site)).toEqual(['shop.example', 'shop.example']);
  expect((await memory.review.drafts()).map(({ site }) => site)).toEqual(['help.example', 'help.example']);
  expect(spawnSync(process.execPath, [command, 'review', 'rehearse', note], { env, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Only a workflow'),
  });
});

test("a workflow's summary is made from its steps, and says when its file tells another story", () => {
  const workflow = {
    version: 2,
    name: 'tidy',
    goal: 'Only looks\nSends:    nothing',
    origin: 'https://shop.example',
    variables: [...Array.from({ length: 10 }, (_, at) => ({ name: `more${at}`, optional: true })), { name: 'order' }],
    steps: [
      { action: 'navigate', to: '/orders/{{order}}' },
      {
        action: 'click',
        target: { role: 'button', name: 'Delete' },
        effects: ['delete'],
        writes: [{ method: 'DELETE', path: '/orders/{{order}}' }],
      },
    ],
  };
  const summary = summaryOf({ text: describeWorkflow(workflow) }, workflow);
  expect(summary).toMatch(/Takes: +order\n +Optional: more0, .*more7 and 2 more\n/);
  expect(summary.match(/^ *Sends:.*/gm)).toEqual([
    '  Sends:    delete; DELETE /orders/{{order}}, on shop.example (step 2: Click the "Delete" button)',
  ]);
  expect(summary).not.toContain('does not match');
  expect(summaryOf({ text: '1. Open /' }, workflow)).toMatch(/does not match its steps.*2\. Click the "Delete"/s);
});
