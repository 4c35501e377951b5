import { SiteloreError } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import {
  addPlace,
  groundsForRejecting,
  learnedPlaces,
  type SiteMap,
  siteMapSchema,
  type Validated,
  validateMap,
} from '@sitelore/site-map';
import type { SiteMemory } from '@sitelore/site-memory';
import { draftsFor, isLearned } from './learning.js';

type Review = SiteMemory['review'];
type Staged = Validated & { draft: Awaited<ReturnType<Review['stage']>> };

/** A crawl cannot find again what agents found, so the new map keeps it. */
async function withLearned(review: Review, given: SiteMap): Promise<SiteMap> {
  const places = (await review.active({ url: given.origin })).flatMap(({ kind, data }) => {
    const map = kind === 'map' ? siteMapSchema.safeParse(data).data : undefined;
    return map?.origin === given.origin ? learnedPlaces(map).reverse() : [];
  });
  return places.reduce((map, path) => addPlace(map, '', path)?.map ?? map, given);
}

const isCutByRobots = (data: unknown): boolean => siteMapSchema.safeParse(data).data?.gaps.includes('robots') ?? false;

/** Validates a map, less what the person has rejected, and stages it in the place of its origin's present one. */
export async function stageMap(review: Review, given: SiteMap): Promise<Staged> {
  const { host, origin } = new URL(given.origin);
  // Its paths mean nothing on a subdomain.
  const scopes = [{ site: siteOf(origin) ?? host, exactHost: true }];
  const whole = validateMap(await withLearned(review, given));
  const grounds = groundsForRejecting(whole.map);
  const rejected = new Set(await review.rejectedAmong(scopes, [...grounds.values()].flat()));
  const isRejected = (line: string): boolean => (grounds.get(line) ?? []).some((ground) => rejected.has(ground));
  const { map, text, warnings } = validateMap(whole.map, { isRejected });
  if (map.pages.length + map.routes.length === 0) {
    throw new SiteloreError(
      'memory_refused',
      'Every page of this map was rejected before.',
      'To allow it again, find it with `sitelore memory list --all`, and run `sitelore memory lift ID`.',
    );
  }
  const key = `map ${host.replace(/[^\w.:-]/g, '')}`;
  const draft = await review.stage({ kind: 'map', source: 'observed', scopes, key, text, data: map });
  for (const other of await draftsFor(review, draft))
    if (other.id !== draft.id && (isLearned(other) || (isCutByRobots(other.data) && !isCutByRobots(map))))
      await review.withdraw(other.id);
  return { draft, map, text, warnings: [...whole.warnings, ...warnings] };
}
