// What the flags of `sitelore mcp` come to. Paths are absolute, and files have been read.
import * as z from 'zod';
import { storageStateSchema } from '../storage-state.js';
import { sessionOptionsSchema } from '../tools/sessions.js';

const { viewport, locale, timeZone, ignoreHttpsErrors } = sessionOptionsSchema.shape;
const originPatterns = z.array(z.string().max(300)).max(500).optional();

/** How a browser that is launched for one client differs from the usual managed one. */
export const launchSettingsSchema = z.object({
  /** A new profile, which is removed when the client leaves. */
  isolated: z.boolean().optional(),
  userDataDir: z.string().optional(),
  executablePath: z.string().optional(),
  sandbox: z.boolean().optional(),
  storageState: storageStateSchema.optional(),
  viewport,
  locale,
  timeZone,
  ignoreHttpsErrors,
  userAgent: z.string().max(1_000).optional(),
  proxy: z
    .object({
      server: z.string(),
      bypass: z.array(z.string()),
      username: z.string().optional(),
      password: z.string().optional(),
    })
    .optional(),
  allowedOrigins: originPatterns,
  blockedOrigins: originPatterns,
});
export type LaunchSettings = z.output<typeof launchSettingsSchema>;
