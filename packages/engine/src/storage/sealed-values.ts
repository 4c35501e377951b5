// Stored values as handles. They are kept apart from the sealer's, which can be typed: these can only be stored again.
import { randomHex, SiteloreError, STORAGE_LIMITS } from '@sitelore/protocol';
import { hasHandle, type Sealer } from '@sitelore/scrubber';

export interface StoredValue {
  value: string;
  /** A cookie's domain, or a page's origin. */
  site: string;
  /** What it was stored under. */
  name: string;
  httpOnly?: boolean;
  secure?: boolean;
}

export const STORED_HANDLE = '[secret:stored:';
/** A shorter value would match all over a page. */
const DISTINCTIVE_CHARS = 12;

const misplaced = (what: string, nextStep: string): SiteloreError =>
  new SiteloreError('secret_misplaced', what, nextStep);

export class SealedValues {
  /** By handle, oldest first. */
  private readonly values = new Map<string, StoredValue>();
  private chars = 0;

  constructor(private readonly sealer: Sealer) {}

  seal(stored: StoredValue): string {
    if (stored.value === '') return '""';
    const isSame = (other: StoredValue): boolean =>
      (['site', 'name', 'httpOnly', 'secure', 'value'] as const).every((key) => other[key] === stored[key]);
    let [handle] = [...this.values].find(([, each]) => isSame(each)) ?? [];
    if (handle) this.forget(handle);
    // With the sealer's tag, so that it is not taken for a forgery on its way out.
    const site = stored.site.replace(/^\.|^https?:\/\/|[^a-z0-9.:_-]/g, '');
    while (!handle || this.values.has(handle))
      handle = `${STORED_HANDLE}${this.sealer.state.tag}${randomHex(2)}@${site}]`;
    this.values.set(handle, stored);
    this.chars += stored.value.length;
    for (const oldest of this.values.keys()) {
      if (this.values.size <= STORAGE_LIMITS.sealedValues && this.chars <= STORAGE_LIMITS.sealedChars) break;
      this.forget(oldest);
    }
    return handle;
  }

  /** What to store for a text that an agent gave. `isItsSite` says whether a value of that site may go there. */
  open(given: string, name: string, isItsSite: (site: string) => boolean): Omit<StoredValue, 'site' | 'name'> {
    if (!hasHandle(given)) return { value: given };
    const stored = this.values.get(given.trim());
    if (!stored)
      throw misplaced(
        'That is not one whole handle from a storage tool, or it has lapsed.',
        'Read the value again, and give its handle alone.',
      );
    if (!isItsSite(stored.site))
      throw misplaced('A sealed value can be stored only on the site that it is from.', 'Do not try another route.');
    // Under another name the page may show it.
    if (name !== stored.name && stored.value.length >= DISTINCTIVE_CHARS)
      this.sealer.remember(stored.value, stored.site, 'cookie');
    return stored;
  }

  private forget(handle: string): void {
    this.chars -= this.values.get(handle)?.value.length ?? 0;
    this.values.delete(handle);
  }
}
