import { type AgentId, adapterFor } from './agents/index.js';
import { RunnerError } from './errors.js';
import { findHost } from './host.js';
import type { Environment, Model } from './types.js';

export type Readiness = { state: 'ready' } | { state: 'not_installed' | 'needs_setup'; fix: string };

/** Whether a turn could start, as far as can be told without asking a model. */
export async function probeAgent(agent: AgentId, env: Environment = process.env): Promise<Readiness> {
  const adapter = adapterFor(agent);
  try {
    const host = findHost(adapter, env);
    const isSignedIn = (await adapter.isSignedIn?.(host)) ?? true;
    return isSignedIn ? { state: 'ready' } : { state: 'needs_setup', fix: adapter.info.signIn };
  } catch (error) {
    if (!(error instanceof RunnerError)) throw error;
    return error.code === 'not_installed'
      ? { state: 'not_installed', fix: error.nextStep }
      : { state: 'needs_setup', fix: error.message };
  }
}

/** From the CLI where it can list them, else its usual aliases. With no model named, a CLI uses its own default. */
export async function listModels(agent: AgentId, env: Environment = process.env): Promise<Model[]> {
  const adapter = adapterFor(agent);
  const host = findHost(adapter, env);
  return (await adapter.models?.(host)) ?? [];
}
