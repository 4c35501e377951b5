import type { Adapter } from '../adapter.js';
import { RunnerError } from '../errors.js';
import type { AgentInfo } from '../types.js';
import { antigravity } from './antigravity.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';
import { grok } from './grok.js';
import { opencode } from './opencode.js';
import { qwen } from './qwen.js';
import { vibe } from './vibe.js';

export const AGENT_IDS = [
  'claude',
  'codex',
  'opencode',
  'gemini',
  'qwen',
  'cursor',
  'grok',
  'vibe',
  'antigravity',
] as const;
export type AgentId = (typeof AGENT_IDS)[number];

const ADAPTERS: Record<AgentId, Adapter> = { claude, codex, opencode, gemini, qwen, cursor, grok, vibe, antigravity };

export function adapterFor(agent: AgentId): Adapter {
  if (AGENT_IDS.includes(agent)) return ADAPTERS[agent];
  throw new RunnerError(
    'invalid_input',
    `There is no agent ${JSON.stringify(agent)}.`,
    `Choose from ${AGENT_IDS.join(', ')}.`,
  );
}

export const agentInfo = (agent: AgentId): AgentInfo => adapterFor(agent).info;
