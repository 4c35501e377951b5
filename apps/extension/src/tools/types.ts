import type { ToolInput, ToolName } from '@sitelore/protocol';
import { PageAction } from '../action/action.js';
import type { Call } from '../action/call.js';

export type Handler<Name extends ToolName> = (call: Call, input: ToolInput<Name>) => Promise<void>;

/** A tool that acts on the current tab's page, and whose result says what changed. */
export const acting =
  <Name extends ToolName>(work: (action: PageAction, input: ToolInput<Name>) => Promise<void>): Handler<Name> =>
  (call, input) =>
    call.inCurrentTab('act', (tab) => PageAction.run(call, tab, (action) => work(action, input)));
