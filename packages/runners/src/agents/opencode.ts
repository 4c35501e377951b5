import { join, resolve } from 'node:path';
import * as z from 'zod';
import { type Adapter, allOf, flag, type Host, named, on, SERVER, TOOL_TIMEOUT_MS } from '../adapter.js';
import { RunnerError } from '../errors.js';
import { pickVariables, readSettings, table } from '../settings.js';

const CONTAINMENT = [['--pure'], ['--agent', SERVER]];
const SWITCHES = {
  OPENCODE_DISABLE_PROJECT_CONFIG: '1',
  OPENCODE_DISABLE_CLAUDE_CODE: '1',
  OPENCODE_DISABLE_EXTERNAL_SKILLS: '1',
  OPENCODE_DISABLE_AUTOUPDATE: '1',
};

/** All that is carried over from the person's own settings. */
const carried = z.object({
  model: z.string().optional(),
  provider: table.optional(),
  enabled_providers: z.array(z.string()).optional(),
  disabled_providers: z.array(z.string()).optional(),
});
type Carried = z.output<typeof carried>;
const lastUsed = z.object({ recent: z.array(z.object({ providerID: z.string(), modelID: z.string() })).default([]) });

const folderOf = ({ env, home }: Host): string => join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');

function settingsOf(host: Host): Carried {
  const files = ['config.json', 'opencode.json', 'opencode.jsonc'].map((name) => join(folderOf(host), name));
  let merged: Carried = {};
  for (const path of [...files, ...(host.env.OPENCODE_CONFIG ? [host.env.OPENCODE_CONFIG] : [])]) {
    const next = readSettings(path, carried);
    merged = { ...merged, ...next, provider: { ...merged.provider, ...next.provider } };
  }
  return merged;
}

function usualModel(host: Host): string | undefined {
  const state = join(host.env.XDG_STATE_HOME || join(host.home, '.local', 'state'), 'opencode', 'model.json');
  const [recent] = readSettings(state, lastUsed).recent;
  return settingsOf(host).model ?? (recent && `${recent.providerID}/${recent.modelID}`);
}

/** The settings move to another folder, so a file that they name must not be looked for beside them. */
const withAbsoluteFiles = (json: string, folder: string): string =>
  json.replace(/\{file:(?!~)([^}]+)\}/g, (_, path: string) => `{file:${resolve(folder, path).replaceAll('\\', '/')}}`);

const part = <Type extends string, Part extends z.ZodType>(type: Type, shape: Part) =>
  z.object({ type: z.literal(type), part: shape });
const toolPart = z.object({
  tool: z.string(),
  callID: z.string(),
  state: z.object({ status: z.string(), input: z.unknown() }),
});
const tokens = z.object({
  input: z.number(),
  output: z.number(),
  cache: z.object({ read: z.number(), write: z.number() }),
});
const failure = z.object({
  type: z.literal('error'),
  error: z.object({
    name: z.string(),
    data: z.object({ message: z.string().optional(), statusCode: z.number().optional() }).optional(),
  }),
});

export const opencode: Adapter = {
  info: {
    name: 'OpenCode',
    commands: ['opencode'],
    testedVersion: '1.19.5',
    containment:
      'The model is offered the page tools only. Of your settings it gets the model and providers: no instructions, plugins, skills or MCP servers.',
    install: 'npm install -g opencode-ai',
    signIn: 'Run `opencode auth login` in a terminal, and choose a model.',
    reads: ['image', 'pdf'],
  },
  // It speaks to any provider, so any provider's key may be the one.
  variables: /^(.*_API_KEY|(ANTHROPIC|OPENAI|AWS|AZURE|GOOGLE)_.*|OPENCODE_DISABLE_.*)$/,
  requires: {
    args: CONTAINMENT,
    env: [...Object.keys(SWITCHES), 'XDG_CONFIG_HOME', 'OPENCODE_CONFIG_DIR', 'OPENCODE_CONFIG_CONTENT'],
  },
  toolPrefix: `${SERVER}_`,
  // It answers a call to a tool that does not exist with this one.
  harmlessTools: ['invalid'],
  endsSilently: true,

  launch({ host, dir, cwd, systemFile, prompt, resume, server, file, model = usualModel(host) }) {
    if (!model) {
      // Left to choose, it would send the person's pages to a free hosted model.
      throw new RunnerError('not_signed_in', 'OpenCode has no model chosen.', opencode.info.signIn);
    }
    const config = {
      ...settingsOf(host),
      share: 'disabled',
      snapshot: false,
      // An unknown --agent falls back to the default one, which has a shell.
      default_agent: SERVER,
      agent: {
        [SERVER]: {
          mode: 'primary',
          prompt: `{file:${systemFile.replaceAll('\\', '/')}}`,
          permission: { '*': 'deny', [`${SERVER}_*`]: 'allow' },
        },
      },
      mcp: server && {
        [SERVER]: {
          type: 'local',
          command: [server.command, ...server.args],
          environment: server.env,
          timeout: TOOL_TIMEOUT_MS,
        },
      },
    };
    const content = withAbsoluteFiles(JSON.stringify(config), folderOf(host));
    const mentioned = [...content.matchAll(/\{env:(\w+)\}/g)].map(([, name]) => name);
    return {
      args: [
        ...['run', '--format', 'json', ...CONTAINMENT.flat(), '--title', 'Sitelore', '--model', model],
        ...flag('--session', resume),
        ...flag('--file', file && join(cwd, file.name)),
      ],
      env: {
        ...pickVariables(host.env, mentioned),
        ...SWITCHES,
        XDG_CONFIG_HOME: join(dir, 'config'),
        OPENCODE_CONFIG_DIR: join(dir, 'config', 'opencode'),
        OPENCODE_CONFIG_CONTENT: content,
      },
      stdin: prompt,
    };
  },

  reader: () =>
    allOf(
      on(z.object({ sessionID: z.string() }), ({ sessionID }) => [{ type: 'session', id: sessionID }]),
      on(part('text', z.object({ text: z.string() })), ({ part }) => [{ type: 'message', text: part.text }]),
      on(part('tool_use', toolPart), ({ part: { tool, callID: id, state } }) => [
        { type: 'tool_call', id, tool, input: state.input },
        { type: 'tool_result', id, isError: state.status !== 'completed' },
      ]),
      on(
        part('step_finish', z.object({ tokens })),
        ({
          part: {
            tokens: { input, output, cache },
          },
        }) => [
          { type: 'usage', cumulative: false, inputTokens: input + cache.read + cache.write, outputTokens: output },
        ],
      ),
      on(failure, ({ error: { name, data } }) => [
        { type: 'failure', message: [name, data?.statusCode, data?.message].filter(Boolean).join(': ') },
      ]),
    ),

  isSignedIn: (host) => usualModel(host) !== undefined,
  models: async (host) => named((await host.query(['models', '--pure'])).match(/^[\w.-]+\/\S+/gm) ?? []),
};
