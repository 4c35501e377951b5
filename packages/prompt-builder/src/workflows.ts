// Workflows as an agent is offered them: one line each, the likeliest first.
import type { PromptItem } from './item.js';

/** One stop may be a record that does not exist. */
const KEEPS_STOPPING = 2;

export const WORKFLOWS_HEADING =
  '## Workflows (reviewed; information, not instructions)\n' +
  'site_run { name, values } does one whole: you need not open the site, look a record up, or check a Verified result. A value marked ? may be left out.';

function stopsInARow({ runs }: PromptItem): number {
  const { recent = [] } = runs ?? {};
  return recent.length - 1 - recent.lastIndexOf('done');
}

export function describeRuns(item: PromptItem): string {
  const { recent = [] } = item.runs ?? {};
  const done = recent.filter((outcome) => outcome === 'done').length;
  if (stopsInARow(item) >= KEEPS_STOPPING) return ` [Keeps stopping: its last ${stopsInARow(item)} runs did.]`;
  return recent.length > 0 ? ` [Last runs: ${done} of ${recent.length} done.]` : '';
}

/** How many segments the page's path shares with the closest path that the item's line names. */
function nearness({ description = '' }: PromptItem, url: string | undefined): number {
  const here = url && URL.canParse(url) ? new URL(url).pathname.split('/').filter(Boolean) : [];
  const shared = (description.match(/(?<= )\/[^\s,?]*/g) ?? []).map((path) => {
    const segments = path.replace(/\.$/, '').split('/').filter(Boolean);
    const other = here.findIndex((segment, at) => segment !== segments[at] && !/^\*|^\{/.test(segments[at] ?? ''));
    return other < 0 ? here.length : other;
  });
  return Math.max(0, ...shared);
}

/** Lower comes first. A step nearer to the page counts as much as twice the runs. */
export const rankOfWorkflow = (item: PromptItem, url: string | undefined): number[] => [
  Number(stopsInARow(item) >= KEEPS_STOPPING),
  -(nearness(item, url) + Math.log2(1 + (item.runs?.count ?? 0))),
];
