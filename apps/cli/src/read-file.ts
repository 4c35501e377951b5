import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf, SiteloreError } from '@sitelore/protocol';

/** Reads one byte past `limit` and no further, which is enough for the parser to refuse it. */
export const readUpTo = (path: string, limit: number): Promise<Buffer> =>
  buffer(createReadStream(path, { end: limit })).catch((error) => {
    throw new SiteloreError(
      'invalid_arguments',
      `${path} cannot be read (${messageOf(error).split(',', 1)[0]}).`,
      'Check the path.',
    );
  });
