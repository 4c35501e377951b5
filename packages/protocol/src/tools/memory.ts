import * as z from 'zod';
import { defineTool, url } from './define.js';

export const recall = defineTool({
  name: 'site_recall',
  description: "What is remembered about a site (default: the current tab's), or a search of all sites.",
  input: z.strictObject({ url: url.optional(), query: z.string().trim().min(1).max(500).optional() }),
  readOnly: true,
});

export const propose = defineTool({
  name: 'site_propose',
  description:
    'Propose a short note on the current site that would save the next agent time: direct URLs, traps. No secrets or personal data. It is used once the person approves it.',
  input: z.strictObject({
    kind: z.enum(['note']),
    text: z.string().min(1).max(32_768),
    source: z.enum(['observed', 'researched']).default('observed'),
  }),
});
