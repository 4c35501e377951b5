// What the daemon keeps for work that outlasts a call.
import * as z from 'zod';

const nothing = z.object({});

export const downloadSchema = z.object({
  id: z.string(),
  name: z.string(),
  path: z.string(),
  /** Without its query, where tokens travel. */
  url: z.string(),
  size: z.number(),
  description: z.string(),
  sha256: z.string(),
  savedAt: z.number(),
});
export type Download = z.output<typeof downloadSchema>;

export const downloadsToDaemon = {
  /** Newest first. */
  listDownloads: { params: nothing, result: z.array(downloadSchema) },
  deleteDownload: { params: downloadSchema.pick({ id: true }), result: nothing },
};

export const watchingToDaemon = {
  ...downloadsToDaemon,
  /** Checks a finished download and gives it an id. There is none if the daemon cannot see the browser's files. */
  keepDownload: {
    params: downloadSchema.pick({ path: true, url: true }).extend({ callId: z.string().default('') }),
    result: z.object({ download: downloadSchema.optional() }),
  },
  /** A browser with no window ends with the daemon, which therefore stays while a monitor runs. */
  monitoring: { params: z.object({ isOn: z.boolean() }), result: nothing },
  /** Sends a saved tool down the action path, in the tab that `client` has been lent. */
  runOnVisit: { params: z.object({ client: z.string().regex(/^visit-\d+$/), code: z.string() }), result: nothing },
};
