import type { PageReply } from '@sitelore/protocol';
import type { PageOperation, PageRequest } from '@sitelore/protocol/page';

export type Operations = {
  [Name in PageOperation]: (request: PageRequest<Name>) => PageReply<Name> | Promise<PageReply<Name>>;
};

/** The reply of an operation that has nothing to tell. */
export const done = (_: unknown): Record<string, never> => ({});
