import { type Item, type MemoryStore, scopeFrom } from '@sitelore/memory-store';
import { renderRecall } from '@sitelore/prompt-builder';
import { siteOf } from '@sitelore/scope';
import type { z } from 'zod';
import type { pastRecallInput } from './inputs.js';
import type { RunLog } from './runs.js';

export type RecalledItem = Pick<
  Item,
  'id' | 'kind' | 'site' | 'source' | 'state' | 'text' | 'sha256' | 'validFrom' | 'validTo' | 'recordedAt' | 'retiredAt'
>;

export interface Recalled {
  /** For a model to read. Empty if nothing is known. */
  text: string;
  items: RecalledItem[];
}

/** Takes `shop.example` for its front page. An address of another scheme stays as it is, and matches nothing. */
function asUrl(text: string): string {
  if (siteOf(text) || /^[a-z][a-z\d+-]*:(?!\d+(\/|$))/i.test(text)) return text;
  scopeFrom(text);
  return `http://${text}`;
}

export async function recall(
  store: Pick<MemoryStore, 'active' | 'search'>,
  input: z.output<typeof pastRecallInput>,
  runs?: RunLog,
): Promise<Recalled> {
  const { maxChars, asOf, validAt } = input;
  const url = input.url && asUrl(input.url);
  const query = input.query?.trim();
  const found = query
    ? await store.search(query, { url, anyPath: true }, { asOf, validAt })
    : await store.active({ url }, { asOf, validAt });
  const named = found.filter(
    ({ kind, id, key }) => kind === 'workflow' && [id, key].includes(query?.toLowerCase() ?? ''),
  );
  const given = named.length > 0 ? named : found;
  const options = { url, maxChars, ranked: Boolean(query), withSteps: named.length > 0 };
  const { text, items } = renderRecall(runs?.addTo(given) ?? given, options);
  return {
    text,
    items: items.map(({ id, kind, site, source, state, text, sha256, validFrom, validTo, recordedAt, retiredAt }) => ({
      id,
      kind,
      site,
      source,
      state,
      text,
      sha256,
      validFrom,
      validTo,
      recordedAt,
      retiredAt,
    })),
  };
}
