import { inBatchStep, parseBatch } from '@sitelore/protocol';
import { defineTool } from './define.js';

export const batch = defineTool('browser_batch', {
  async run(call, { steps }) {
    const parsed = parseBatch(steps, call.request.groups);
    const { before = 0, total = parsed.length } = call.request.ofBatch ?? {};
    for (const [index, step] of parsed.entries()) {
      call.terse = before + index < total - 1;
      try {
        call.signal.throwIfAborted();
        await call.run(step, parsed.slice(index + 1));
      } catch (error) {
        throw inBatchStep(error, before + index, total);
      }
    }
  },
});
