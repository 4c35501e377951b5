import { fitLines } from '@sitelore/page-dom';
import { hasCode, LIMITS, SiteloreError } from '@sitelore/protocol';
import { pageHeader, presentArrival, presentView, readAgainIfReplaced } from '../action/present.js';
import { reportChanges, reportEvents } from '../action/report.js';
import { savingQuotes } from '../action/save.js';
import { Frame } from '../page/frame.js';
import { isStillLoading, STILL_LOADING } from '../page/loading.js';
import { countOf, linesOf, selectEverywhere } from '../page/target.js';
import { readView } from '../page/view.js';
import type { Tab } from '../tabs/tab.js';
import { poll } from '../time.js';
import { changesNothing, defineTool } from './define.js';
import { pageToolLines } from './page-tool.js';

export const snapshot = defineTool('browser_snapshot', {
  foresee: changesNothing,
  run: (call, { target, cursor, query, filename, ...rest }) =>
    call.inCurrentTab('read', async (tab) => {
      const maxChars = rest.maxChars ?? (filename ? LIMITS.savedChars : LIMITS.snapshotChars);
      const request = { ...rest, maxChars, query: query ? [query] : undefined };
      const read = async (): Promise<void> => {
        if (cursor) {
          const { frame, id } = call.runtime.refs.resolve(cursor, tab);
          return presentView(call, frame, { ...request, cursor: id });
        }
        if (!target) {
          const header = query
            ? []
            : await Promise.all([pageHeader(call, tab), rest.since ? [] : pageToolLines(call, tab, maxChars)]);
          return presentView(call, new Frame(tab), request, header.flat().join('\n'));
        }
        const { frame, id, name } = call.noteTarget(await call.resolve(target, tab), false);
        const inner =
          (await frame.ask('inspect', { id }, name)).kind === 'frame' ? (await frame.children([id]))[0] : undefined;
        return presentView(call, inner ?? frame, { ...request, target: inner ? undefined : id });
      };
      await savingQuotes(call, filename, () => readAgainIfReplaced(tab, read));
      await reportEvents(call, tab);
    }),
});

export const query = defineTool('browser_query', {
  foresee: changesNothing,
  run: (call, request) =>
    call.inCurrentTab('read', async (tab) => {
      const selections = await readAgainIfReplaced(tab, () => selectEverywhere(new Frame(tab), request));
      const all = linesOf(selections).slice(0, request.limit);
      const lines = all.slice(0, fitLines(all, LIMITS.snapshotChars - 200).length);
      const count = countOf(selections);
      call.say(
        `${count} ${count === 1 ? 'match' : 'matches'}${lines.length < count ? `; ${lines.length} visible ones shown` : ''}.`,
      );
      call.quote(call.runtime.refs.render(lines));
      if (selections.some(({ frame }) => isStillLoading(frame, count === 0))) call.say(STILL_LOADING);
    }),
});

async function shows(tab: Tab, reader: string, text: string): Promise<boolean | undefined> {
  try {
    return (
      (await readView(new Frame(tab), { reader, query: [text], literal: true, maxChars: 2_000, maxMatches: 1 })).lines
        .length > 0
    );
  } catch (error) {
    if (hasCode(error, 'page_changed')) return undefined;
    throw error;
  }
}

export const waitFor = defineTool('browser_wait_for', {
  foresee: changesNothing,
  async run(call, { text, textGone, time }) {
    if (!text && !textGone && time === undefined)
      throw new SiteloreError('invalid_arguments', 'There is nothing to wait for.', 'Give text, textGone or time.');
    await call.inCurrentTab('read', async (tab) => {
      const seconds = time ?? LIMITS.waitSeconds;
      const { documents } = tab;
      if (text || textGone) {
        const isMet = async (): Promise<true | undefined> => {
          call.signal.throwIfAborted();
          const met =
            (!text || (await shows(tab, call.client, text))) &&
            (!textGone || (await shows(tab, call.client, textGone)) === false);
          return met || undefined;
        };
        if (!(await poll(isMet, seconds * 1000, 80))) {
          throw new SiteloreError(
            'timeout',
            `The text did not ${text ? 'appear' : 'go'} within ${seconds} s.`,
            'Take a snapshot to see what the page shows.',
          );
        }
      } else await tab.until(() => call.signal.aborted, seconds * 1000);
      call.say(text ? 'The text is there.' : textGone ? 'The text is gone.' : 'Waited.');
      if (tab.documents === documents) await readAgainIfReplaced(tab, () => reportChanges(call, new Frame(tab)));
      else await presentArrival(call, tab);
      await reportEvents(call, tab);
    });
  },
});
