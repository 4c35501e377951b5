import { expect, test } from 'vitest';
import { ORIGIN } from '../../recorder/test/support.js';
import { fileTicket, fill, input, open, save, trail } from '../../recorder/test/trails.js';
import { openTools, stopped } from './support.js';

const SHORT = { others: ['Body'] };

test('a job leaves one draft, which doing it again improves, and of which the client hears once', async () => {
  const { finish, drafts, textOf, call } = await openTools();
  const first = await finish(fileTicket('One', SHORT));
  expect([first.drafted.length, textOf(first)]).toEqual([1, expect.stringContaining('draft')]);
  expect((await finish(fileTicket('Two', SHORT))).drafted).toEqual([]);
  expect(await drafts()).toEqual(['new-ticket subject body']);

  const better = await finish(fileTicket('Three'));
  expect([better.drafted.length, textOf(better)]).toEqual([1, '']);
  expect(await drafts()).toEqual(['new-ticket subject body due owner']);
  expect(textOf(await call('site_recall', { url: ORIGIN }))).not.toContain('new-ticket');
});

test('an approved job is offered and not drafted again, unless it was done with more', async () => {
  const { finish, drafts, approveAll, textOf, call } = await openTools();
  await finish(fileTicket('One', SHORT));
  await approveAll();
  expect(textOf(await call('site_recall', { url: ORIGIN }))).toContain('> new-ticket: ');
  expect(textOf(await call('site_recall', { url: ORIGIN }))).not.toContain('1. Open');
  expect(textOf(await call('site_recall', { query: 'new-ticket' }))).toContain('1. Open /projects/ops/tickets/new');

  const entered = { url: `${ORIGIN}/projects/ops/tickets/new`, target: input('Subject') };
  expect(textOf(await finish(undefined, { entered }))).toMatch(/site_run fills in.*\n> new-ticket: .*subject/);
  expect(textOf(await finish(fileTicket('Two', SHORT), { entered }))).toBe('');
  expect(await drafts()).toEqual([]);

  await finish(fileTicket('Three'));
  await approveAll();
  expect(textOf(await call('site_recall', { url: ORIGIN })).match(/^> .*/gm)).toEqual([
    expect.stringContaining('owner?'),
  ]);
});

test('an arrival does not offer a client the workflow that it has just run', async () => {
  const { finish, approveAll, call, tools, fake } = await openTools();
  await finish(fileTicket('One'));
  await approveAll();
  await call('site_run', { name: 'new-ticket', values: { subject: 'Two' } });
  expect(await tools.notes.arrive(fake.client, [ORIGIN])).toEqual([]);
  expect(await tools.notes.arrive({}, [ORIGIN])).toEqual([expect.stringContaining('> new-ticket')]);
});

test('a rejected job is not drafted again, however it is done, until the rejection is lifted', async () => {
  const { finish, drafts, memory } = await openTools();
  const [id] = (await finish(fileTicket('One', SHORT))).drafted;
  await memory.review.reject(id);
  await finish(fileTicket('Two'));
  expect(await drafts()).toEqual([]);
  await memory.review.lift(id);
  await finish(fileTicket('Two'));
  expect(await drafts()).toHaveLength(1);
});

test('a proposal takes the place of the learnt draft of its job, and is left as it was made', async () => {
  const { finish, drafts, call, fake } = await openTools();
  await finish(fileTicket('One', SHORT));
  fake.trail = { events: fileTicket('One', SHORT), gaps: [] };
  await call('site_propose', { kind: 'workflow', name: 'file', goal: 'File one', variables: { title: 'One' } });
  await finish(fileTicket('Two'));
  expect(await drafts()).toEqual(['file title body']);
});

test('the same form in a second project replaces the draft with one that takes the project', async () => {
  const { finish, drafts } = await openTools();
  for (const project of ['ops', 'web', 'shop']) await finish(fileTicket('One', { project }));
  expect(await drafts()).toEqual(['new-ticket project subject body due owner']);
});

test('a site gets no more than twelve learnt drafts, and none with learning off', async () => {
  const job = (at) => {
    const path = `/things/${'abcdefghijklmnop'[at]}x`;
    return trail(open(`${path}/new`), fill(input('Name', `post ${path}`), 'One'), save(path, { name: 'One' }));
  };
  const [on, off] = [await openTools(), await openTools({ learns: false })];
  for (let at = 0; at < 14; at++) await on.finish(job(at));
  await off.finish(job(0));
  expect([(await on.drafts()).length, (await off.drafts()).length]).toEqual([12, 0]);
});

test('a workflow that keeps stopping is marked and ranked last, and the job done by hand is its repair', async () => {
  const { finish, drafts, approveAll, textOf, call, fake } = await openTools();
  await finish(trail(open('/notes/new'), fill(input('Text', 'post /notes'), 'One'), save('/notes', { text: 'One' })));
  await finish(fileTicket('One', SHORT));
  await approveAll();
  const offered = async () => textOf(await call('site_recall', { url: ORIGIN })).match(/^> .*/gm);
  const run = () => call('site_run', { name: 'new-ticket', values: { subject: 'Two' } });
  await run();
  fake.reply = () => stopped('refused');
  await run();
  expect((await offered())[0]).toMatch(/^> new-ticket.*1 of 1 done/);

  fake.reply = () => stopped('not_found');
  await run();
  await run();
  expect((await offered())[1]).toMatch(/^> new-ticket.*Keeps stopping/);
  const moved = fileTicket('Two', SHORT).map((event) => JSON.parse(JSON.stringify(event).replaceAll('/new', '/add')));
  await finish(moved);
  expect(await drafts()).toEqual(['new-ticket subject body']);
});
