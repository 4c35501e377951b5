import { join } from 'node:path';
import { stringify } from 'smol-toml';
import * as z from 'zod';
import { type Adapter, allOf, escapeMentions, flag, type Host, mcpServers, named, on, SERVER } from '../adapter.js';
import { readSettings, table } from '../settings.js';
import { sessionId } from './claude-events.js';

const CONTAINMENT = [
  ['-e', 'none'],
  ['--allowed-mcp-server-names', SERVER],
];
const SIGN_IN_FILES = ['oauth_creds.json', 'google_accounts.json', 'gemini-credentials.json', '.env'];

/** All that is carried over from the person's own settings. */
const carried = z.object({
  security: z.object({ auth: table.optional() }).optional(),
  model: z.object({ name: z.string().optional() }).optional().catch(undefined),
  privacy: table.optional(),
});

const folderOf = ({ env, home }: Host): string => join(env.GEMINI_CLI_HOME || home, '.gemini');
const settingsOf = (host: Host) => readSettings(join(folderOf(host), 'settings.json'), carried);

const result = z.object({
  type: z.literal('result'),
  status: z.string(),
  error: z.object({ message: z.string() }).optional(),
});

export const gemini: Adapter = {
  info: {
    name: 'Gemini CLI',
    commands: ['gemini'],
    testedVersion: '0.72.0',
    containment:
      'The model is offered the page tools only. It runs in a home of its own, without your GEMINI.md, extensions, skills, hooks or MCP servers.',
    install: 'npm install -g @google/gemini-cli',
    signIn: 'Run `gemini` in a terminal and sign in.',
    // With its tools denied, it skips a picture that the prompt names.
    reads: [],
  },
  variables: /^(GOOGLE_.*|GEMINI_(API_KEY.*|MODEL|TELEMETRY_ENABLED))$/,
  requires: { args: [...CONTAINMENT, ['--policy']], env: ['GEMINI_CLI_HOME', 'GEMINI_SYSTEM_MD'] },
  toolPrefix: `mcp_${SERVER}_`,

  launch({ host, dir, systemFile, prompt, model, resume, server }) {
    // Nothing turns off the GEMINI.md in its home, so it gets another home.
    const home = join(dir, 'gemini');
    const policy = join(dir, 'policy.toml');
    const toolName = server?.tools.map((tool) => gemini.toolPrefix + tool);
    const rule = [
      { toolName: '*', decision: 'deny', priority: 998 },
      ...(toolName ? [{ toolName, decision: 'allow', priority: 999 }] : []),
    ];
    const settings = {
      ...settingsOf(host),
      general: { enableAutoUpdate: false },
      context: { includeDirectoryTree: false, memoryBoundaryMarkers: [] },
      skills: { enabled: false },
      hooksConfig: { enabled: false },
      mcpServers: mcpServers(server, { trust: true }),
    };
    return {
      args: [
        '-o',
        'stream-json',
        ...CONTAINMENT.flat(),
        '--policy',
        policy,
        ...flag('-m', model),
        ...flag('--resume', resume),
      ],
      env: {
        GEMINI_CLI_HOME: home,
        GEMINI_SYSTEM_MD: systemFile,
        GEMINI_CLI_TRUST_WORKSPACE: 'true',
        GEMINI_CLI_NO_RELAUNCH: 'true',
      },
      files: { [policy]: stringify({ rule }), [join(home, '.gemini', 'settings.json')]: JSON.stringify(settings) },
      signIn: Object.fromEntries(
        SIGN_IN_FILES.map((name) => [join(home, '.gemini', name), join(folderOf(host), name)]),
      ),
      stdin: escapeMentions(prompt),
    };
  },

  reader: () =>
    allOf(
      sessionId,
      on(z.object({ type: z.literal('message'), role: z.literal('assistant'), content: z.string() }), ({ content }) => [
        { type: 'text', text: content },
      ]),
      on(
        z.object({ type: z.literal('tool_use'), tool_id: z.string(), tool_name: z.string(), parameters: z.unknown() }),
        (call) => [{ type: 'tool_call', id: call.tool_id, tool: call.tool_name, input: call.parameters }],
      ),
      on(
        z.object({ type: z.literal('tool_result'), tool_id: z.string(), status: z.string() }),
        ({ tool_id, status }) => [{ type: 'tool_result', id: tool_id, isError: status !== 'success' }],
      ),
      on(z.object({ stats: z.object({ input_tokens: z.number(), output_tokens: z.number() }) }), ({ stats }) => [
        { type: 'usage', cumulative: false, inputTokens: stats.input_tokens, outputTokens: stats.output_tokens },
      ]),
      on(result, ({ status, error }) => [
        status === 'success' ? { type: 'finished' } : { type: 'failure', message: error?.message ?? status },
      ]),
    ),

  isSignedIn: (host) =>
    Boolean(
      settingsOf(host).security?.auth?.selectedType || host.env.GEMINI_API_KEY || host.env.GOOGLE_GENAI_USE_VERTEXAI,
    ),
  models: () => named(['auto', 'pro', 'flash', 'flash-lite']),
};
