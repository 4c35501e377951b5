import { quoted, ScopeError } from './errors.js';
import { siteOf } from './site.js';
import { enclosingSites, isPublicSuffix } from './suffix.js';
import { normalPath, parseWebUrl, SCHEME } from './url.js';

/** Where something applies: a site and its subdomains, unless narrowed. */
export interface Scope {
  site: string;
  /** Leave the subdomains out. */
  exactHost?: boolean;
  /** Only this path and those below it. */
  path?: string;
}

const MAX_INPUT_CHARS = 4096;
const MAX_PATH_CHARS = 200;
const SITE_SHAPE = /^(?=.{1,253}$)(\[[\da-f:]+\]|[\w-]+(\.[\w-]+)*)(:\d+)?$/;

/**
 * Reads a site as people type it. `shop.example/orders` is narrowed to that path; a pasted URL stands for its
 * whole site, because its path is only where the person happened to be.
 */
export function parseScope(input: string): Scope {
  const text = input.trim();
  const pasted = SCHEME.test(text);
  const typed = text.length <= MAX_INPUT_CHARS && !/^[/\\]|^[^/]*[@\\]|\s/.test(text);
  const url = pasted ? text : `http://${text.replace(/^\*?\./, '')}`;
  const site = pasted || typed ? siteOf(url) : undefined;
  if (!site || !SITE_SHAPE.test(site)) {
    throw new ScopeError('invalid_site', `${quoted(text)} is not a site.`, 'Give a host name such as shop.example.');
  }
  if (isPublicSuffix(site)) {
    throw new ScopeError(
      'public_suffix',
      `${site} is a public suffix, shared by unrelated sites.`,
      `Name one site, such as example.${site}.`,
    );
  }
  const path = pasted ? '' : normalPath(new URL(url).pathname.replace(/\/\*$/, ''));
  if (path.length > MAX_PATH_CHARS) {
    throw new ScopeError('invalid_site', `The path is over ${MAX_PATH_CHARS} characters.`, 'Give a shorter prefix.');
  }
  return path ? { site, path } : { site };
}

/** The site and path as one word that `parseScope` reads back. */
export function formatScope({ site, path = '' }: Scope): string {
  const escaped = path.split('/').map((segment) => encodeURIComponent(segment).replaceAll('*', '%2A'));
  return site + escaped.join('/');
}

/** Whether a scope reaches any page of `site`. */
export function coversSite(scope: Scope, site: string): boolean {
  return scope.site === site || (!scope.exactHost && enclosingSites(site).includes(scope.site));
}

/** Whether a scope reaches the page at `url`: its site, and its path if it has one. */
export function coversUrl(scope: Scope, url: string): boolean {
  const site = siteOf(url);
  if (!site || !coversSite(scope, site)) return false;
  return !scope.path || `${normalPath(parseWebUrl(url)?.pathname ?? '')}/`.startsWith(`${scope.path}/`);
}
