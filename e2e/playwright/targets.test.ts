import { readFileSync } from 'node:fs';
import { pictureSize } from '@sitelore/protocol';
import { expect, test } from 'vitest';
import { ALLOW_ALL } from '../support/installation.js';
import { serveSite } from '../support/site.js';
import { sessionsInOneBrowser } from './support.js';

const { start, newPage } = sessionsInOneBrowser();

const row = (name) =>
  `<tr id="${name}"><td>${name}<span hidden> Cato</span></td><td><form method="post" action="/done">
    <input type="hidden" name="who" value="${name}"><button id="archive-${name}">Archive</button></form></td></tr>`;
const PEOPLE = `<table>${['Ansel', 'Bea'].map(row).join('')}</table>
  <p id="note">Don't <b id="bold">save</b> (yet), &gt;&gt; later</p><p id="white" style="color: white">Ghost</p>
  <a id="next" href="/">Next &gt;&gt;</a> <a id="gone" href="/" hidden>Next</a> <input id="send" type="submit" value="Send">
  <input id="pass" type="password" value="made-up-heron"><input id="plain" value="made-up-title">
  <div id="host"><template shadowrootmode="open"><i id="inner">Shaded</i></template></div>`;

test("Playwright's selectors and XPath find what a person can see, and nothing by hidden text", async () => {
  const site = await serveSite({ '/': PEOPLE });
  const { ok, fails } = await start();
  await ok('browser_navigate', { url: site.origin });
  const found = async (selector) => {
    const text = await ok('browser_query', { selector, attributes: ['id'] });
    const ids = [...text.matchAll(/\[id="(.+?)"\]/g)].map(([, id]) => id);
    expect(text, selector).toMatch(new RegExp(`^${ids.length} match`));
    return ids.join(' ');
  };
  const expected = {
    'tr:has-text("bea") button': 'archive-Bea',
    "tr:has(td:text-is('Ansel')) > td + td button:visible": 'archive-Ansel',
    'tr:not(:has-text("Bea"))': 'Ansel',
    'tr:has-text("Ansel") ~ tr, input:has-text("send")': 'Bea send',
    'p:has-text("Don\'t save (yet), >> later")': 'note',
    ':text("SAVE")': 'bold',
    ':text-is("SAVE")': '',
    'div:has-text("Shaded") > i': 'inner',
    'a:visible': 'next',
    'a >> visible=true': 'next',
    'text=Next >>': 'next',
    'css=button >> nth=-1': 'archive-Bea',
    'text=Archive >> nth=0': 'archive-Ansel',
    'tr:has-text("Bea") >> button "Archive"': 'archive-Bea',
    '#Bea >> //button': 'archive-Bea',
    '#bold >> ..': 'note',
    '//tr[contains(., "Bea")]//button': 'archive-Bea',
    "xpath=//td[normalize-space()='Ansel']/..": 'Ansel',
    '(//button[text()="Archive"])[2]': 'archive-Bea',
    '/html/body/p/b': 'bold',
    '//input[starts-with(@value, "made-up")]': 'plain',
    'tr:has-text("Cato")': '',
    '//tr[contains(., "Cato")]': '',
    'p:has-text("Ghost")': '',
    '//p[text()="Ghost"]': '',
    '//script[contains(., "report")]': '',
  };
  for (const [selector, ids] of Object.entries(expected)) expect(await found(selector), selector).toBe(ids);
  for (const selector of [
    '//a[',
    'xpath=count(//a)',
    'a:has-text("x"',
    'a:has-text(/x/)',
    'a:visible >',
    'a[ b:visible',
  ])
    expect(await fails('browser_query', { selector }), selector).toMatch(/^invalid_arguments/);
});

test('an ambiguous match stops, and a job done by such a target replays on another row', async () => {
  const site = await serveSite({ '/': PEOPLE, '/done': '<p>Archived</p>' });
  const { ok, fails, approve } = await start({ policy: ALLOW_ALL, learn: false });
  await ok('browser_navigate', { url: site.origin });
  for (const target of ['button:has-text("Archive")', '//button'])
    expect(await fails('browser_click', { target })).toMatch(/^ambiguous_target[\s\S]*Ansel[\s\S]*Bea/);
  await ok('browser_click', { target: '//tr[contains(., "Ansel")] >> button:has-text("Archive")' });
  await ok('site_propose', { kind: 'workflow', name: 'archive', goal: 'Archive one', variables: { who: 'Ansel' } });
  await approve();
  await ok('site_run', { name: 'archive', values: { who: 'Bea' } });
  expect(site.posts.map(({ body }) => body)).toEqual(['who=Ansel', 'who=Bea']);
});

test('no picture for a model is over 8,000 px at any pixel ratio, and its file keeps more', async () => {
  const site = await serveSite({ '/': '<body style="margin: 0"><p style="height: 9000px; margin: 0">Tall</p>' });
  const page = await newPage({ viewport: { width: 100, height: 300 }, deviceScaleFactor: 3 });
  const { ok, session } = await start({}, page);
  await ok('browser_navigate', { url: site.origin });
  const shoot = async (input) => {
    const { text, images } = await session.call('browser_take_screenshot', { scale: 'device', ...input });
    const { height } = pictureSize(Buffer.from(images[0].data, 'base64'));
    expect(height, text).toBeLessThanOrEqual(8_000);
    expect(height, text).toBeGreaterThan(7_900);
    return text;
  };
  expect(await shoot({ target: 'p', type: 'webp' })).toContain('×9000 px, scaled down to 0.89×');
  const text = await shoot({ fullPage: true, filename: 'tall.jpg' });
  expect(text).toContain('×8000 px, cut from');
  expect(pictureSize(readFileSync(/Saved as (.+)/.exec(text)[1])).height).toBeGreaterThanOrEqual(9_000);
});
