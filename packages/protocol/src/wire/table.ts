import * as z from 'zod';

/** What browser_extract found. Each row has one cell for each column. */
export const tableSchema = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  /** The list goes on beyond these rows. */
  more: z.boolean(),
});
export type Table = z.output<typeof tableSchema>;
