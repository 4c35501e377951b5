import { join } from 'node:path';
import { memoryTools } from '@sitelore/site-memory';
import { describe, expect, test } from 'vitest';
import { open, refusal, SHOP, write } from './support.js';

describe('visits', () => {
  test("a client hears a site's memory once, and again only what changed", async () => {
    const { agent, review, note, dir } = await open();
    const visits = agent.visits();
    expect(await visits.arrive(SHOP)).toBeUndefined();
    const id = await note('First fact.');
    expect(await visits.arrive('about:blank')).toBeUndefined();
    expect(await visits.arrive('https://other.example/')).toBeUndefined();
    expect((await Promise.all([visits.arrive(SHOP), visits.arrive(SHOP)])).filter(Boolean)).toEqual([
      expect.stringContaining('First fact'),
    ]);
    expect(await visits.arrive('https://eu.shop.example/')).toBeUndefined();
    expect(await agent.visits().arrive(SHOP)).toContain('First fact');

    await (await open({ dir })).learn('Second fact.');
    const second = await visits.arrive(SHOP);
    expect(second).toContain('Second fact');
    expect(second).not.toContain('First fact');
    await review.edit(id, { text: 'Better fact.' });
    expect(await visits.arrive(SHOP)).toMatch(new RegExp(`earlier text of note ${id}[^]*Better fact`));

    await review.forget(id);
    expect(await visits.arrive('https://other.example/')).toBeUndefined();
    expect(await visits.arrive(SHOP)).toBe(`# Site memory for shop.example\n\nNo longer applies: note ${id}.`);
    expect(await visits.arrive(SHOP)).toBeUndefined();
  });

  test('a path gets its part on reaching it, first, and leaving withdraws nothing', async () => {
    const { agent, note, learn } = await open();
    await note('Everywhere.');
    await learn('Orders only.', { path: '/orders' });
    const visits = agent.visits();
    expect(await visits.arrive('https://shop.example/')).toMatch(/Everywhere\.$/);
    expect(await visits.arrive(SHOP)).toMatch(/Orders only\.$/);
    expect(await visits.arrive('https://shop.example/')).toBeUndefined();
    expect(await agent.visits().arrive(SHOP)).toMatch(/Orders only[\s\S]*Everywhere/);
  });

  test('what does not fit in 2,400 characters is named, and site_recall has it', async () => {
    const { agent, note, recall } = await open();
    const ids = [];
    for (let n = 0; n < 12; n++) ids.push(await note(`${'Long text. '.repeat(80)}End ${n}.`));
    const text = await agent.visits().arrive(SHOP);
    expect(text.length).toBeLessThanOrEqual(2400);
    expect(ids.filter((id) => !text.includes(id))).toEqual([]);
    expect(text).toContain('site_recall');
    expect(text).not.toContain('End 11.');
    expect(await recall(SHOP, { query: ids[11] })).toContain('End 11.');
  });
});

test.each([
  ['resume', 'Upload your RÉSUMÉ here.'],
  ['straße', 'The Strasse field is required.'],
  ['注文', 'ご注文履歴は右上です。'],
  ['税', '增值税发票在这里。'],
  ['주문', '주문내역은 위에 있다.'],
  ['ЗАКАЗ', 'Заказы справа.'],
  ['invoices export', 'An invoice is exported from Billing.'],
])('a search for %s ranks the right note first', async (query, text) => {
  const { agent, note } = await open();
  for (const each of ['Export needs an admin.', text, '文書の注意。']) await note(each);
  expect((await agent.recall({ query })).items[0].text).toBe(text);
  expect((await agent.recall({ query: 'zzz' })).items).toEqual([]);
});

