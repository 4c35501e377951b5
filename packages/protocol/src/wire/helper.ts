// The one exchange between the extension and the native-messaging helper, which starts the daemon for it.
import * as z from 'zod';

export const HELPER_NAME = 'sitelore.helper';

/** The id of the browser's pairing, which is no secret. Its key never goes this way. */
export const helperRequestSchema = z.object({ pairing: z.string().max(100) });
export type HelperRequest = z.output<typeof helperRequestSchema>;

export const helperReplySchema = z.object({ daemon: z.enum(['running', 'stopped', 'unpaired']) });
export type HelperReply = z.output<typeof helperReplySchema>;
