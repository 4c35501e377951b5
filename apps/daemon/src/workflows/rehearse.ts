import { type Caller, SiteloreError, type ToolResult } from '@sitelore/protocol';
import type { Values } from '@sitelore/recorder';
import { throughClient } from '../calls/askers.js';
import type { Calls } from '../calls/calls.js';
import type { Client } from '../client.js';
import { personsRun } from './panel-runner.js';
import { readShown, type Shown } from './shown.js';

/** For a person at a terminal. It is always a rehearsal, so this is no way to run a draft. */
export async function rehearseDraft(
  calls: Calls,
  client: Client,
  { caller, values, ...shown }: Shown & { caller: Caller; values: Values },
  signal: AbortSignal,
): Promise<ToolResult> {
  const { workflow, state } = await readShown(calls, shown);
  if (state !== 'staged')
    throw new SiteloreError(
      'memory_refused',
      'That draft is no longer waiting.',
      '`sitelore review` lists those that are.',
    );
  const draft = { ...shown, workflow, granted: false };
  const input = { name: shown.id, values, rehearse: true };
  const run = personsRun(workflow, caller.canAsk ? throughClient(client) : async () => 'nobody');
  return calls.run(client, { caller, tool: 'site_run', arguments: input, draft }, signal, run);
}
