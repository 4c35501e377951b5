// Mapping a site: what the person asks for, and what the daemon asks of the browser's read-only tab.
import { MAP_LIMITS, visitSchema } from '@sitelore/site-map';
import * as z from 'zod';
import { failureSchema } from './failure.js';
import { agentChoiceSchema } from './panel.js';

/** A client whose id begins so is a crawl, and works in a read-only tab or not at all. */
export const MAP_CLIENT_PREFIX = 'map-';

const nothing = z.object({});
const id = z.string().min(1).max(300);
const ofClient = z.object({ client: z.string() });

export const mapOptionsSchema = agentChoiceSchema.partial().extend({
  pages: z.int().min(1).max(MAP_LIMITS.pages.most).default(MAP_LIMITS.pages.usual),
  screenshots: z.int().min(0).max(MAP_LIMITS.screenshots.most).default(MAP_LIMITS.screenshots.usual),
  minutes: z.int().min(1).max(MAP_LIMITS.minutes.most).default(MAP_LIMITS.minutes.usual),
  /** Kept for the site. Without it, what the person last chose there holds. */
  ignoreRobots: z.boolean().optional(),
  /** The site's service worker may be kept from writing, in the person's other tabs too. */
  pauseWorker: z.boolean().default(false),
  agentPass: z.boolean().default(false),
  allowClicks: z.boolean().default(false),
  research: z.boolean().default(false),
});
export type MapOptions = z.output<typeof mapOptionsSchema>;

const staged = z.object({
  id,
  sha256: z.string(),
  /** False if the site is as its approved map has it: then `id` is that map's, and there is nothing to review. */
  isNew: z.boolean(),
  /** `path` is the page that was read, and `template` what the map keeps of it. */
  pages: z.array(z.object({ path: z.string(), template: z.string(), title: z.string() })),
  warnings: z.array(z.string()),
  /** Says which main pages robots.txt kept out, if any. Mapping again with `ignoreRobots` replaces this draft. */
  robotsHide: z.string().optional(),
});
/** Nothing was mapped, and will not be until the person has set this option. */
const needsLeave = z.object({ needs: z.enum(['ignoreRobots', 'pauseWorker']), why: z.string() });
export const mapResultSchema = z.union([staged, needsLeave]);
export type MapResult = z.output<typeof mapResultSchema>;

const progress = z.object({ done: z.int(), total: z.int(), doing: z.string() });
export type MapProgress = z.output<typeof progress>;

const job = z.object({
  origin: z.string(),
  progress,
  /** It has one of these once it has ended. */
  result: mapResultSchema.optional(),
  failure: failureSchema.optional(),
});
export type MapJob = z.output<typeof job>;

const preview = z.object({
  pages: z.array(z.object({ path: z.string(), screenshot: z.string().optional() })),
  links: z.array(z.object({ from: z.string(), to: z.string() })),
  warnings: z.array(z.string()),
});
export type MapPreview = z.output<typeof preview>;

export const mapsToDaemon = {
  /** Answers at once. The work goes on if the panel closes. */
  startMap: { params: z.object({ tabId: z.int(), options: mapOptionsSchema }), result: nothing },
  /** This browser's latest, and the sites whose robots.txt the person has overridden. */
  mapJob: { params: nothing, result: z.object({ job: job.optional(), robotsOverrides: z.array(z.string()) }) },
  /** Stops it, or forgets one that has ended. */
  dismissMap: { params: nothing, result: nothing },
  previewMap: { params: z.object({ id }), result: preview },
  strikeClaims: {
    params: z.object({ id, sha256: z.string(), lines: z.array(z.string().max(2_000)).min(1).max(300) }),
    result: nothing,
  },
};

export const daemonToMapper = {
  /** Opens the client's read-only tab. With `mayPauseWorker` false, a site that has a service worker is not opened. */
  beginMap: {
    params: ofClient.extend({ origin: z.string(), blocked: z.array(z.string()), mayPauseWorker: z.boolean() }),
    result: z.object({ hasWorker: z.boolean() }),
  },
  /** Answers if the tab is lost. Cancelling it, as a daemon that dies does, closes the tab. */
  holdMap: { params: ofClient, result: nothing },
  visitForMap: { params: ofClient.extend({ url: z.string(), screenshot: z.boolean() }), result: visitSchema },
  fetchForMap: {
    params: ofClient.extend({ url: z.string(), maxBytes: z.int() }),
    result: z.object({ status: z.int(), base64: z.string() }),
  },
  endMap: { params: ofClient, result: nothing },
  /** Which of these selectors match in any client's current tab, if its page has loaded. */
  findLandmarks: {
    params: ofClient.extend({ selectors: z.array(z.string()) }),
    result: z
      .object({ url: z.string(), status: z.int(), asksToSignIn: z.boolean(), found: z.array(z.string()) })
      .nullable(),
  },
};
