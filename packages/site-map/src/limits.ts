export const MAP_LIMITS = {
  pages: { usual: 15, most: 40 },
  screenshots: { usual: 10, most: 24 },
  minutes: { usual: 10, most: 30 },
  /** Of a map or a report as JSON, and of the text that an agent is given. */
  inputBytes: 256 * 1024,
  textBytes: 8 * 1024,
  /** The places that one map takes from where agents went. */
  learnedPlaces: 16,
  pathChars: 200,
  urlChars: 2_000,
  linksOnPage: 1_500,
  knownUrls: 10_000,
  robotsBytes: 512 * 1024,
  sitemaps: 20,
  sitemapBytes: 4 * 1024 * 1024,
  allSitemapsBytes: 16 * 1024 * 1024,
  sitemapUrls: 5_000,
  requestMs: 10_000,
} as const;
