import * as z from 'zod';
import { allOf, on, SERVER, type Signal } from '../adapter.js';

const init = z.object({
  type: z.literal('system'),
  subtype: z.literal('init'),
  tools: z.array(z.string()).default([]),
  mcp_servers: z.array(z.object({ name: z.string(), status: z.string() })).default([]),
});
const rejectedKey = z.object({ subtype: z.literal('api_retry'), error_status: z.literal(401) });
const delta = z.object({ type: z.literal('stream_event'), event: z.object({ delta: z.object({ text: z.string() }) }) });
const message = z.object({
  type: z.enum(['assistant', 'user']),
  error: z.unknown().optional(),
  message: z.object({ content: z.array(z.unknown()) }),
});
const text = z.object({ type: z.literal('text'), text: z.string() });
const toolUse = z.object({ type: z.literal('tool_use'), id: z.string(), name: z.string(), input: z.unknown() });
const toolResult = z.object({
  type: z.literal('tool_result'),
  tool_use_id: z.string(),
  is_error: z.boolean().nullish(),
});
const result = z.object({
  type: z.literal('result'),
  is_error: z.boolean().default(false),
  result: z.string().nullish(),
  errors: z.array(z.string()).optional(),
  error: z.object({ message: z.string() }).optional(),
});
const count = z.number().default(0);
const usage = z.object({
  type: z.literal('result'),
  usage: z.object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  }),
});

export const sessionId = on(z.object({ session_id: z.string() }), ({ session_id }) => [
  { type: 'session', id: session_id },
]);

/** Claude Code's `stream-json`, which others have adopted. */
export function claudeEvents({ cumulative = false } = {}): (line: unknown) => Signal[] {
  let hasStreamed = false;
  const readTools = allOf(
    on(toolUse, ({ id, name, input }) => [{ type: 'tool_call', id, tool: name, input }]),
    on(toolResult, ({ tool_use_id, is_error }) => [
      { type: 'tool_result', id: tool_use_id, isError: is_error === true },
    ]),
  );
  // A whole message repeats its deltas, and Qwen Code reports a failure as one before its result does.
  const readText = on(text, ({ text }) =>
    hasStreamed || text.startsWith('[API Error:') ? [] : [{ type: 'message', text }],
  );
  return allOf(
    sessionId,
    on(init, ({ tools, mcp_servers }) => {
      const serverFailed = mcp_servers.some(
        ({ name, status }) => name === SERVER && !['connected', 'pending'].includes(status),
      );
      return [{ type: 'offered', tools, serverFailed }];
    }),
    on(rejectedKey, () => [{ type: 'failure', message: '401 Unauthorized' }]),
    on(delta, ({ event }) => {
      hasStreamed = true;
      return event.delta.text.startsWith('[API Error:') ? [] : [{ type: 'text', text: event.delta.text }];
    }),
    on(message, ({ type, error, message }) =>
      message.content.flatMap(type === 'assistant' && !error ? allOf(readText, readTools) : readTools),
    ),
    on(usage, ({ usage }) => {
      // Qwen Code's input count includes what was cached.
      const cached = cumulative ? 0 : usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
      return [
        { type: 'usage', cumulative, inputTokens: usage.input_tokens + cached, outputTokens: usage.output_tokens },
      ];
    }),
    on(result, ({ is_error, result, errors, error }) => [
      is_error
        ? { type: 'failure', message: error?.message ?? result ?? errors?.join(' ') ?? '' }
        : { type: 'finished' },
    ]),
  );
}
