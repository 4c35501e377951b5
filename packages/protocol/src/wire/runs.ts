// The ends of a run other than the panel: the terminal that starts one, its tab, and the agent's own MCP server.
import * as z from 'zod';
import { url } from '../tools/define.js';
import { failureSchema } from './failure.js';
import { agentChoiceSchema, messageSchema, usageSchema } from './panel.js';

const nothing = z.object({});

export const terminalTurnSchema = agentChoiceSchema.partial().extend({
  text: messageSchema,
  url: url.optional(),
  cwd: z.string(),
  /** The terminal's environment, where the CLI and its sign-in are looked for. It is not stored. */
  env: z.record(z.string(), z.string()),
  canAsk: z.boolean(),
});

export const terminalResultSchema = z.object({
  conversation: z.string(),
  agent: agentChoiceSchema.shape.agent,
  state: z.enum(['done', 'cancelled', 'failed', 'interrupted']),
  failure: failureSchema.optional(),
  usage: usageSchema.optional(),
});
export type TerminalTurnResult = z.output<typeof terminalResultSchema>;

export const daemonToTabs = {
  /** `launch` changes when the browser restarts, and its tab ids start again. */
  openTabs: { params: nothing, result: z.object({ launch: z.string(), tabIds: z.array(z.int()) }) },
  /** The origin and path of a tab's page, unless that is blocked or no web page. */
  tabUrl: { params: z.object({ tabId: z.int() }), result: z.object({ url: z.string().optional() }) },
  anyBlocked: { params: z.object({ urls: z.array(z.string()) }), result: z.object({ isBlocked: z.boolean() }) },
  /** Makes one of the person's tabs a client's current tab, which it may navigate but not close. */
  lendTab: { params: z.object({ client: z.string(), tabId: z.int() }), result: nothing },
};

export const tabsToDaemon = {
  /** A tab on which a conversation may be open has closed. */
  tabClosed: { params: nothing, result: nothing },
};
