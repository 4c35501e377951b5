// The requests of monitors, page tools and themes.
import * as z from 'zod/mini';

const nothing = z.object({});

export const watchingRequests = {
  /** The visible elements that an id or a selector names; with neither, the progress bars. */
  gauges: z.object({ id: z.optional(z.number()), selector: z.optional(z.string()) }),
  pageTools: nothing,
  /** Only begins the call. `declared` is the tool as `pageTools` gave it: a tool that has changed is not called. */
  callPageTool: z.object({ name: z.string(), declared: z.string(), json: z.string() }),
  /** Waits a moment for the call to end; with `abandon`, ends it. */
  pageToolOutcome: z.object({ abandon: z.boolean() }),
  readTheme: nothing,
  /** With no mode and no tokens, it only reverts. */
  applyTheme: z.object({ mode: z.optional(z.enum(['dark', 'light'])), tokens: z.record(z.string(), z.string()) }),
  auditContrast: z.object({ level: z.enum(['AA', 'AAA']), samples: z.number() }),
};
