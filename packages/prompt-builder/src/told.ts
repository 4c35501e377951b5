import type { Scope } from '@sitelore/scope';
import { labelOf } from './blocks.js';
import { inChars, listWithin } from './budget.js';
import type { PromptItem } from './item.js';

/** What one conversation has been given, by key. It is plain JSON, holds no item's text, and is kept by the caller. */
export type Told = Record<string, { name: string; version: string; scopes: Scope[] }>;

const MAX_NAMES_CHARS = 600;

export const tell = (item: PromptItem): Told[string] => ({
  name: item.kind === 'workflow' && item.key ? `workflow ${item.key}` : labelOf(item),
  version: item.sha256,
  scopes: item.scopes,
});

/** It names and never quotes, because the text may have been withdrawn for being harmful or private. */
export function withdrawalNotice(gone: readonly string[], changed: readonly string[]): string {
  const names = [...gone, ...changed.map((name) => `the earlier text of ${name}`)];
  return names.length > 0 ? `No longer applies: ${listWithin(names, inChars(MAX_NAMES_CHARS))}.` : '';
}
