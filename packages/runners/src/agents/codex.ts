import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import * as z from 'zod';
import { type Adapter, allOf, flag, type Host, on, SERVER, type Signal, TOOL_TIMEOUT_MS } from '../adapter.js';
import { RunnerError } from '../errors.js';
import { pickVariables, readSettings, table } from '../settings.js';

const FEATURES_OFF = `shell_tool view_image apps plugins hooks memories goals image_generation browser_use computer_use
  tool_suggest sleep_tool shell_snapshot`.split(/\s+/);
const MAX_SKILL_DEPTH = 6;

/** All that is carried over from the person's own settings. */
const carried = z.object({
  model: z.string().optional(),
  model_provider: z.string().optional(),
  model_reasoning_effort: z.string().optional(),
  openai_base_url: z.string().optional(),
  chatgpt_base_url: z.string().optional(),
  model_providers: z
    .record(
      z.string(),
      z.looseObject({ env_key: z.string().optional(), env_http_headers: z.record(z.string(), z.string()).optional() }),
    )
    .optional(),
  analytics: table.optional(),
});
const catalog = z.looseObject({
  models: z.array(
    z.looseObject({ slug: z.string(), display_name: z.string().optional(), visibility: z.string().optional() }),
  ),
});

const homeOf = ({ env, home }: Host): string => env.CODEX_HOME || join(home, '.codex');
const settingsOf = (host: Host) => readSettings(join(homeOf(host), 'config.toml'), carried);

async function bundledCatalog(host: Host): Promise<z.output<typeof catalog>> {
  const stdout = await host.query(['debug', 'models', '--bundled']);
  try {
    return catalog.parse(JSON.parse(stdout));
  } catch {
    throw new RunnerError(
      'launch_refused',
      'This Codex does not list its models, so its file tools cannot be turned off.',
      `Update it: ${codex.info.install}`,
    );
  }
}

/** The catalog, and no flag, is what gives a model its code and patch tools. */
async function containedCatalog(host: Host): Promise<string> {
  const { models, ...rest } = await bundledCatalog(host);
  const contained = models.map(({ tool_mode: _mode, multi_agent_version: _agents, ...model }) => ({
    ...model,
    apply_patch_tool_type: null,
    experimental_supported_tools: [],
    supports_search_tool: false,
  }));
  return JSON.stringify({ ...rest, models: contained });
}

/** `$name` in a message loads a skill from outside Codex's home, unless that very file is turned off. */
function skillsIn(folder: string, depth = 0): string[] {
  if (depth > MAX_SKILL_DEPTH || !existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => (name === 'SKILL.md' ? [join(folder, name)] : skillsIn(join(folder, name), depth + 1)));
}

const itemEvent = <Item extends z.ZodType>(item: Item) =>
  z.object({ type: z.enum(['item.started', 'item.completed']), item });
const toolItem = z.object({
  type: z.enum(['mcp_tool_call', 'command_execution', 'file_change', 'web_search', 'collab_tool_call']),
  id: z.string(),
  server: z.string().optional(),
  tool: z.string().optional(),
  arguments: z.unknown().optional(),
  status: z.string().optional(),
});

function readTool({ type, item }: { type: string; item: z.output<typeof toolItem> }): Signal[] {
  if (item.type !== 'mcp_tool_call') return [{ type: 'offered', tools: [item.type], serverFailed: false }];
  if (type === 'item.completed') return [{ type: 'tool_result', id: item.id, isError: item.status !== 'completed' }];
  const tool = codex.harmlessTools?.find((name) => name === item.tool) ?? `${item.server}.${item.tool}`;
  return [{ type: 'tool_call', id: item.id, tool, input: item.arguments }];
}

