import * as z from 'zod';
import { fingerprintSchema } from './fingerprint.js';
import { MAX_CHOICES } from './limits.js';

/** The labels of a list, if it is a short one. */
export const choicesSchema = z.array(z.string().max(60)).max(MAX_CHOICES);

/** A field that a form shows. What it holds is no part of this. */
export const formFieldSchema = z.object({
  /** Of a group of radio buttons or of boxes, the first. */
  target: fingerprintSchema,
  takes: z.enum(['text', 'option', 'options', 'tick', 'ticks', 'radio', 'file']),
  choices: choicesSchema.optional(),
});
export type FormField = z.output<typeof formFieldSchema>;
