import { useShadowRootAccess } from './dom.js';
import { sendNotices } from './notices.js';
import { Page } from './page.js';

export interface PageScript {
  page: Page;
  answer(message: unknown): Promise<unknown>;
}

interface Surroundings {
  /** Also a closed one. */
  shadowRootOf(element: Element): ShadowRoot | null;
  /** Tells the driver something unasked. */
  notify(notice: object | string): void;
  signal: AbortSignal;
}

/** What a driver starts in each frame, in a world of its own. */
export function startPageScript({ shadowRootOf, notify, signal }: Surroundings): PageScript {
  useShadowRootAccess(shadowRootOf);
  const page = new Page(signal, notify);
  const reportNextInput = sendNotices(notify, () => page.input.isExpected, signal);
  return {
    page,
    answer(message) {
      reportNextInput();
      return page.answer(message);
    },
  };
}
