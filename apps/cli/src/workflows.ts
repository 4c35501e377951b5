// What the commands about workflows share.
import { SiteloreError } from '@sitelore/protocol';
import { coversUrl } from '@sitelore/scope';
import type { SiteMemory } from '@sitelore/site-memory';
import { InvalidArgumentError } from 'commander';
import { withMemory } from './commands/memory/open.js';

type Item = Awaited<ReturnType<SiteMemory['review']['active']>>[number];

export function parseSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Give it as KEY=VALUE.');
  return { ...earlier, [text.slice(0, at).trim()]: text.slice(at + 1) };
}

export const activeWorkflows = (): Promise<Item[]> =>
  withMemory(async ({ review }) => (await review.active()).filter(({ kind }) => kind === 'workflow'));

/** By name or id. Where several sites have that name, `origin` chooses. */
export async function activeWorkflow(name: string, origin?: string): Promise<Item> {
  const named = (await activeWorkflows()).filter(
    ({ id, key }) => id === name || key?.toLowerCase() === name.toLowerCase(),
  );
  const there = named.filter(({ scopes }) => origin && scopes.some((scope) => coversUrl(scope, origin)));
  const [item, ...others] = there.length > 0 ? there : named;
  if (item && others.length === 0) return item;
  const what = item ? `Several sites have a workflow "${name}".` : `There is no active workflow "${name}".`;
  throw new SiteloreError(item ? 'ambiguous_target' : 'not_found', what, 'Give an id from `sitelore workflow list`.');
}
