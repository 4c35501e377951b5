import * as z from 'zod';
import { ACTS, address, effectsSchema, text } from './acts.js';
import { fingerprintSchema } from './fingerprint.js';
import { formFieldSchema } from './form.js';
import { MAX_FORM_FIELDS } from './limits.js';
import { MAX_WRITES, noticeSchema, seenWriteSchema } from './write.js';

/** What was seen once the page had settled. Each part becomes a post-condition. */
export const aftermathSchema = z
  .object({
    url: address,
    /** The site accepted a request other than GET. */
    wrote: z.boolean(),
    /** Of the texts typed so far, those that the page now shows outside any field. */
    shows: z.array(text).max(20),
    /** The target is no longer shown. */
    gone: z.boolean(),
    /** A drag added to, or took from, what it was dropped on. */
    reshaped: z.boolean(),
    /** A typed text is still in its field. */
    kept: z.boolean(),
    notices: z.array(noticeSchema).max(40),
    /** All that the page sent. Absent if that could not be seen. */
    writes: z.array(seenWriteSchema).max(MAX_WRITES),
  })
  .partial();
export type Aftermath = z.output<typeof aftermathSchema>;

const event = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object({
    ...shape,
    /** In milliseconds. */
    at: z.number(),
    /** The tab's address when it happened. */
    url: address,
    /** From `categorize` of `@sitelore/gates`. Absent if unknown. */
    effects: effectsSchema.optional(),
    after: aftermathSchema.optional(),
    /** The fields of the form that it sends. */
    form: z.array(formFieldSchema).max(MAX_FORM_FIELDS).optional(),
  });

/** One thing that a person or an agent did. It never holds what was typed into a sensitive field. */
export const recordedEventSchema = z.discriminatedUnion('action', [
  event({
    ...ACTS.navigate,
    /** `to` is a record's, and this is the link to some record of its kind in a list that was looked at. */
    listed: z.object({ url: address, link: fingerprintSchema }).optional(),
  }),
  /** The tab reached `to` because of the event before this one. */
  event({ action: z.literal('arrive'), to: address }),
  event(ACTS.back),
  event(ACTS.click),
  event(ACTS.hover),
  event({
    action: z.literal('fill'),
    target: fingerprintSchema,
    /** Absent for a secret, which makes the step a handoff. */
    text: text.optional(),
    /** For a field of several lines: what it held. Only the change, or a digest, reaches the workflow. */
    before: z.string().optional(),
    /** In place of `before`: its `digestOf`. */
    was: z.string().max(20).optional(),
  }),
  event(ACTS.edit),
  event(ACTS.select),
  event(ACTS.check),
  event(ACTS.upload),
  event(ACTS.key),
  event(ACTS.drag),
  event(ACTS.scroll),
  event(ACTS.dialog),
  event(ACTS.tab),
  event(ACTS.wait),
  event({ ...ACTS.read, /** What its target showed, if that is short. */ shown: text.optional() }),
  event(ACTS.handoff),
]);
export type RecordedEvent = z.output<typeof recordedEventSchema>;
