// The lists in which a client has looked records up.
import type { ToolCall } from '@sitelore/protocol';
import { kindOfRecord, type ListLink, WORKFLOW_LIMITS } from '@sitelore/recorder';
import { Frame, ifPrompt } from '../page/frame.js';
import type { Tab } from '../tabs/tab.js';

const MAX_LINKS = 20;

/** Whether the page that a call begins on is one in which the client finds a record, or has just found one. */
export function looksUp({ tool, input }: ToolCall): boolean {
  if (tool === 'browser_navigate') return URL.canParse(input.url) && kindOfRecord(input.url) !== undefined;
  return tool === 'browser_snapshot'
    ? Boolean(input.query)
    : ['browser_extract', 'browser_query', 'browser_find'].includes(tool);
}

export class SeenLists {
  private links: ListLink[] = [];

  async note(tab: Tab): Promise<void> {
    const url = await tab.address();
    // A record's own page links to its neighbours, and is no list of them.
    const isList = /^https?:/.test(url) && url.length <= WORKFLOW_LIMITS.urlChars && kindOfRecord(url) === undefined;
    if (!isList || tab.obstacle || tab.context.blocklist.has(url) || this.links.some((each) => each.url === url))
      return;
    const { links = [] } = (await ifPrompt(new Frame(tab).ask('recordLinks', {}))) ?? {};
    this.links = [...this.links, ...links.map((link) => ({ url, link }))].slice(-MAX_LINKS);
  }

  /** The first list that had records of this address's kind. A later one may be a later page of it. */
  of(address: string): ListLink | undefined {
    const [kind, { origin }] = [kindOfRecord(address), new URL(address)];
    return this.links.find(
      ({ url, link }) => kind !== undefined && new URL(url).origin === origin && kindOfRecord(link.href ?? '') === kind,
    );
  }
}
