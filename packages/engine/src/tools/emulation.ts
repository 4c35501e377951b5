import { LIMITS, SiteloreError, type ToolInput, WATCH_LIMITS } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import { gateIntent } from '../action/gate.js';
import { saveFile, withEnding } from '../action/save.js';
import type { Route } from '../debug/routes.js';
import { inPreparedTab } from '../debug/where.js';
import { unlessFrameIsBlocked } from '../guard/blocked-frames.js';
import type { Tab } from '../tabs/tab.js';
import { defineTool } from './define.js';

const PRINT_MS = 60_000;
const FEATURES: Record<string, string> = {
  colorScheme: 'prefers-color-scheme',
  reducedMotion: 'prefers-reduced-motion',
  forcedColors: 'forced-colors',
  contrast: 'prefers-contrast',
};

function answerOf({ status, body = '', contentType, headers, abort }: ToolInput<'browser_route'>): Route['answer'] {
  if (abort) return undefined;
  const own = headers.map((line) => ({
    name: line.slice(0, line.indexOf(':')),
    value: line.slice(line.indexOf(':') + 1).trim(),
  }));
  const guessed = `${/^\s*[[{]/.test(body) ? 'application/json' : 'text/plain'}; charset=utf-8`;
  const hasType = own.some(({ name }) => name.toLowerCase() === 'content-type');
  return { status, body, headers: hasType ? own : [{ name: 'content-type', value: contentType ?? guessed }, ...own] };
}

async function admitRoute(call: Call, tab: Tab, pattern: string, input: ToolInput<'browser_route'>): Promise<Route> {
  const { body, headers, status, abort } = input;
  const { url } = tab;
  // What a site loads, it may run; a header can send it elsewhere for that.
  if (!abort && (body || headers.length > 0)) {
    const code = [...headers, body].filter(Boolean).join('\n');
    const where = siteOf(url) ? '' : ', on the next site opened in this tab,';
    const detail = `Answer requests for ${pattern}${where} with status ${status} and:\n${code}`;
    const intent = { action: { kind: 'evaluate', code }, url, binding: pattern, detail } as const;
    await gateIntent(call, intent);
  }
  return { pattern, site: siteOf(url), answer: answerOf(input) };
}

export const route = defineTool('browser_route', {
  run: (call, input) =>
    inPreparedTab(call, 'Mocking', async (tab) => {
      const { overrides } = call.runtime;
      const { pattern, remove, offline = overrides.of(tab.id).offline } = input;
      if (!pattern && (input.body !== undefined || input.abort))
        throw new SiteloreError('invalid_arguments', 'A mock needs a pattern.', 'Give one, such as **/api/users.');
      const routes = overrides.of(tab.id).routes.filter((each) => (pattern ? each.pattern !== pattern : !remove));
      if (pattern && !remove) {
        if (routes.length >= WATCH_LIMITS.routes)
          throw new SiteloreError('too_large', `A tab has ${WATCH_LIMITS.routes} mocks at most.`, 'Remove one first.');
        routes.push(await admitRoute(call, tab, pattern, input));
      }
      await overrides.change(tab, call.client, { routes, offline });
      call.say(
        `The tab is ${offline ? 'offline' : 'online'}, with ${routes.length > 0 ? 'these mocks:' : 'no mocks.'}`,
      );
      call.quote(
        routes
          .map(
            ({ pattern, site, answer }) => `- ${pattern} => ${answer?.status ?? 'fails'} (${site ?? 'the next site'})`,
          )
          .join('\n'),
      );
    }),
});

export const resize = defineTool('browser_resize', {
  async run(call, { width, height }) {
    if (!width !== !height)
      throw new SiteloreError(
        'invalid_arguments',
        'One side is 0 and the other is not.',
        'Give 0 for both to restore the viewport.',
      );
    await inPreparedTab(call, 'Resizing', async (tab) => {
      await call.runtime.overrides.change(tab, call.client, { viewport: width ? { width, height } : undefined });
      call.say(width ? `The viewport is ${width}×${height}.` : 'The viewport is restored.');
    });
  },
});

export const emulateMedia = defineTool('browser_emulate_media', {
  run: (call, input) =>
    inPreparedTab(call, 'Emulating media', async (tab) => {
      const given = Object.entries(input).map(([name, value]) => [FEATURES[name] ?? name, value] as const);
      await call.runtime.overrides.change(tab, call.client, { media: Object.fromEntries(given) });
      call.say(`Emulating ${given.map((pair) => pair.join(': ')).join(', ') || 'nothing'}.`);
    }),
});

export const pdfSave = defineTool('browser_pdf_save', {
  run: (call, { filename, landscape }) =>
    call.inCurrentTab('read', async (tab) => {
      tab.require('pdf', 'A PDF');
      const data = await unlessFrameIsBlocked(tab, () => tab.race(tab.page.pdf({ landscape }), PRINT_MS));
      if (data.length > LIMITS.frameBytes * 0.9)
        throw new SiteloreError('too_large', 'The PDF would be over 43 MB.', 'Save a shorter page.');
      await saveFile(call, withEnding(filename ?? `page-${Date.now()}`, 'pdf'), data, filename !== undefined);
    }),
});
