import * as z from 'zod';

const sessionSummary = z.object({
  name: z.string(),
  /** An agent's words. */
  purpose: z.string(),
  createdAt: z.string(),
  bytes: z.number(),
  /** The client that has it now. */
  usedBy: z.string().optional(),
});
export type SessionSummary = z.output<typeof sessionSummary>;

export const sessionsToDaemon = {
  listSessions: { params: z.object({}), result: z.array(sessionSummary) },
  destroySession: { params: z.object({ name: z.string().regex(/^[^\\/]{1,255}$/) }), result: z.object({}) },
};
