import { readDisposable } from '@sitelore/protocol/node';
import * as z from 'zod';

const pairingsSchema = z.object({
  version: z.literal(1),
  browsers: z.array(z.object({ id: z.string(), key: z.string() })),
});
type Pairing = z.output<typeof pairingsSchema>['browsers'][number];

/** The person's own browsers, each with the key that it proves itself by. */
export const readPairings = (file: string): Pairing[] => readDisposable(file, pairingsSchema)?.browsers ?? [];
