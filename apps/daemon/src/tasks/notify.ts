import type { Browsers } from '../browsers/browsers.js';

/** Shows a notification in a browser that a person can see, `preferred` if it is one. False if there is none. */
export function notify(
  browsers: Browsers,
  preferred: string | undefined,
  notice: { title: string; text: string },
): boolean {
  const browser = browsers.visible(preferred === undefined ? undefined : browsers.get(preferred));
  browser?.peer.request('notify', notice).catch(() => undefined);
  return browser !== undefined;
}
