import { LIMITS, randomHex, SiteloreError } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import { pageHeader, readAgainIfReplaced } from '../action/present.js';
import { reportEvents } from '../action/report.js';
import { sealTable } from '../action/seal-table.js';
import { tableText } from '../extract/text.js';
import { type Located, locate, Walk } from '../extract/walk.js';
import { Frame } from '../page/frame.js';
import { isStillLoading, STILL_LOADING } from '../page/loading.js';
import type { Tab } from '../tabs/tab.js';
import { defineTool } from './define.js';

interface Progress {
  walk: Walk;
  /** How many of its rows the client has been shown. */
  from: number;
  next: boolean;
}

/** Where each tab's last extraction stopped. */
const unfinished = new WeakMap<Tab, Progress & { cursor: string; client: string; documents: number }>();

async function findList(call: Call, tab: Tab, target: string | undefined): Promise<Located> {
  const top = new Frame(tab);
  let found: Located | undefined;
  if (target) {
    const { frame, id, name } = call.noteTarget(await call.resolve(target, tab), false);
    const isFrame = (await frame.ask('inspect', { id }, name)).kind === 'frame';
    const [inner] = isFrame ? await frame.children([id]) : [];
    found = await (inner ? locate(inner) : locate(frame, id, name));
  } else found = await locate(top);
  if (found) return found;
  throw new SiteloreError(
    'not_found',
    `There is no table or list ${target ? 'at that target' : 'on this page'}.`,
    isStillLoading(top, true) ? STILL_LOADING : 'Take a snapshot, and give the list or one of its rows as target.',
  );
}

async function resume(call: Call, tab: Tab, cursor: string): Promise<Progress> {
  const left = unfinished.get(tab);
  const isIt = left?.cursor === cursor && left.client === call.client && left.documents === tab.documents;
  if (isIt && (await left.walk.isInPlace())) return left;
  throw new SiteloreError('stale_ref', 'The list has changed since that cursor was given.', 'Extract it again.');
}

const count = (amount: number, thing: string): string => `${amount} ${thing}${amount === 1 ? '' : 's'}`;

export const extract = defineTool('browser_extract', {
  async foresee(ahead, { next }) {
    ahead.mayHaveLeft ||= Boolean(next);
  },
  run: (call, input) =>
    call.inCurrentTab(input.next ? 'act' : 'read', async (tab) => {
      const { target, cursor, limit = LIMITS.extractRows } = input;
      const earlier = cursor ? await resume(call, tab, cursor) : undefined;
      const walk = earlier?.walk ?? new Walk(tab, await readAgainIfReplaced(tab, () => findList(call, tab, target)));
      const { from = 0 } = earlier ?? {};
      const next = input.next ?? earlier?.next ?? false;
      const { url } = tab;
      const obstacle = next ? await walk.goOn(call, from + limit) : void walk.begin();

      const { gathered } = walk;
      const more = gathered.size > from + limit || walk.hasMore || obstacle !== undefined;
      const table = sealTable({ ...gathered.table(from, from + limit), more }, (text) =>
        call.runtime.sealer.seal(text, siteOf(url) ?? '', [...walk.secrets.values()]),
      );
      call.table = table;
      const { text, shown } = tableText(table, LIMITS.maxSnapshotChars);
      const isCut = shown < table.rows.length;
      const pages = walk.pages > 1 ? ` from ${walk.pages} pages` : '';
      call.say(
        `${count(table.rows.length, 'row')}${from > 0 ? ` after the first ${from}` : pages}${more || isCut ? '.' : '; no further page was found.'}`,
      );
      call.quote(text);
      if (gathered.repeats > 0) call.say(`${count(gathered.repeats, 'row')} came again on a later page: given once.`);
      if (walk.skipsEarlier && from === 0) call.say('The list was not on its first page: earlier pages are left out.');
      if (isCut) call.say(`Cut short: the first ${shown} are shown.`);
      if (obstacle) call.say(`Stopped early, so more may remain. ${obstacle.what} ${obstacle.nextStep}`.trim());
      if (isCut || gathered.size > from + limit || (next && more && (!obstacle || obstacle.code === 'timeout'))) {
        const left = { walk, next, from: from + shown, cursor: `r${randomHex(2)}` };
        unfinished.set(tab, { ...left, client: call.client, documents: tab.documents });
        call.say(`More remain. Continue: browser_extract with cursor=${left.cursor}.`);
      } else {
        unfinished.delete(tab);
        if (more && !obstacle) call.say('More remain: next: true gets them.');
      }
      if (!tab.obstacle && (await tab.address()) !== url) call.quote(await pageHeader(call, tab));
      await reportEvents(call, tab);
    }),
});
