// Written from the maker's docs, and never run.
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import * as z from 'zod';
import { type Adapter, allOf, escapeMentions, on, SERVER, type Signal, TOOL_TIMEOUT_MS } from '../adapter.js';
import { readSettings } from '../settings.js';

const CONTAINMENT = [['--enabled-tools', `${SERVER}_*`]];

/** All that is carried over from the person's own settings. */
const carried = z.object({
  active_model: z.string().optional(),
  providers: z.array(z.unknown()).optional(),
  models: z.array(z.unknown()).optional(),
});
const assistant = z.object({
  role: z.literal('assistant'),
  content: z.string().nullish(),
  tool_calls: z
    .array(z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.unknown() }) }))
    .nullish(),
});
const toolResult = z.object({ role: z.literal('tool'), tool_call_id: z.string(), content: z.string().default('') });

export const vibe: Adapter = {
  info: {
    name: 'Mistral Vibe',
    commands: ['vibe'],
    containment:
      "Not tested. Its allow list names the page tools only, and it runs in a home of its own, without your AGENTS.md or MCP servers. Every tool is approved beforehand, so if it ignores that list, the model has a shell. The message is passed on its command line, where this computer's other users can see it.",
    install: 'uv tool install mistral-vibe',
    signIn: 'Run `vibe --setup` in a terminal.',
    reads: [],
  },
  variables: /^MISTRAL_.*$/,
  requires: { args: CONTAINMENT, env: ['VIBE_HOME'] },
  toolPrefix: `${SERVER}_`,
  endsSilently: true,

  launch({ host, dir, system, prompt, model, resume, server }) {
    const home = join(dir, 'vibe');
    const usualHome = host.env.VIBE_HOME || join(host.home, '.vibe');
    const own = readSettings(join(usualHome, 'config.toml'), carried);
    const mcp_servers = server && [
      {
        name: SERVER,
        transport: 'stdio',
        command: server.command,
        args: server.args,
        env: server.env,
        tool_timeout_sec: TOOL_TIMEOUT_MS / 1000,
      },
    ];
    return {
      // Its home holds one conversation, so the latest is the one to resume.
      args: [
        '--prompt',
        escapeMentions(prompt),
        '--output',
        'streaming',
        ...CONTAINMENT.flat(),
        '--auto-approve',
        ...(resume ? ['--continue'] : []),
      ],
      env: { VIBE_HOME: home },
      files: {
        [join(home, 'config.toml')]: stringify({
          ...own,
          active_model: model ?? own.active_model,
          system_prompt_id: SERVER,
          mcp_servers,
        }),
        [join(home, 'prompts', `${SERVER}.md`)]: system,
      },
      signIn: { [join(home, '.env')]: join(usualHome, '.env') },
      stdin: '',
    };
  },

  reader: () =>
    allOf(
      on(assistant, ({ content, tool_calls }) => [
        { type: 'session', id: 'latest' },
        { type: 'message', text: content ?? '' },
        ...(tool_calls ?? []).map(
          ({ id, function: call }): Signal => ({ type: 'tool_call', id, tool: call.name, input: call.arguments }),
        ),
      ]),
      on(toolResult, ({ tool_call_id, content }) => [
        { type: 'tool_result', id: tool_call_id, isError: content.startsWith('<tool_error>') },
      ]),
    ),
};
