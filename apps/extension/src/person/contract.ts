// What the extension's own pages may ask of its worker. Content scripts and web pages cannot connect.
import { readRouteSchema, standingGrantSchema } from '@sitelore/gates';
import { choiceSchema, permissionsSchema, promptSchema } from '@sitelore/protocol';
import * as z from 'zod';

const nothing = z.object({});
const id = z.string().max(64);
const handoff = { site: z.string(), reason: z.string() };

/** What a window shows to the person. */
const card = z.discriminatedUnion('kind', [
  promptSchema.extend({ kind: z.literal('approval') }),
  z.object({ kind: z.literal('takeover'), ...handoff, isManaged: z.boolean().optional() }),
  z.object({
    kind: z.literal('credentials'),
    ...handoff,
    /** The site that the form posts to, if it is another. */
    sentTo: z.string().optional(),
    submit: z.boolean(),
    fields: z.array(z.object({ label: z.string(), sensitive: z.enum(['password', 'code', 'card']).optional() })),
  }),
]);
export type Card = z.output<typeof card>;

const reply = z.object({
  answer: choiceSchema,
  values: z.array(z.string().max(4_096)).optional(),
});
export type Reply = z.output<typeof reply>;

const settings = z.object({
  isManaged: z.boolean(),
  link: z.enum(['unpaired', 'offline', 'mismatch', 'connected']),
  /** Absent if the list cannot be read. */
  blocked: z.array(z.string()).optional(),
  inheritedBlocked: z.array(z.string()),
  agentTabs: z.int(),
  /** Absent while the daemon is away: there is no second copy. */
  permissions: permissionsSchema.optional(),
});
export type Settings = z.output<typeof settings>;

export const pageToWorker = {
  settings: { params: nothing, result: settings },
  pair: { params: z.object({ code: z.string().max(100) }), result: nothing },
  unpair: { params: nothing, result: nothing },
  block: { params: z.object({ patterns: z.array(z.string()) }), result: nothing },
  unblock: { params: z.object({ pattern: z.string() }), result: nothing },
  resetBlocked: { params: nothing, result: nothing },
  revokeGrant: { params: standingGrantSchema, result: nothing },
  revokeReadRoute: { params: readRouteSchema, result: nothing },
  closeAgentTabs: { params: nothing, result: nothing },
  card: { params: z.object({ id }), result: z.object({ card: card.optional() }) },
  reply: { params: reply.extend({ id }), result: nothing },
};
