import { siteOf } from '@sitelore/scope';
import { inOrder, RECALL_POINTER, toBlock } from './blocks.js';
import { fit, inBytes, inChars } from './budget.js';
import type { PromptItem } from './item.js';

/** Room for the longest item, and under the 40,000 bytes at which some clients drop a tool's result. */
const DEFAULT_BYTES = 38_000;

export interface RecallOptions {
  url?: string;
  maxChars?: number;
  /** The items are search results, and keep their order. */
  ranked?: boolean;
  /** Workflows are given with their steps. */
  withSteps?: boolean;
}

export const titleFor = (url: string | undefined): string => `# Site memory${url ? ` for ${siteOf(url)}` : ''}`;

/** The text for some items, and those of them that it holds. No items give no text. */
export function renderRecall<Given extends PromptItem>(
  items: readonly Given[],
  { url, maxChars, ranked, withSteps }: RecallOptions = {},
): { text: string; items: Given[] } {
  if (items.length === 0) return { text: '', items: [] };
  const blocks = (ranked ? items : inOrder(items, url, true)).map((item) => toBlock(item, url, withSteps));
  const budget = maxChars === undefined ? inBytes(DEFAULT_BYTES) : inChars(maxChars);
  const { text, given } = fit(titleFor(url), blocks, budget, RECALL_POINTER);
  const byId = new Map(items.map((item) => [item.id, item]));
  return { text, items: given.flatMap((id) => byId.get(id) ?? []) };
}
