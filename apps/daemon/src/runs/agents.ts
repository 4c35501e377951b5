import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type HomePaths, readDisposable, readEnabledAgents, setAgentEnabled, writePrivateFile } from '@sitelore/home';
import {
  type AgentChoice,
  type AgentModel,
  type AgentName,
  type AgentStatus,
  agentChoiceSchema,
  type ErrorCode,
  SiteloreError,
} from '@sitelore/protocol';
import {
  AGENT_IDS,
  agentInfo,
  type Environment,
  listModels,
  type Model,
  probeAgent,
  RunnerError,
  type RunnerErrorCode,
  runTask,
  type TaskOptions,
} from '@sitelore/runners';
import pLimit from 'p-limit';
import * as z from 'zod';
import { completeEnvironment } from '../environment.js';

const MODELS_KEPT_MS = 6 * 60 * 60_000;
const TASKS_AT_ONCE = 2;
const CODES: Partial<Record<RunnerErrorCode, ErrorCode>> = {
  invalid_input: 'invalid_arguments',
  not_installed: 'agent_not_installed',
  not_signed_in: 'agent_not_signed_in',
  timeout: 'timeout',
};

/** agent.json */
const storedChoice = agentChoiceSchema.extend({ version: z.literal(1) });

const turnOn = (agent: string): string =>
  `Turn it on in the panel's agent list, or with \`sitelore agent enable ${agent}\`.`;

export function asOurs(error: unknown): unknown {
  if (!(error instanceof RunnerError)) return error;
  if (error.code === 'not_contained') return new SiteloreError('agent_off', error.what, turnOn('NAME'));
  return new SiteloreError(CODES[error.code] ?? 'agent_failed', error.what, error.nextStep);
}

/** For every launch. It is read each time, so turning an agent off holds for its open conversations and timers too. */
export const consentFor = (paths: HomePaths, agent: AgentName): Pick<TaskOptions, 'allowUncontained'> => ({
  allowUncontained: readEnabledAgents(paths.enabledAgents).includes(agent),
});

/** The agent CLIs on this computer, and which of them the person uses. */
export class Agents {
  private readonly models = new Map<AgentName, { at: number; list: Model[] }>();
  private readonly inTurn = pLimit(TASKS_AT_ONCE);
  private readonly scratch: string;

  constructor(private readonly paths: HomePaths) {
    this.scratch = join(paths.conversations, 'tasks');
    // A daemon that was killed may have left a copy of an attachment here.
    rmSync(this.scratch, { recursive: true, force: true });
  }

  async list(): Promise<{ agents: AgentStatus[]; chosen?: AgentChoice }> {
    await completeEnvironment();
    const agents = await Promise.all(
      AGENT_IDS.map(async (id) => {
        const { name, testedVersion, containment } = agentInfo(id);
        const readiness = (await this.isOff(id)) ? { state: 'off' as const, fix: turnOn(id) } : await probeAgent(id);
        return { id, name, containment, tested: testedVersion !== undefined, ...readiness };
      }),
    );
    const ready = agents.find(({ state, tested }) => tested && state === 'ready');
    return { agents, chosen: this.stored() ?? (ready && { agent: ready.id }) };
  }

  choose(choice: AgentChoice): void {
    writePrivateFile(this.paths.agent, JSON.stringify({ version: 1, ...choice }));
  }

  enable(agent: AgentName, enabled: boolean): void {
    setAgentEnabled(this.paths.enabledAgents, agent, enabled);
  }

  /** What was asked for, else the person's choice, else the first tested agent that is ready, or at least installed. */
  async resolve(asked: Partial<AgentChoice> = {}, env?: Environment): Promise<AgentChoice> {
    if (!env) await completeEnvironment();
    const stored = this.stored();
    const agent = asked.agent ?? stored?.agent ?? (await this.firstUsable(env));
    // The launch would refuse it too, but only after a page was opened or a site crawled for it.
    if (await this.isOff(agent, env)) {
      const { name, containment } = agentInfo(agent);
      const what = `${name} is off, because it may reach more than the page tools. ${containment}`;
      throw new SiteloreError('agent_off', what, turnOn(agent));
    }
    return { agent, model: asked.model ?? (stored?.agent === agent ? stored.model : undefined) };
  }

  async modelsOf(agent: AgentName, refresh: boolean): Promise<AgentModel[]> {
    await completeEnvironment();
    let cached = this.models.get(agent);
    if (refresh || !cached?.list.length || Date.now() - cached.at > MODELS_KEPT_MS) {
      cached = { at: Date.now(), list: await listModels(agent).catch((error) => Promise.reject(asOurs(error))) };
      this.models.set(agent, cached);
    }
    const stored = this.stored();
    const pinned = stored?.agent === agent ? stored.model : undefined;
    const gone =
      pinned && !cached.list.some(({ id }) => id === pinned) ? [{ id: pinned, name: pinned, missing: true }] : [];
    return [...cached.list.map((model) => ({ ...model, missing: false })), ...gone];
  }

  /** One answer from a model with no tools. */
  async task(options: TaskOptions): Promise<string> {
    if (!options.env) await completeEnvironment();
    return this.inTurn(() => runTask({ ...options, ...consentFor(this.paths, options.agent), scratch: this.scratch }));
  }

  private async isOff(agent: AgentName, env?: Environment): Promise<boolean> {
    if (agentInfo(agent).testedVersion || consentFor(this.paths, agent).allowUncontained) return false;
    return (await probeAgent(agent, env)).state !== 'not_installed';
  }

  private stored(): AgentChoice | undefined {
    const stored = readDisposable(this.paths.agent, storedChoice);
    return stored && { agent: stored.agent, model: stored.model };
  }

  private async firstUsable(env: Environment | undefined): Promise<AgentName> {
    const tested = AGENT_IDS.filter((id) => agentInfo(id).testedVersion);
    let installed: AgentName | undefined;
    for (const id of tested) {
      const { state } = await probeAgent(id, env);
      if (state === 'ready') return id;
      if (state === 'needs_setup') installed ??= id;
    }
    if (installed) return installed;
    throw new SiteloreError(
      'agent_not_installed',
      `No agent CLI is installed: none of ${tested.join(', ')} is on PATH.`,
      `Install one and sign in to it, for example: ${agentInfo('claude').install}`,
    );
  }
}
