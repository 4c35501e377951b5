import * as z from 'zod';
import { defineTool } from './define.js';

export const TIMER_LIMITS = {
  atOnce: 5,
  inAll: 50,
  minSeconds: 30,
  maxSeconds: 86_400,
  repeats: 12,
  skips: 20,
} as const;

export const timer = defineTool({
  name: 'browser_timer',
  description:
    'Come back later. In a panel conversation, a timer starts a new turn with your note: set it and end this turn. A reminder only shows the note to the person.',
  input: z.strictObject({
    action: z.enum(['start', 'status', 'stop']),
    seconds: z.int().min(TIMER_LIMITS.minSeconds).max(TIMER_LIMITS.maxSeconds).optional(),
    note: z.string().trim().min(1).max(500).optional(),
    repeat: z.boolean().optional(),
    times: z.int().min(1).max(1_000).optional().describe(`With repeat, ${TIMER_LIMITS.repeats} by default`),
    reminder: z.boolean().optional(),
    id: z.string().max(40).optional(),
  }),
  group: 'watch',
});
