// What an MCP server and the daemon ask of each other. Every client waits for this to load, so it imports little.
import * as z from 'zod';
import { TOOL_GROUPS } from '../tools/define.js';
import { seatSchema } from '../tools/sessions.js';
import { clientSettingsSchema, launchSettingsSchema } from './launch.js';
import { answerSchema, promptSchema } from './question.js';
import { tableSchema } from './table.js';

export const image = z.object({ mimeType: z.string(), data: z.string() });

/** By origin, what its sign-in asks for: `password`, and the sign-in workflow's variables. */
export const secretsSchema = z.record(z.string(), z.record(z.string(), z.string().max(1_000)));
export type Secrets = z.output<typeof secretsSchema>;

/** Steps are counted from 0. */
export const replayProgress = z.object({
  done: z.array(z.int()),
  skipped: z.array(z.int()),
  stoppedAt: z.int().optional(),
  /** Why it stopped, such as `refused` or `signed_out`. */
  reason: z.string().optional(),
  /** Something was, or may have been, sent to the site. After a stop, the run must not simply be made again. */
  committed: z.boolean(),
  /** The site answered 429 during the run, and asked for this long a wait if it named one. */
  limited: z.object({ waitMs: z.number().optional() }).optional(),
  /** Only a message on a later page says how it went, and another user of the same session could have caused that. */
  byMessage: z.boolean().optional(),
  /** That page shows its message whenever it is loaded, so the message comes with the address and not the session. */
  messageLasts: z.boolean().optional(),
});

/** A run is one row of many, whose caller slows down by itself when the site asks. */
export const rowTerms = z.object({
  /** Its last page is loaded once more, to learn whether the message there is shown only once. */
  checksMessage: z.boolean(),
});
export type RowTerms = z.output<typeof rowTerms>;

export const toolResult = z.object({
  text: z.string(),
  images: z.array(image),
  isError: z.boolean(),
  /** The error's code. */
  code: z.string().optional(),
  /** How far a workflow got. */
  replay: replayProgress.optional(),
  /** The rows that were extracted last. The text may hold only some of them. */
  table: tableSchema.optional(),
  /** After `browser_session`: what the client sends with its calls from now on. */
  seat: seatSchema.nullish(),
});
export type ToolResult = z.output<typeof toolResult>;

export const engineSchema = z.enum(['chromium', 'firefox']);
export type Engine = z.output<typeof engineSchema>;

/** A browser that the daemon does not launch: one behind a DevTools endpoint, or a session of a Selenium Grid. */
const remoteChoice = z.object({
  kind: z.enum(['endpoint', 'grid']),
  /** It may hold credentials. */
  url: z.url({ protocol: /^(?:https?|wss?)$/ }).max(4_096),
  headers: z.record(z.string(), z.string()).optional(),
  /** For connecting. 0 waits for ever. */
  timeoutMs: z.int().min(0).optional(),
});
export type RemoteChoice = z.output<typeof remoteChoice>;

export const browserChoice = z.object({
  /** Never the person's own browser. */
  managed: z.boolean(),
  engine: engineSchema.optional(),
  headless: z.boolean(),
  /** The caller's settings for finding and showing a browser: the daemon may have been started with others. */
  env: z.record(z.string(), z.string()),
  /** With these, the client has a managed browser that serves no client with others. */
  launch: launchSettingsSchema.optional(),
  remote: remoteChoice.optional(),
  /** The person's own browser, or none. */
  ownOnly: z.boolean().optional(),
  settings: clientSettingsSchema.optional(),
});
export type BrowserChoice = z.output<typeof browserChoice>;

export const caller = z.object({
  name: z.string().max(200),
  cwd: z.string(),
  canAsk: z.boolean(),
  /** Comes back with each question of this call, since a client may have several calls under way. */
  callTag: z.int().optional(),
  groups: z.array(z.enum(TOOL_GROUPS)),
  browser: browserChoice,
  seat: seatSchema.optional(),
});
export type Caller = z.output<typeof caller>;

export const browserInfo = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['own', 'managed', 'headless', 'remote']),
  /** The extension's, as it is running. */
  build: z.string().optional(),
  pid: z.int().optional(),
  /** The name of the durable session whose browser it is. */
  session: z.string().optional(),
});
export type BrowserInfo = z.output<typeof browserInfo>;

export const mcpToDaemon = {
  call: {
    params: z.object({
      caller,
      tool: z.string(),
      arguments: z.unknown(),
      /** For site_run from the command line: the site to run it on. No tool's argument can set it. */
      origin: z.string().optional(),
      secrets: secretsSchema.optional(),
      asRow: rowTerms.optional(),
    }),
    result: toolResult,
  },
  openBrowser: { params: browserChoice, result: browserInfo },
};

export const daemonToMcp = {
  ask: { params: promptSchema.extend({ callTag: caller.shape.callTag }), result: answerSchema },
};
