// An approved map may be shared with a team, so it says nothing of the computer on which it was made.
import type { SiteMap } from './schema.js';

const PLAINLY_LOCAL = /\bfile:\/|\bdata:[\w/+-]+;base64|\b[a-z]:\\|\\\\\w|(?<![\w/])~\/|\/\.sitelore\b/i;
const UNDER_A_ROOT = /(?<![\w/.:-])\/(home|Users|root|tmp|var|private|mnt|srv|opt|Volumes)\/[^\s/]/g;

/** Whether a line holds a file's path or contents. `/home/feed` is none on a site that has pages under `/home`. */
export function localTest({ pages, routes, searches }: SiteMap): (line: string) => boolean {
  const sections = new Set([...pages, ...routes, ...searches].map(({ path }) => path.split('/')[1]));
  return (line) => PLAINLY_LOCAL.test(line) || [...line.matchAll(UNDER_A_ROOT)].some(([, root]) => !sections.has(root));
}
