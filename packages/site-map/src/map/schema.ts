import * as z from 'zod';
import { MAP_LIMITS } from '../limits.js';

/** How many of each part a map holds. */
export const MOST = {
  searches: 10,
  pages: MAP_LIMITS.pages.most,
  routes: 80,
  work: 40,
  forms: 16,
  controls: MAP_LIMITS.pages.most,
  landmarks: 12,
  links: 60,
  quirks: 8,
  /** The fields of one form, or the controls of one page. */
  names: 12,
} as const;

/** Why a map is partial. */
export const GAPS = {
  reads_by_post: 'its pages send POST requests, which were blocked, so content that loads that way is missing',
  sign_in: 'some pages ask to sign in',
  robots: 'robots.txt disallows some pages',
  rate_limit: 'the site asked for fewer requests',
  failures: 'several pages in a row did not load',
  time: 'the time ran out',
} as const;
export type Gap = keyof typeof GAPS;

const text = z.string();
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);

/** Each `path` and `page` is a path on `origin`, in which `:word` is a placeholder. */
export const siteMapSchema = z.strictObject({
  format: z.literal(1),
  origin: text,
  summary: text.optional(),
  gaps: list(z.enum(Object.keys(GAPS) as [Gap, ...Gap[]])),
  searches: list(z.strictObject({ path: text })),
  /** The kinds of page that were read, each with the selectors of its landmarks. */
  pages: list(z.strictObject({ path: text, title: text, purpose: text.optional(), landmarks: list(text) })),
  /** The kinds that were linked to, and not opened. */
  routes: list(z.strictObject({ path: text, label: text.optional() })),
  /** The pages and routes where work is done, which the text gives first and in this order. */
  work: z.array(text).optional(),
  forms: list(z.strictObject({ page: text, method: z.enum(['GET', 'POST']), fields: list(text) })),
  controls: list(z.strictObject({ page: text, names: list(text) })),
  landmarks: list(z.strictObject({ name: text, selector: text })),
  links: list(z.strictObject({ from: text, to: text })),
  quirks: list(text),
  /** Public background, from a web search and not from the site. */
  researched: text.optional(),
});
export type SiteMap = z.output<typeof siteMapSchema>;

/** What an agent hands in after looking at a mapped site. */
export const reportSchema = z.strictObject({
  summary: text.optional().describe('What the site is for, in one or two sentences'),
  purposes: list(z.strictObject({ path: text.describe('Exactly as the map has it'), purpose: text })),
  quirks: list(text).describe('What would surprise the next agent; at most 8, one sentence each'),
});
export type Report = z.output<typeof reportSchema>;
