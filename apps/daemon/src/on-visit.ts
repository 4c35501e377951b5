import type { Caller } from '@sitelore/protocol';
import type { Run } from './calls/askers.js';
import type { Services } from './runs/services.js';

/** Nobody is asked anything, and no model is there to be told. */
const UNATTENDED: Run = {
  sites: [],
  byPerson: true,
  asker: async () => 'nobody',
  arrive: async () => [],
  attached: () => undefined,
  observe() {},
};

/** A saved tool that runs as its page loads takes the one action path, so it obeys the policy and is logged. */
export async function runOnVisit(
  { browsers, calls, paths }: Services,
  browser: string,
  { client: id, code }: { client: string; code: string },
  signal: AbortSignal,
): Promise<Record<string, never>> {
  const client = { id };
  const choice = { managed: false, headless: false, env: {} };
  const caller: Caller = { name: 'Your saved tool', cwd: paths.root, canAsk: false, groups: [], browser: choice };
  if (await browsers.tie(client, browser, signal))
    await calls.run(client, { caller, tool: 'browser_evaluate', arguments: { function: code } }, signal, UNATTENDED);
  return {};
}
