// The four wire formats in which agent CLIs talk to a model.
export const INPUT_TOKENS = 11;
const OUTPUT_TOKENS = 7;

const chunks = (text = '') => text.match(/.{1,8}/gsu) ?? [];
const isSystem = (message) => message.role === 'system' || message.role === 'developer';

function textOf(content) {
  if (Array.isArray(content)) return content.map(textOf).filter(Boolean).join('\n');
  if (content && typeof content === 'object') return textOf(content.text ?? content.parts ?? content.content);
  return content ?? '';
}

// Each format has `read` (request body -> system, tools, messages), `whole` (reply -> JSON body)
// and `stream` (reply -> server-sent events). A reply is { id, model, text?, tool?, args }.
const anthropic = {
  path: /\/messages$/,
  namedEvents: true,
  read: ({ system, tools = [], messages = [] }) => ({
    system: textOf([system, messages.filter(isSystem)]),
    tools: tools.map((tool) => ({ name: tool.name ?? tool.type })),
    messages,
  }),
  whole: ({ id, model, text, tool, args }) => ({
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [
      ...(text ? [{ type: 'text', text }] : []),
      ...(tool ? [{ type: 'tool_use', id: `toolu_${id}`, name: tool.name, input: args }] : []),
    ],
    stop_reason: tool ? 'tool_use' : 'end_turn',
    usage: { input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS },
  }),
  *stream(reply) {
    const { content, stop_reason, ...message } = this.whole(reply);
    yield { type: 'message_start', message: { ...message, content: [], stop_reason: null } };
    for (const [index, block] of content.entries()) {
      const isText = block.type === 'text';
      yield {
        type: 'content_block_start',
        index,
        content_block: { ...block, ...(isText ? { text: '' } : { input: {} }) },
      };
      for (const part of chunks(isText ? block.text : JSON.stringify(block.input))) {
        const delta = isText ? { type: 'text_delta', text: part } : { type: 'input_json_delta', partial_json: part };
        yield { type: 'content_block_delta', index, delta };
      }
      yield { type: 'content_block_stop', index };
    }
    yield { type: 'message_delta', delta: { stop_reason }, usage: message.usage };
    yield { type: 'message_stop' };
  },
};

const responses = {
  path: /\/responses$/,
  namedEvents: true,
  read({ instructions, tools = [], input = [] }) {
    const messages = typeof input === 'string' ? [{ role: 'user', content: input }] : input;
    // Tools can be grouped in namespaces, and can also arrive inside input items.
    const offered = [...tools, ...messages.flatMap((item) => item.tools ?? [])];
    return {
      system: textOf([instructions, messages.filter(isSystem)]),
      tools: offered.flatMap((tool) =>
        tool.type === 'namespace'
          ? tool.tools.map(({ name }) => ({ name: `${tool.name}.${name}`, wire: { namespace: tool.name, name } }))
          : { name: tool.name ?? tool.type },
      ),
      messages,
    };
  },
  whole({ id, model, text, tool, args }) {
    const output = [];
    if (text) {
      const content = [{ type: 'output_text', text, annotations: [] }];
      output.push({ type: 'message', id: `msg_${id}`, role: 'assistant', status: 'completed', content });
    }
    if (tool) {
      // String arguments mean a free-form tool.
      const payload =
        typeof args === 'string'
          ? { type: 'custom_tool_call', input: args }
          : { type: 'function_call', arguments: JSON.stringify(args) };
      output.push({
        ...payload,
        id: `fc_${id}`,
        call_id: `call_${id}`,
        status: 'completed',
        name: tool.name,
        ...tool.wire,
      });
    }
    const usage = {
      input_tokens: INPUT_TOKENS,
      output_tokens: OUTPUT_TOKENS,
      total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
    };
    return { id: `resp_${id}`, object: 'response', created_at: 0, model, status: 'completed', output, usage };
  },
  *stream(reply) {
    const response = this.whole(reply);
    yield { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } };
    for (const [output_index, item] of response.output.entries()) {
      const isText = item.type === 'message';
      yield { type: 'response.output_item.added', output_index, item: isText ? { ...item, content: [] } : item };
      for (const delta of isText ? chunks(reply.text) : []) {
        yield { type: 'response.output_text.delta', item_id: item.id, output_index, content_index: 0, delta };
      }
      yield { type: 'response.output_item.done', output_index, item };
    }
    yield { type: 'response.completed', response };
  },
};

const chat = {
  path: /\/chat\/completions$/,
  lastLine: 'data: [DONE]\n\n',
  read: ({ tools = [], messages = [] }) => ({
    system: textOf(messages.filter(isSystem)),
    tools: tools.map((tool) => ({ name: tool.function?.name ?? tool.type })),
    messages,
  }),
  whole({ id, model, text, tool, args }) {
    const tool_calls = tool && [
      { index: 0, id: `call_${id}`, type: 'function', function: { name: tool.name, arguments: JSON.stringify(args) } },
    ];
    const message = { role: 'assistant', content: text ?? null, tool_calls };
    return {
      id: `chatcmpl-${id}`,
      object: 'chat.completion',
      created: 0,
      model,
      choices: [{ index: 0, message, finish_reason: tool ? 'tool_calls' : 'stop' }],
      usage: {
        prompt_tokens: INPUT_TOKENS,
        completion_tokens: OUTPUT_TOKENS,
        total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
      },
    };
  },
  *stream(reply) {
    const {
      choices: [{ message, finish_reason }],
      usage,
      ...head
    } = this.whole(reply);
    const chunk = (delta, finish_reason = null) => ({
      ...head,
      object: 'chat.completion.chunk',
      choices: [{ index: 0, delta, finish_reason }],
    });
    yield chunk({ role: 'assistant', content: '' });
    for (const content of chunks(reply.text)) yield chunk({ content });
    if (message.tool_calls) yield chunk({ tool_calls: message.tool_calls });
    yield { ...chunk({}, finish_reason), usage };
  },
};

const gemini = {
  path: /:(streamGenerateContent|generateContent)$/,
  read: ({ systemInstruction, tools = [], contents = [] }) => ({
    system: textOf(systemInstruction),
    tools: tools
      .flatMap((group) => group.functionDeclarations?.map((tool) => tool.name) ?? Object.keys(group))
      .map((name) => ({ name })),
    messages: contents,
  }),
  whole({ model, text, tool, args }) {
    const parts = [...(text ? [{ text }] : []), ...(tool ? [{ functionCall: { name: tool.name, args } }] : [])];
    return {
      candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: INPUT_TOKENS,
        candidatesTokenCount: OUTPUT_TOKENS,
        totalTokenCount: INPUT_TOKENS + OUTPUT_TOKENS,
      },
      modelVersion: model,
    };
  },
  *stream(reply) {
    const parts = chunks(reply.text);
    const last = parts.pop();
    for (const text of parts) yield { candidates: [{ index: 0, content: { role: 'model', parts: [{ text }] } }] };
    yield this.whole({ ...reply, text: last });
  },
};

export const FORMATS = { anthropic, responses, chat, gemini };
