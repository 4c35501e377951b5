import { expect, test } from 'vitest';
import { AWKWARD, editorPages, program, terminalPages, textsSent } from '../support/editors.ts';
import { agent, click, learn, run, stop, type } from './small-pages.js';

const target = 'textbox "Script"';

test('a run sets an editor exactly, and does not erase a text that differs below the view', async () => {
  const pages = editorPages('CodeMirror 5', program(400));
  const job = () => type(target, 'first(1);').then(() => click('#save'));
  const site = await learn('script', pages, job, { code: 'first(1);' });
  await run('script', { code: AWKWARD });
  expect(textsSent(site)).toEqual([AWKWARD]);

  Object.assign(pages, editorPages('CodeMirror 5', program(401)));
  expect(await stop('script', { code: 'x' })).toContain('would_overwrite');
  expect(site.posts).toEqual([]);
});

test('a run changes one passage of a long text in Monaco', async () => {
  const pages = editorPages('Monaco', program(400));
  async function job() {
    await agent.ok('browser_wait_for', { text: 'Ready' });
    await type(target, 'host300 down', { replace: 'host300 up' });
    await click('#save');
  }
  const site = await learn('host', pages, job, { state: 'down' });
  Object.assign(pages, editorPages('Monaco', program(450)));
  await run('host', { state: '(lost' });
  expect(textsSent(site)).toEqual([program(450).replace('host300 up', 'host300 (lost')]);
});

test('a run types a command into a terminal', async () => {
  const job = () => type('.xterm', 'make report', { submit: true });
  const site = await learn('make', terminalPages(), job, { goal: 'report' });
  await run('make', { goal: 'clean' });
  expect(textsSent(site)).toEqual(['make clean']);
});
