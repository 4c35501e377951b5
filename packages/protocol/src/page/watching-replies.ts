import * as z from 'zod';

const strings = z.array(z.string());
const brightness = z.object({ luminance: z.number(), isDark: z.boolean(), passing: z.number() });
const palette = z.array(z.object({ color: z.string(), share: z.number() }));

export const watchingReplies = {
  gauges: z.object({
    gauges: z.array(z.object({ label: z.string(), percent: z.number().optional() })),
    frames: z.array(z.number()),
  }),
  pageTools: z.object({
    url: z.string(),
    tools: z.array(z.object({ name: z.string(), description: z.string(), schema: z.string(), declared: z.string() })),
  }),
  callPageTool: z.object({ begun: z.boolean() }),
  pageToolOutcome: z.object({ outcome: z.object({ threw: z.boolean(), text: z.string() }).optional() }),
  readTheme: brightness.extend({ backgrounds: palette, inks: palette, tokens: strings, switches: strings }),
  applyTheme: z.object({ before: brightness, after: brightness, means: strings, reverted: z.boolean() }),
  auditContrast: z.object({
    checked: z.number(),
    failed: z.number(),
    onPictures: z.number(),
    isCut: z.boolean(),
    worst: z.array(
      z.object({
        text: z.string(),
        tag: z.string(),
        ratio: z.number(),
        needed: z.number(),
        ink: z.string(),
        paper: z.string(),
      }),
    ),
  }),
};