test("a prompt takes a person's skill over the built-in one, pins, and resumes with only the changes", async () => {
  const { prompt, skills, agent, review, note, dir, recall } = await open();
  const id = await note('Shop fact.');
  write(join(dir, 'vat.md'), '---\ndomains: tax.example\n---\nTax fact.');
  const first = await prompt({ url: SHOP, instruction: 'Buy socks', preamble: 'Hello.' });
  expect(first).toMatchObject({
    skill: 'browse',
    text: expect.stringMatching(/^Hello[\s\S]*Shop fact[\s\S]*built-in/),
  });
  expect(first.text).not.toContain('Tax fact');
  expect((await prompt({ url: SHOP, instruction: 'More', preamble: 'Hello.', told: first.told })).text).toBe('');
  expect(await agent.visits(first.told).arrive(SHOP)).toBeUndefined();

  write(join(dir, 'research/SKILL.md'), '---\ntriggers: [dig in]\n---\nMy way.');
  await review.forget(id);
  const { text } = await prompt({ url: SHOP, instruction: 'Dig in, with @vat', told: first.told });
  expect(text).toMatch(new RegExp(`No longer applies: note ${id}, skill browse[^]*Tax fact[^]*own skill[^]*My way`));
  expect((await skills()).filter(({ name }) => name === 'research')).toMatchObject([{ source: 'person' }]);
  expect(await recall(undefined, { url: undefined, query: 'my way' })).toBe('');
});

describe('profile', () => {
  test("it reaches the person's own agent, and others only if they say so", async () => {
    let share = false;
    const { agent, profile, prompt, dir } = await open({ shareProfile: () => share });
    await profile.set({ name: 'Ada', details: [{ label: 'Shoe size', value: '38' }], instructions: 'Be brief.' });
    expect((await prompt({ instruction: 'hi' })).text).toContain(
      'Name: Ada\nShoe size: 38\nStanding instructions:\nBe brief.',
    );
    expect(await agent.profile()).toBeUndefined();
    share = true;
    expect(await agent.profile()).toMatch(/^# The user's profile.*\n\nName: Ada/);
    expect(await (await open({ dir })).agent.profile()).toBeUndefined();
  });

  test.each([
    [{ phone: '4111 1111 1111 1111' }, 'Phone'],
    [{ details: [{ label: 'Bank password', value: 'tulips' }] }, 'Bank password'],
    [{ details: [{ label: 'GitHub', value: `ghp_${'aB3x'.repeat(9)}` }] }, 'GitHub'],
    [{ instructions: 'Sign in with password: hunter2-Zx81' }, 'instructions'],
    [{ instructions: 'x'.repeat(4001) }, 'instructions'],
    [{ details: Array.from({ length: 21 }, (_, n) => ({ label: `L${n}`, value: 'v' })) }, 'details'],
  ])('case %# is refused, naming the field', async (bad, field) => {
    const { profile } = await open();
    await profile.set({ name: 'Ada' });
    await expect(profile.set(bad)).rejects.toThrow(field);
    expect(await profile.text()).toBe('Name: Ada');
  });

  test('a broken one is a named problem, not a failed turn', async () => {
    const { review, profile, prompt, dir } = await open();
    write(join(dir, 'profile.json'), '{');
    expect(await refusal(profile.get())).toBe('invalid_file');
    expect(await review.problems()).toMatchObject([{ file: join(dir, 'profile.json') }]);
    expect((await prompt({ instruction: 'hi' })).skill).toBe('browse');
  });
});

test('the ready-made tools take the site from the browser, and give refusals as results', async () => {
  const { agent, review } = await open();
  const [recall, propose] = memoryTools(agent, { currentUrl: () => SHOP });
  expect(propose.inputSchema).toMatchObject({ type: 'object', required: ['text'] });
  expect(await propose.handler({ text: 'Under More.', url: 'https://bank.example/' })).toMatchObject({
    isError: false,
  });
  expect(await propose.handler({ text: 7 })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^invalid_arguments: text/),
  });
  expect((await recall.handler({})).text).toContain('Nothing is known');
  const [draft] = await review.drafts();
  await review.approve(draft.id, draft);
  expect((await recall.handler()).text).toContain('Under More.');
});
