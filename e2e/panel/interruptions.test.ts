import { expect, test } from 'vitest';
import { holding } from '../agents/support.js';
import { inspect, LONG, PATIENCE, personAtPanel, SITE } from './support.js';

const submit = { call: 'browser_click', args: { target: 'button "Create issue"' } };

test('whatever is cut off mid-run, the panel says so and keeps the transcript', LONG, async () => {
  const { site, sitelore, openPanel, closePanel, killWorker, badge, listed } = await personAtPanel();
  await sitelore.run('note', 'add', SITE, '--text', 'Export is under More.');

  // The panel is closed: the run goes on, and its question waits.
  const first = await openPanel();
  await first.say('First job', submit, { text: 'You said no.' });
  await first.sees('First job');
  await closePanel();
  await expect.poll(badge, PATIENCE).toBe('!');
  const { panel, button, sees, say, show, message } = await openPanel();
  await show('Memory');
  await sees('Needs you');
  await inspect(panel, 'elsewhere');
  // The time that a question waits out of sight does not count as time to read it.
  await panel.waitForTimeout(800);
  expect(await panel.locator('.approval .primary').isDisabled()).toBe(true);
  await panel.getByRole('button', { name: 'Needs you' }).click();
  await button('Allow once').click({ trial: true });
  await button('Deny').click();
  await sees('You said no.');
  await sees('You denied');

  // The worker is killed with a question open: the action is not called done, and the run goes on.
  await say('Second job', submit, { text: 'I lost the browser for a moment.' });
  await sees('Allow this on');
  await killWorker();
  await sees('I lost the browser for a moment.');
  await sees('it may or may not have happened');
  expect([site.posts, await button('Allow once').count()]).toEqual([[], 0]);

  const killed = holding();
  await say('Third job', killed.step);
  await killed.reached;
  for (const pid of sitelore.agentProcesses()) process.kill(pid, 'SIGKILL');
  await sees('This turn failed.');

  const stopped = holding();
  await say('Fourth job', stopped.step);
  await stopped.reached;
  await button('Stop').click();
  await sees('You stopped it.');
  expect(sitelore.agentProcesses()).toEqual([]);
  await inspect(panel, 'errors');

  // With the daemon away, nothing is sent, forgotten or lost.
  await show('Memory');
  await panel.getByRole('button', { name: 'Export is under More.' }).click();
  await button('Forget').waitFor();
  await sitelore.run('stop');
  await sees('Sitelore is not connected');
  await button('Forget').click();
  await sees('The Sitelore daemon is not connected.');
  expect(await panel.getByText('Forgotten').count()).toBe(0);
  expect(await listed('memory', 'list')).toHaveLength(1);
  await inspect(panel, 'offline');
  await show('Chat');
  await say('Fifth job');
  await sees('The Sitelore daemon is not connected.');
  expect(await message.inputValue()).toBe('Fifth job');

  // This starts the daemon, and no browser.
  await listed('pair');
  await panel.getByText('Sitelore is not connected').waitFor({ state: 'detached' });
  await expect
    .poll(() => panel.locator('.said').allTextContents())
    .toEqual(['First', 'Second', 'Third', 'Fourth'].map((nth) => `You: ${nth} job`));
  await show('Memory');
  await panel.getByRole('button', { name: 'Export is under More.' }).click();
  await button('Forget').click();
  await sees('Forgotten: no agent');
  expect(await listed('memory', 'list')).toEqual([]);
});
