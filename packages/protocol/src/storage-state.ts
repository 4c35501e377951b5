import * as z from 'zod';
import { SiteloreError } from './errors.js';

export const STORAGE_STATE_BYTES = 10 * 1024 * 1024;
const MAX_ORIGINS = 200;

const cookie = z.object({
  name: z.string(),
  value: z.string(),
  /** With a leading dot, its subdomains get it too. */
  domain: z.string().min(1),
  path: z.string().default('/'),
  /** In seconds since 1970, or -1 for a cookie that ends with the browser. */
  expires: z.number().default(-1),
  httpOnly: z.boolean().default(false),
  secure: z.boolean().default(false),
  sameSite: z.enum(['Strict', 'Lax', 'None']).optional(),
  /** The top-level site, for a partitioned cookie. */
  partitionKey: z.string().optional(),
  _crHasCrossSiteAncestor: z.boolean().optional(),
});

const originState = z.object({
  origin: z.url({ protocol: /^https?$/, error: 'Give an http(s) origin' }),
  localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
  // Leaving it out in silence would look like a sign-in that has expired.
  indexedDB: z.array(z.unknown()).max(0, 'IndexedDB cannot be loaded, so save the state without it').optional(),
});

/** Playwright's storage-state file. */
export const storageStateSchema = z.object({
  cookies: z.array(cookie).default([]),
  origins: z.array(originState).max(MAX_ORIGINS).default([]),
});
export type StorageState = z.output<typeof storageStateSchema>;
export type StoredCookie = z.output<typeof cookie>;

type CookieParam = Omit<StoredCookie, 'expires' | 'partitionKey'> & {
  expires?: number;
  partitionKey?: { topLevelSite: string; hasCrossSiteAncestor: boolean };
};

/** As the DevTools protocol takes it. */
export const toCookieParam = ({
  expires,
  partitionKey,
  _crHasCrossSiteAncestor = true,
  ...cookie
}: StoredCookie): CookieParam => ({
  ...cookie,
  expires: expires < 0 ? undefined : expires,
  partitionKey: partitionKey
    ? { topLevelSite: partitionKey, hasCrossSiteAncestor: _crHasCrossSiteAncestor }
    : undefined,
});

const badStorageState = (name: string, why: string): SiteloreError =>
  new SiteloreError(
    'invalid_arguments',
    `${name} ${why}.`,
    'Give a storage-state file as Playwright saves it: {"cookies": […], "origins": […]}.',
  );

/** No message quotes the text, since it holds sign-ins. */
export function parseStorageState(text: string, name: string): StorageState {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw badStorageState(name, 'is not JSON');
  }
  if (!(json instanceof Object && ('cookies' in json || 'origins' in json)))
    throw badStorageState(name, 'has neither cookies nor origins');
  const { data, error } = storageStateSchema.safeParse(json);
  if (data) return data;
  throw badStorageState(name, `is wrong at ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
}

/** Fills an origin's local storage, and throws in a page of any other. */
export const localStorageScript = (origin: string, items: StorageState['origins'][number]['localStorage']): string =>
  `if (origin !== ${JSON.stringify(origin)}) throw 0;
  for (const { name, value } of ${JSON.stringify(items)}) localStorage.setItem(name, value);`;

export const stateRefused = (what: string): SiteloreError =>
  new SiteloreError('invalid_arguments', `The browser refused ${what}.`, 'Save the storage state again.');

/** Stands in for an origin's page while its storage is filled. The icon keeps the browser from asking the site for one. */
export const EMPTY_PAGE = {
  html: '<!doctype html><link rel="icon" href="data:,">',
  headers: [
    { name: 'Content-Type', value: 'text/html' },
    { name: 'Cache-Control', value: 'no-store' },
  ],
};
