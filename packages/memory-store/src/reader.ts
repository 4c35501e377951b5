import { coversSite, coversUrl, enclosingSites, isWithin, siteOf } from '@sitelore/scope';
import { type Catalog, EVERYTHING } from './catalog.js';
import { scopeFrom } from './format/fields.js';
import { itemsAsOf } from './history.js';
import type { Item, ItemSummary } from './item.js';
import { NO_SITE } from './ledger.js';
import { SearchIndex } from './search.js';

/** How many files beyond its own a read checks for hand edits. A smaller store is checked whole every time. */
const OTHERS_A_RECALL = 48;
const OTHERS_A_SEARCH = 400;
const DEFAULT_HITS = 20;

/** Which active items a read may see. Recall, search and export all go through this one filter. */
export interface Filter {
  /** Those whose scope reaches this page, or with `anyPath` any page of its site. */
  url?: string;
  anyPath?: boolean;
  /** Those that belong to one of these sites, as a person types them, or to their subdomains. */
  within?: readonly string[];
  /** General skills, which are otherwise left out. */
  skills?: 'too' | 'only';
}

/** The two clocks: what was active at `asOf`, and what was true of the site at `validAt`. */
export interface Times {
  asOf?: Date;
  validAt?: Date;
}

const wasTrue = ({ validFrom, validTo }: Item, at: string): boolean => validFrom <= at && !(validTo && validTo <= at);

/** An item with no date of its own is true from when it was recorded, even if the clock has since been set back. */
const isTrueNow = (item: Item, now: string): boolean =>
  wasTrue(item, item.validFrom === item.recordedAt && now < item.recordedAt ? item.recordedAt : now);

export function belongsWithin(within: Filter['within']): (item: Pick<ItemSummary, 'site' | 'scopes'>) => boolean {
  const domains = within?.map((typed) => scopeFrom(typed).site);
  return (item) =>
    !domains || (item.scopes ?? [item]).some(({ site }) => domains.some((domain) => isWithin(site, domain)));
}

function passing({ url, anyPath, within, skills }: Filter): (item: Item) => boolean {
  const belongs = belongsWithin(within);
  const site = siteOf(url ?? '') ?? '';
  return (item) => {
    if (item.kind === 'skill' || skills === 'only') return item.kind === 'skill' && skills !== undefined;
    if (!belongs(item)) return false;
    return (
      url === undefined || item.scopes.some((scope) => (anyPath ? coversSite(scope, site) : coversUrl(scope, url)))
    );
  };
}

/** The index keys that can hold a filter's items, or undefined if any can. */
function sitesFor({ url, skills }: Filter): string[] | undefined {
  if (skills === 'only') return [NO_SITE];
  if (url === undefined) return undefined;
  const site = siteOf(url);
  return [...(site ? enclosingSites(site) : []), ...(skills ? [NO_SITE] : [])];
}

export class Reader {
  #index: SearchIndex | undefined;

  constructor(private readonly catalog: Catalog) {}

  async active(filter: Filter, { asOf, validAt }: Times = {}): Promise<Item[]> {
    const { catalog } = this;
    const sites = sitesFor(filter);
    const passes = passing(filter);
    await catalog.refresh(sites ? { sites, others: OTHERS_A_RECALL } : EVERYTHING);
    const now = catalog.now();
    if (!asOf && !validAt) return catalog.activeItems(sites).filter((item) => passes(item) && isTrueNow(item, now));
    const recorded = asOf?.toISOString() ?? now;
    const past = itemsAsOf(catalog, recorded, sites, validAt !== undefined);
    return past.filter((item) => passes(item) && wasTrue(item, validAt?.toISOString() ?? recorded));
  }

  async search(query: string, filter: Filter & { limit?: number }, times: Times = {}): Promise<Item[]> {
    const { catalog } = this;
    const limit = filter.limit ?? DEFAULT_HITS;
    if (sitesFor(filter) || times.asOf || times.validAt) {
      // One site's items are few, and ranking them alone keeps other sites out of even the order.
      const index = new SearchIndex();
      for (const item of await this.active(filter, times)) index.set(item.id, item);
      return index.search(query, limit, () => true);
    }
    const passes = passing(filter);
    await catalog.refresh({ others: OTHERS_A_SEARCH });
    const now = catalog.now();
    const rank = () => this.#currentIndex().search(query, limit, (item) => passes(item) && isTrueNow(item, now));
    // The hits are checked against their files, so an edited or deleted one is never given from memory.
    for (;;) {
      const hits = rank();
      await catalog.refresh({ ids: hits.map(({ id }) => id) });
      if (hits.every((item) => catalog.activeItem(item.id)?.sha256 === item.sha256)) return hits;
    }
  }

  #currentIndex(): SearchIndex {
    const { catalog } = this;
    this.#index ??= new SearchIndex();
    for (const id of catalog.changed) this.#index.set(id, catalog.activeItem(id));
    catalog.changed.clear();
    return this.#index;
  }
}
