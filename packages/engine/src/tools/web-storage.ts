import { SiteloreError } from '@sitelore/protocol';
import type { Call, Tool } from '../action/call.js';
import { admit, counted, pageOf, quoteLines } from '../storage/admit.js';
import { type Area, type Change, inStorage } from '../storage/items.js';
import { changesNothing, defineTool } from './define.js';

const show = (call: Call, area: Area, key?: string): Promise<void> =>
  call.inCurrentTab('read', async (tab) => {
    const { origin } = pageOf(tab);
    await admit(call, tab, { changes: false, detail: `List the ${area}, values sealed` });
    const items = (await inStorage(tab, origin, area)).filter(({ name }) => key === undefined || name === key);
    if (key !== undefined && items.length === 0)
      throw new SiteloreError('not_found', `This page's ${area} has no such key.`, 'List its items.');
    const { storedValues } = call.runtime;
    const sorted = items.toSorted((a, b) => a.name.localeCompare(b.name));
    quoteLines(call, sorted, 'item', ({ name, value }) => {
      const handle = storedValues.seal({ name, value, site: origin });
      return `- ${JSON.stringify(call.excerpt(name, 200))} (${counted(value.length, 'character')}) ${handle}`;
    });
  });

const alter = (call: Call, area: Area, detail: string, change: Change): Promise<void> =>
  call.inCurrentTab('act', async (tab) => {
    const { origin } = pageOf(tab);
    const sets = change.sets?.map(({ name, value }) => ({
      name,
      value: call.runtime.storedValues.open(value, name, (site) => site === origin).value,
    }));
    await admit(call, tab, { changes: true, detail, text: change.sets?.[0]?.value });
    await inStorage(tab, origin, area, { ...change, sets });
    call.say('Done. Reload for the page to see it.');
  });

function toolsOf(kind: 'local' | 'session'): Tool[] {
  const area = `${kind}Storage` as const;
  const item = (key: string): string => `the ${area} item ${JSON.stringify(key)}`;
  return [
    defineTool(`browser_${kind}storage_list`, { foresee: changesNothing, run: (call) => show(call, area) }),
    defineTool(`browser_${kind}storage_get`, {
      foresee: changesNothing,
      run: (call, { key }) => show(call, area, key),
    }),
    defineTool(`browser_${kind}storage_set`, {
      takesSecrets: ['value'],
      unrepeatable: 'storage',
      run: (call, { key, value }) => alter(call, area, `Set ${item(key)}`, { sets: [{ name: key, value }] }),
    }),
    defineTool(`browser_${kind}storage_delete`, {
      unrepeatable: 'storage',
      run: (call, { key }) => alter(call, area, `Delete ${item(key)}`, { removes: key }),
    }),
    defineTool(`browser_${kind}storage_clear`, {
      unrepeatable: 'storage',
      run: (call) => alter(call, area, `Empty the ${area}`, { clears: true }),
    }),
  ];
}

export const WEB_STORAGE_TOOLS = [...toolsOf('local'), ...toolsOf('session')];
