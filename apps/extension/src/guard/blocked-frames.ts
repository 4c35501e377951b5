import { SiteloreError } from '@sitelore/protocol';
import { watching } from '../platform/watching.js';
import type { Tab } from '../tabs/tab.js';
import { blocklist } from './blocklist.js';

/** A blob is a document of the site that made it, such as a statement shown in a frame. */
export const isBlockedPage = (url: string): boolean => /^(blob:)?http/.test(url) && blocklist.has(url);

/** A picture or a PDF shows every frame. They are looked at afterwards too, since one may arrive meanwhile. */
export async function unlessFrameIsBlocked<Result>({ id }: Tab, capture: () => Promise<Result>): Promise<Result> {
  const check = async (): Promise<void> => {
    if ((await watching.frameUrls(id)).some(isBlockedPage))
      throw new SiteloreError(
        'blocked_site',
        'This would show a frame from a site that the person has blocked.',
        'A snapshot reads the rest of the page.',
      );
  };
  await check();
  const result = await capture();
  await check();
  return result;
}
