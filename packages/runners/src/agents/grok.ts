// Written from the maker's docs and others' reports, and never run.
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { type Adapter, escapeMentions, flag, SERVER } from '../adapter.js';
import { claudeEvents } from './claude-events.js';

/** It reaches MCP tools through these two, so an allow list of them leaves nothing else. */
const MCP_TOOLS = ['search_tool', 'use_tool'];
const CONTAINMENT = [['--tools', MCP_TOOLS.join(',')]];
const IMPORTS = ['CLAUDE', 'CURSOR'].flatMap((from) =>
  ['MCPS', 'HOOKS', 'RULES', 'SKILLS', 'AGENTS'].map((what) => `GROK_${from}_${what}_ENABLED`),
);

export const grok: Adapter = {
  info: {
    name: 'Grok Build',
    commands: ['grok'],
    containment:
      'Not tested. Its built-in tools are limited to the two that reach MCP servers, and its imports from Claude Code and Cursor are off. Your own Grok rules, hooks and MCP servers still load, and the model may be able to call those servers.',
    install: 'see https://docs.x.ai/build',
    signIn: 'Run `grok login` in a terminal.',
    reads: [],
  },
  variables: /^(XAI_.*|GROK_HOME)$/,
  requires: { args: CONTAINMENT, env: IMPORTS },
  toolPrefix: `${SERVER}__`,
  harmlessTools: MCP_TOOLS,

  launch({ dir, cwd, system, prompt, model, resume, server }) {
    const promptFile = join(dir, 'prompt.md');
    const servers = server && { [SERVER]: { command: server.command, args: server.args, env: server.env } };
    return {
      args: [
        ...['--prompt-file', promptFile, '--output-format', 'streaming-messages-json', '--no-auto-update'],
        ...['--system-prompt-override', system, ...CONTAINMENT.flat(), '--allow', `MCPTool(${SERVER}__*)`],
        ...flag('-m', model),
        ...flag('-r', resume),
      ],
      env: Object.fromEntries(IMPORTS.map((name) => [name, '0'])),
      files: {
        [promptFile]: escapeMentions(prompt),
        [join(cwd, '.grok', 'config.toml')]: stringify({ mcp_servers: servers }),
      },
      stdin: '',
    };
  },
  reader: claudeEvents,
};
