import { coversSite, coversUrl, siteOf } from '@sitelore/scope';
import { inOrder, RECALL_POINTER, toBlock } from './blocks.js';
import { fit, inChars } from './budget.js';
import type { PromptItem } from './item.js';
import { titleFor } from './recall.js';
import { type Told, tell, withdrawalNotice } from './told.js';

/** About 600 tokens. */
const MAX_ARRIVAL_CHARS = 2_400;
/** Workflows leave this much to the person's own notes and to a small map. */
const RESERVED_CHARS = 1_200;

/**
 * What a client that has been `told` so much should hear at `url`, given all of that site's active items; or
 * undefined if there is nothing new. What did not fit counts as told, since the text points to it.
 */
export function renderArrival(
  url: string,
  siteItems: readonly PromptItem[],
  told: Told,
  /** The ids of workflows that it has run, and so knows of. */
  known: readonly string[] = [],
): { text: string; told: Told } | undefined {
  const site = siteOf(url);
  if (!site) return undefined;
  const versions = new Map(siteItems.map(({ id, sha256 }) => [id, sha256]));
  const outdated = Object.entries(told).filter(
    ([id, { version, scopes }]) => versions.get(id) !== version && scopes.some((scope) => coversSite(scope, site)),
  );
  const fresh = siteItems.filter(
    ({ id, sha256, scopes }) =>
      told[id]?.version !== sha256 &&
      !(known.includes(id) && !told[id]) &&
      scopes.some((scope) => coversUrl(scope, url)),
  );
  if (fresh.length === 0 && outdated.length === 0) return undefined;

  const named = (stillActive: boolean) =>
    outdated.filter(([id]) => versions.has(id) === stillActive).map(([, { name }]) => name);
  const opening = [titleFor(url), withdrawalNotice(named(false), named(true))].filter(Boolean).join('\n\n');
  let reserve = fresh.some(({ kind }) => kind === 'workflow') ? RESERVED_CHARS : 0;
  const blocks = inOrder(fresh, url, true).map((item) => {
    const block = toBlock(item, url);
    const reserved =
      (item.kind === 'map' || (item.kind === 'note' && item.source === 'person')) && block.text.length <= reserve;
    if (reserved) reserve -= block.text.length;
    return { ...block, reserved };
  });
  const next = { ...told };
  for (const [id] of outdated) delete next[id];
  for (const item of fresh) next[item.id] = tell(item);
  return { text: fit(opening, blocks, inChars(MAX_ARRIVAL_CHARS), RECALL_POINTER).text, told: next };
}
