import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readDisposable, writePrivateFile } from '@sitelore/home';
import { type MapPreview, type MapResult, SiteloreError } from '@sitelore/protocol';
import { redact, scrubLine } from '@sitelore/scrubber';
import { type Crawled, GAPS, rejectionsFor, siteMapSchema, strikeLines } from '@sitelore/site-map';
import { MemoryError, type SiteMemory } from '@sitelore/site-memory';
import * as z from 'zod';
import { stageMap } from './staging.js';

/** DRAFT_ID.json: what helps a review and is no part of the map. */
const aidsSchema = z.object({
  version: z.literal(1),
  warnings: z.array(z.string()),
  screenshots: z.record(z.string(), z.string()),
});

const NAMED_PAGES = 3;

function sayHidden(templates: string[]): string {
  const more = templates.length > NAMED_PAGES ? ` and ${templates.length - NAMED_PAGES} more` : '';
  const named = templates.slice(0, NAMED_PAGES).map((template) => scrubLine(redact(template), 80));
  return `The site's robots.txt keeps pages of its main menu out of the map: ${named.join(', ')}${more}.`;
}

/** Maps that await review. Their screenshots show the person's data, and are kept no longer than the draft. */
export class MapDrafts {
  constructor(
    private readonly dir: string,
    private readonly open: () => Promise<SiteMemory>,
  ) {}

  stage({ map: given, samples, warnings: earlier, hiddenByRobots = [] }: Crawled): Promise<MapResult> {
    return this.using(async (review) => {
      const { draft, map, ...staged } = await stageMap(review, given).catch((error) => {
        if (!(error instanceof MemoryError) || error.code !== 'duplicate') throw error;
        return this.unchanged(review, given);
      });
      const robotsHide = hiddenByRobots.length > 0 ? sayHidden(hiddenByRobots) : undefined;
      const warnings = [
        ...new Set([...map.gaps.map((gap) => `Partly mapped: ${GAPS[gap]}.`), ...earlier, ...staged.warnings]),
      ].map(redact);
      const screenshots = Object.fromEntries(
        samples.flatMap(({ template, screenshot }) => (screenshot ? [[template, screenshot]] : [])),
      );
      if (draft.state === 'staged')
        writePrivateFile(this.fileOf(draft.id), JSON.stringify({ version: 1, warnings, screenshots }));
      await this.sweep();
      const pages = map.pages.map(({ path: template, title }) => {
        const url = samples.find((sample) => sample.template === template)?.url;
        return { path: url ? redact(url.slice(map.origin.length)) : template, template, title };
      });
      const isNew = draft.state === 'staged';
      return { id: draft.id, sha256: draft.sha256, isNew, pages, warnings, robotsHide };
    });
  }

  preview(id: string): Promise<MapPreview> {
    return this.using(async (review) => {
      const draft = await review.draft(id);
      const { pages = [], links = [] } = siteMapSchema.safeParse(draft.data).data ?? {};
      const { warnings = [], screenshots = {} } = readDisposable(this.fileOf(draft.id), aidsSchema) ?? {};
      return { pages: pages.map(({ path }) => ({ path, screenshot: screenshots[path] })), links, warnings };
    });
  }

  strike(id: string, { sha256, lines }: { sha256: string; lines: string[] }): Promise<unknown> {
    return this.using(async (review) => {
      const draft = await review.draft(id);
      const given = siteMapSchema.safeParse(draft.data).data;
      if (!given) throw new SiteloreError('memory_refused', `Draft ${id} is not a site map.`, 'Edit its text instead.');
      const { map, text } = strikeLines(given, draft.text, lines);
      return review.revise(id, { sha256, text, data: map, struck: rejectionsFor(given, lines) });
    });
  }

  async sweep(): Promise<void> {
    const files = existsSync(this.dir) ? readdirSync(this.dir).filter((name) => name.endsWith('.json')) : [];
    if (files.length === 0) return;
    const waiting = await this.using((review) => review.drafts());
    for (const name of files)
      if (!waiting.some(({ id }) => `${id}.json` === name)) rmSync(join(this.dir, name), { force: true });
  }

  private async unchanged(review: SiteMemory['review'], given: Crawled['map']) {
    const items = await review.active({ url: given.origin });
    const [same] = items.flatMap((draft) => {
      const map = draft.kind === 'map' ? siteMapSchema.safeParse(draft.data).data : undefined;
      return map?.origin === given.origin ? [{ draft, map, warnings: [] }] : [];
    });
    if (!same) throw new SiteloreError('memory_refused', 'The map changed just then.', 'Map the site again.');
    return same;
  }

  private fileOf(id: string): string {
    return join(this.dir, `${id}.json`);
  }

  private async using<Result>(work: (review: SiteMemory['review']) => Promise<Result>): Promise<Result> {
    try {
      return await work((await this.open()).review);
    } catch (error) {
      throw error instanceof MemoryError ? new SiteloreError('memory_refused', error.what, error.nextStep) : error;
    }
  }
}
