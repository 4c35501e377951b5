import { scrubLine } from '@sitelore/scrubber';
import { MAP_LIMITS } from '../limits.js';
import { urlChangesState } from '../plan/safety.js';
import type { Driver, Link } from '../survey.js';
import { readLlmsTxt } from './llms.js';
import type { Robots } from './robots.js';
import { readSitemap } from './sitemap.js';
import { decodeText, onOrigin } from './text.js';

/** The addresses that a site publishes for machines: its llms.txt and its sitemaps. */
export async function readSeeds(
  driver: Driver,
  origin: string,
  robots: Robots,
  isLate: () => boolean,
): Promise<{ links: Link[]; warnings: string[] }> {
  const read = async (url: string, maxBytes: number): Promise<Uint8Array | undefined> => {
    if (!robots.allows(url) || urlChangesState(url)) return undefined;
    const { status, bytes } = await driver.fetch(url, maxBytes);
    return status === 200 ? bytes : undefined;
  };
  const here = (addresses: string[]): string[] => addresses.flatMap((address) => onOrigin(address, origin) ?? []);

  const llms = await read(`${origin}/llms.txt`, MAP_LIMITS.robotsBytes);
  const warnings: string[] = [];
  const pages: string[] = [];
  const named = here(robots.sitemaps);
  const queue = new Set(named.length > 0 ? named : [`${origin}/sitemap.xml`]);
  let documents = 0;
  let size = 0;
  for (const url of queue) {
    const isFull = pages.length >= MAP_LIMITS.sitemapUrls || size >= MAP_LIMITS.allSitemapsBytes;
    if (isFull || isLate() || ++documents > MAP_LIMITS.sitemaps) {
      warnings.push('The sitemaps are too many, too large or too slow, so only the first were read.');
      break;
    }
    const bytes = await read(url, MAP_LIMITS.sitemapBytes);
    if (!bytes) continue;
    const sitemap = await readSitemap(bytes);
    size += sitemap.bytes;
    pages.push(...here(sitemap.pages));
    for (const next of here(sitemap.sitemaps)) queue.add(next);
    if (sitemap.fault)
      warnings.push(`The sitemap ${scrubLine(new URL(url).pathname, 80)} ${sitemap.fault}, so not all of it was read.`);
  }
  const listed = pages.slice(0, MAP_LIMITS.sitemapUrls).map((url): Link => ({ url, label: '', place: 'body' }));
  return { links: [...(llms ? readLlmsTxt(decodeText(llms), origin) : []), ...listed], warnings };
}
