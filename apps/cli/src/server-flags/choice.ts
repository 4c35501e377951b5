import { type BrowserChoice, TOOL_GROUPS, type ToolGroup } from '@sitelore/protocol';
import { browserChoice } from '../browser-choice.js';
import type { Settings } from './honoured.js';

export const groupsOf = ({ tools = [] }: Settings): ToolGroup[] =>
  TOOL_GROUPS.filter((group) => tools.includes(group) || tools.includes('all'));

export async function choiceOf(settings: Settings): Promise<BrowserChoice> {
  const { cdpEndpoint: url, cdpHeader: headers, cdpTimeout: timeoutMs } = settings;
  return { ...browserChoice(settings), remote: url ? { kind: 'endpoint', url, headers, timeoutMs } : undefined };
}
