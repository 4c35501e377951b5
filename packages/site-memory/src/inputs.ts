import * as z from 'zod';

const address = z
  .string()
  .trim()
  .min(1)
  .max(2 * 1024 * 1024);
const time = z.union([z.date(), z.string().pipe(z.coerce.date())], 'expected a date');

/** Unknown keys are dropped, so an agent that passes `asOf` gets the present. */
export const recallInput = z.object({
  url: address.optional().describe('A page of the site. By default, the current page'),
  query: z.string().max(1000).optional().describe("Words to search the site's memory for, or an item's id"),
  maxChars: z.int().min(0).optional().describe('The longest result wanted'),
});

export const pastRecallInput = recallInput.extend({ asOf: time.optional(), validAt: time.optional() });

const noteFields = {
  text: z.string().describe('One lasting fact about the site, in a sentence or two'),
  path: z.string().max(200).optional().describe('Give it only on this path and below, such as /orders'),
  supersedes: z.string().optional().describe('The id of the note that this one corrects'),
  reason: z.string().max(300).optional().describe('Why the correction is needed'),
};
const narrowing = { exactHost: z.boolean().optional(), validFrom: time.optional(), validTo: time.optional() };

/** What a model may say in a proposal. The page that it is about is never its to say. */
export const proposeArguments = z.object({
  kind: z.literal('note').default('note'),
  ...noteFields,
  source: z
    .enum(['observed', 'researched'])
    .default('observed')
    .describe("observed: from this site's pages. researched: from anywhere else"),
});

export const proposalInput = proposeArguments.extend({ url: address, ...narrowing });
export const noteInput = z.object({ site: address, ...noteFields, ...narrowing });
export const noteFileInput = noteInput.omit({ text: true }).extend({ file: z.string() }).partial({ site: true });

export type RecallInput = z.input<typeof recallInput>;
export type PastRecallInput = z.input<typeof pastRecallInput>;
export type ProposalInput = z.input<typeof proposalInput>;
export type NoteInput = z.input<typeof noteInput>;
export type NoteFileInput = z.input<typeof noteFileInput>;