export const codex: Adapter = {
  info: {
    name: 'Codex',
    commands: ['codex'],
    testedVersion: '0.177.3',
    containment:
      'The model is offered the page tools, and three tools that list and read MCP resources, of which there are none. It runs in a home of its own, without your AGENTS.md, skills, hooks or MCP servers.',
    install: 'npm install -g @openai/codex',
    signIn: 'Run `codex login` in a terminal, with the sign-in kept in auth.json and not in the keyring.',
    reads: ['image'],
  },
  variables: /^(OPENAI_.*|CODEX_(HOME|API_KEY|CA_CERTIFICATE))$/,
  requires: { args: [['--strict-config']], env: ['CODEX_HOME'] },
  toolPrefix: `${SERVER}.`,
  harmlessTools: ['list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'],

  async launch({ host, dir, cwd, systemFile, prompt, model, resume, server, file }) {
    // Nothing turns off the AGENTS.md in Codex's home, so it gets another home.
    const home = join(dir, 'codex');
    const own = settingsOf(host);
    const skills = [join(host.home, '.agents', 'skills'), '/etc/codex/skills'].flatMap((folder) => skillsIn(folder));
    const config = {
      ...own,
      model: model ?? own.model,
      model_instructions_file: systemFile,
      model_catalog_json: join(home, 'catalog.json'),
      sandbox_mode: 'read-only',
      approval_policy: 'never',
      web_search: 'disabled',
      project_doc_max_bytes: 0,
      project_root_markers: [],
      include_environment_context: false,
      include_permissions_instructions: false,
      check_for_update_on_startup: false,
      skills: {
        include_instructions: false,
        bundled: { enabled: false },
        config: skills.map((path) => ({ path, enabled: false })),
      },
      agents: { enabled: false },
      tools: { experimental_request_user_input: { enabled: false } },
      features: Object.fromEntries(FEATURES_OFF.map((feature) => [feature, false])),
      mcp_servers: server && {
        [SERVER]: {
          command: server.command,
          args: server.args,
          env: server.env,
          required: true,
          default_tools_approval_mode: 'approve',
          omit_tools_from: ['deferred', 'code_mode'],
          startup_timeout_sec: 60,
          tool_timeout_sec: TOOL_TIMEOUT_MS / 1000,
        },
      },
    };
    const provider = own.model_providers?.[own.model_provider ?? ''];
    return {
      args: [
        ...(resume ? ['exec', 'resume', resume] : ['exec']),
        ...flag('--image', file && join(cwd, file.name)),
        ...['--json', '--skip-git-repo-check', '--strict-config', '-'],
      ],
      env: {
        ...pickVariables(host.env, [provider?.env_key, ...Object.values(provider?.env_http_headers ?? {})]),
        CODEX_HOME: home,
      },
      files: {
        [join(home, 'config.toml')]: stringify(config),
        [config.model_catalog_json]: await containedCatalog(host),
      },
      signIn: { [join(home, 'auth.json')]: join(homeOf(host), 'auth.json') },
      stdin: prompt,
    };
  },

  reader: () =>
    allOf(
      on(z.object({ type: z.literal('thread.started'), thread_id: z.string() }), ({ thread_id }) => [
        { type: 'session', id: thread_id },
      ]),
      on(itemEvent(z.object({ type: z.literal('agent_message'), text: z.string() })), ({ type, item }) =>
        type === 'item.completed' ? [{ type: 'message', text: item.text }] : [],
      ),
      on(itemEvent(toolItem), readTool),
      on(z.object({ usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }) }), ({ usage }) => [
        { type: 'usage', cumulative: true, inputTokens: usage.input_tokens, outputTokens: usage.output_tokens },
      ]),
      on(z.object({ type: z.literal('turn.completed') }), () => [{ type: 'finished' }]),
      on(z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }), ({ error }) => [
        { type: 'failure', message: error.message },
      ]),
    ),

  isSignedIn: (host) =>
    existsSync(join(homeOf(host), 'auth.json')) ||
    Boolean(host.env.CODEX_API_KEY) ||
    (settingsOf(host).model_provider ?? 'openai') !== 'openai',

  models: async (host) =>
    (await bundledCatalog(host)).models
      .filter(({ visibility }) => visibility === 'list')
      .map(({ slug, display_name }) => ({ id: slug, name: display_name ?? slug })),
};
