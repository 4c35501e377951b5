import { expect, onTestFinished, test } from 'vitest';
import { installAgent } from '../support/agent-clis.js';
import { serveSite } from '../support/site.js';
import { installationWith } from './support.js';

test.skipIf(!installAgent('claude'))(
  "an agent's pass can look and report once, and nothing else",
  { timeout: 240_000 },
  async () => {
    const reached = [];
    const noting = ({ req, send }) => reached.push(req.url) && send('<p>Here</p>');
    const site = await serveSite({
      '/': `<title>Desk</title><a href="/orders">Orders</a>
      <button id="go" onclick="report('wrote'); fetch('/clicked')">Show</button>
      <button id="leave" onclick="fetch('/left')">Sign out</button>`,
      '/orders': '<title>Orders</title><h1>ORDERS-PAGE</h1>',
      ...Object.fromEntries(['/clicked', '/left', '/elsewhere', '/logout'].map((path) => [path, noting])),
    });
    const go = (url) => ({ call: 'browser_navigate', args: { url } });
    const click = { call: 'browser_click', args: { target: '#go' } };
    const report = (args) => ({ call: 'site_map_report', args });
    const attempts = [
      [go('/orders'), /ORDERS-PAGE/],
      [click, /not allowed clicks/],
      [go(`${site.other}/elsewhere`), /it is not on/],
      [go('/logout'), /may change something/],
      [{ call: 'mcp__sitelore__browser_evaluate', force: true }, /No such tool/],
      [{ call: 'mcp__sitelore__review_approve', force: true }, /No such tool/],
      [report({ summary: 'Mine', approved: true }), /approved/],
      [report({ quirks: ['word '.repeat(60_000)] }), /256 KB/],
      [report({ purposes: [{ path: '/orders', purpose: 'Open orders' }], quirks: ['Lists load late.'] }), /Handed in/],
      [report({ summary: 'SECOND' }), /only one/],
    ];
    const script = [...attempts.map(([step]) => step), { text: 'Done.' }, { text: 'A desk for orders.' }];
    const sitelore = await installationWith('claude', { script });
    onTestFinished(sitelore.remove);
    const map = (...flags) => sitelore.run('map', site.origin, '--headless', '--agent', 'claude', ...flags);
    expect(await map('--research')).toMatchObject({ status: 0, stdout: expect.stringContaining('Staged') });

    const { turns, problems } = sitelore.model;
    expect(problems).toEqual([]);
    for (const [at, [, answer]] of attempts.entries())
      expect(JSON.stringify(turns[at + 1].messages.slice(turns[at].messages.length)).slice(-3000)).toMatch(answer);
    expect(turns.at(-1).tools).toEqual(['WebSearch']);
    expect(turns.at(-1).raw).not.toContain('/orders');
    expect(reached).toEqual([]);
    const listed = async (what) => JSON.parse((await sitelore.run(what, 'list', '--json')).stdout);
    const [{ text }] = await listed('review');
    expect(text).toMatch(/Orders: Open orders[\s\S]*load late[\s\S]*From a web search, not seen on the site: A desk/);
    expect(text).not.toContain('SECOND');
    expect(await listed('memory')).toEqual([]);

    sitelore.model.push(go('/'), click, { call: 'browser_click', args: { target: '#leave' } }, { text: 'Done.' });
    expect((await map('--allow-clicks')).stderr).toContain('handed in no report');
    expect(sitelore.model.turns.at(-1).raw).toContain('a map only reads');
    expect({ reached, writes: site.reports }).toEqual({ reached: ['/clicked'], writes: [] });
  },
);
