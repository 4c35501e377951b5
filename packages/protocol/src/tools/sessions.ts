import * as z from 'zod';
import { defineTool } from './define.js';

export const SESSION_LIMITS = { nameChars: 64, purposeChars: 500, whyChars: 500, rows: 100, open: 8 } as const;

/** Accepted by every tool while the `sessions` group is on. */
export const why = z.string().trim().max(SESSION_LIMITS.whyChars).optional();

const accepts = (check: (text: string) => unknown) => (text: string) => {
  try {
    return Boolean(check(text));
  } catch {
    return false;
  }
};

export const timeZone = z
  .string()
  .trim()
  .max(64)
  .refine(
    accepts((name) => new Intl.DateTimeFormat('en', { timeZone: name })),
    'Give a time zone such as Europe/Berlin',
  );

const side = z.int().min(200).max(4_096);

/** How one run of a session's browser differs from the usual. None of it is kept for the next. */
export const sessionOptionsSchema = z.object({
  headed: z.boolean().optional(),
  viewport: z.strictObject({ width: side, height: side }).optional(),
  locale: z.string().trim().max(35).refine(accepts(Intl.getCanonicalLocales), 'Give a tag such as de-DE').optional(),
  timeZone: timeZone.optional(),
  ignoreHttpsErrors: z.boolean().optional(),
  captureNetwork: z.boolean().optional().describe('Write a HAR file'),
  trace: z.boolean().optional().describe('Write a performance trace'),
});
export type SessionOptions = z.output<typeof sessionOptionsSchema>;

/** The session that a client is in. The client keeps it, so that a new daemon does not send it to another browser. */
export const seatSchema = z.object({ dir: z.string(), options: sessionOptionsSchema });
export type Seat = z.output<typeof seatSchema>;

export const session = defineTool({
  name: 'browser_session',
  description:
    'A browser of your own whose sign-ins, files and call log are kept in a named folder. create and resume make it your browser, with the options given, until close. catch_up tells what was done in it. Give every call a short why for that log.',
  input: z.strictObject({
    action: z.enum(['create', 'resume', 'list', 'catch_up', 'set_purpose', 'close', 'destroy']),
    name: z.string().trim().min(1).max(1_024).optional().describe('Or the path of a moved folder'),
    purpose: z.string().trim().min(1).max(SESSION_LIMITS.purposeChars).optional(),
    before: z.int().min(1).optional().describe('catch_up: calls before this number'),
    limit: z.int().min(1).max(SESSION_LIMITS.rows).optional(),
    ...sessionOptionsSchema.shape,
  }),
  group: 'sessions',
});
