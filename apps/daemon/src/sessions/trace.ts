import { appendFileSync } from 'node:fs';
import * as z from 'zod';
import type { DevtoolsPipe } from '../browsers/pipe.js';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing', 'loading'];
const BUFFER_KB = 50 * 1024;
const chunk = z.object({ data: z.string(), base64Encoded: z.boolean().optional(), eof: z.boolean() });

/** Starts a performance trace that keeps its newest events. Resolves with the function that ends and saves it. */
export async function startTrace(path: string, pipe: DevtoolsPipe): Promise<() => Promise<void>> {
  await pipe.send('Tracing.start', {
    transferMode: 'ReturnAsStream',
    streamCompression: 'gzip',
    traceConfig: {
      recordMode: 'recordContinuously',
      traceBufferSizeInKb: BUFFER_KB,
      includedCategories: CATEGORIES,
      excludedCategories: ['*'],
    },
  });
  return async () => {
    const complete = new Promise<{ stream: string }>((resolve) =>
      pipe.on('Tracing.tracingComplete', z.object({ stream: z.string() }), resolve),
    );
    await pipe.send('Tracing.end');
    const { stream: handle } = await complete;
    for (let isDone = false; !isDone; ) {
      const { data, base64Encoded, eof } = chunk.parse(await pipe.send('IO.read', { handle, size: 1 << 20 }));
      appendFileSync(path, Buffer.from(data, base64Encoded ? 'base64' : 'utf8'), { mode: 0o600 });
      isDone = eof;
    }
  };
}
