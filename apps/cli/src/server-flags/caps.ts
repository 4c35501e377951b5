import { TOOL_GROUPS, type ToolGroup } from '@sitelore/protocol';
import type { Settings } from './honoured.js';

const GROUPS_OF_CAPS = new Map<string, ToolGroup[]>([
  ['vision', ['page']],
  ['pdf', ['debug']],
  ['devtools', ['debug']],
  ['network', ['debug']],
  ['storage', ['storage']],
]);

const IN_PLACE_OF_CAPS = new Map([
  ['testing', 'Check a page with browser_wait_for, or with the query of browser_snapshot.'],
  ['config', 'browser_status says which browser and policy are in force.'],
]);

export function groupsOf({ tools = [], caps = [] }: Settings): ToolGroup[] {
  const wanted = [...tools, ...caps.flatMap((cap) => GROUPS_OF_CAPS.get(cap) ?? [])];
  return TOOL_GROUPS.filter((group) => wanted.includes(group) || wanted.includes('all'));
}

/** The `core` ones are always on. */
export const capsRemarks = ({ caps = [] }: Settings): string[] =>
  caps
    .filter((cap) => !GROUPS_OF_CAPS.has(cap) && !/^core\b/.test(cap))
    .map(
      (cap) =>
        `--caps ${cap} has no effect. ${IN_PLACE_OF_CAPS.get(cap) ?? `Choose from ${[...GROUPS_OF_CAPS.keys()].join(', ')}.`}`,
    );
