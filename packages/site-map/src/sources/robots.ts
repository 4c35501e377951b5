import robotsParser from 'robots-parser';
import { MAP_LIMITS } from '../limits.js';
import type { Fetched } from '../survey.js';
import { decodeText } from './text.js';

const AGENT = 'Sitelore';
const LONGEST_DELAY_S = 10;
const JUDGING_MS = 5_000;

export interface Robots {
  allows(url: string): boolean;
  sitemaps: string[];
  delayMs: number;
}

interface Parsed {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
  getSitemaps(): string[];
}
// The package declares a default export, and is in fact the function itself.
const parse = robotsParser as unknown as (url: string, text: string) => Parsed;

/** As RFC 9309 has it: a 4xx means no rules, and a 5xx or no answer closes the whole site. */
export function readRobots(origin: string, { status, bytes }: Fetched): Robots {
  if (status < 200 || status >= 300) return { allows: () => status >= 300 && status < 500, sitemaps: [], delayMs: 0 };
  const parsed = parse(`${origin}/robots.txt`, decodeText(bytes.subarray(0, MAP_LIMITS.robotsBytes)));
  return {
    allows: (url) => parsed.isAllowed(url, AGENT) === true,
    sitemaps: parsed.getSitemaps(),
    delayMs: Math.min(Math.max(parsed.getCrawlDelay(AGENT) ?? 0, 0), LONGEST_DELAY_S) * 1000,
  };
}

/** Thousands of rules against thousands of addresses take minutes, so each is judged once, and none after a while. */
export function rationed(robots: Robots, onSpent: () => void): Robots {
  const verdicts = new Map<string, boolean>();
  let leftMs = JUDGING_MS;
  function allows(url: string): boolean {
    if (!verdicts.has(url) && leftMs > 0) {
      const started = performance.now();
      verdicts.set(url, robots.allows(url));
      leftMs -= performance.now() - started;
      if (leftMs <= 0) onSpent();
    }
    return verdicts.get(url) ?? false;
  }
  return { ...robots, allows };
}
