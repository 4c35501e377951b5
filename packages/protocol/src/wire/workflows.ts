import { fingerprintSchema, recordedEventSchema, workflowSchema } from '@sitelore/recorder';
import * as z from 'zod';
import { replayProgress, rowTerms } from './calls.js';

/** With a call of site_run: the reviewed workflow, and whether the person has granted it its effects. */
export const replayOrderSchema = z.object({
  workflow: workflowSchema,
  granted: z.boolean(),
  /** From the person's own file, for this workflow's origin: `password`, `code` or `card`. */
  secrets: z.record(z.string(), z.string()).optional(),
  asRow: rowTerms.optional(),
});
export type ReplayOrder = z.output<typeof replayOrderSchema>;

export const replayReportSchema = replayProgress.extend({
  repair: z.object({ workflow: workflowSchema, healed: z.array(z.int()) }).optional(),
});
export type ReplayReport = z.output<typeof replayReportSchema>;

/** What a call tells of its client's work by hand. */
export const learningSchema = z.object({
  /** The jobs that it has finished since its last call. */
  jobs: z.array(z.array(recordedEventSchema)),
  /** The last field that it has filled in, if that job is not finished, and its page without the query. */
  entered: z.object({ url: z.string(), target: fingerprintSchema }).optional(),
});
export type Learning = z.output<typeof learningSchema>;

export const daemonToTrails = {
  /** What a client has done since its last browser_navigate, and the kinds of thing among it that no step repeats. */
  trail: {
    params: z.object({ client: z.string() }),
    result: z.object({
      events: z.array(recordedEventSchema),
      gaps: z.array(z.enum(['code', 'dropped_data', 'page_tool', 'point', 'storage', 'tab', 'unseen'])),
    }),
  },
};
export type TrailReport = z.output<typeof daemonToTrails.trail.result>;
