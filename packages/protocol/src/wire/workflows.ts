import { recordedEventSchema, workflowSchema } from '@sitelore/recorder';
import * as z from 'zod';

/** With a call of site_run: the reviewed workflow, and whether the person has granted it its effects. */
export const replayOrderSchema = z.object({ workflow: workflowSchema, granted: z.boolean() });
export type ReplayOrder = z.output<typeof replayOrderSchema>;

/** Steps are counted from 0. */
export const replayReportSchema = z.object({
  done: z.array(z.int()),
  skipped: z.array(z.int()),
  stoppedAt: z.int().optional(),
  /** Something was, or may have been, sent to the site. After a stop, the run must not simply be made again. */
  committed: z.boolean(),
  repair: z.object({ workflow: workflowSchema, healed: z.array(z.int()) }).optional(),
});
export type ReplayReport = z.output<typeof replayReportSchema>;

export const daemonToTrails = {
  /** What a client has done since its last browser_navigate, and the kinds of thing among it that no step repeats. */
  trail: {
    params: z.object({ client: z.string() }),
    result: z.object({
      events: z.array(recordedEventSchema),
      gaps: z.array(z.enum(['code', 'upload', 'point', 'tab', 'unseen'])),
    }),
  },
};
