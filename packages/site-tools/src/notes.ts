import { messageOf, type Outcome, SiteloreError, type ToolInput } from '@sitelore/protocol';
import { siteOf } from '@sitelore/scope';
import type { SiteMemory, Visits } from '@sitelore/site-memory';
import type { ClientBrowser } from './client-browser.js';
import { said } from './outcomes.js';

const noSite = (): SiteloreError =>
  new SiteloreError('no_tab', 'No web page is open, so there is no site.', 'Navigate to the site first.');

export function refusal(error: unknown): SiteloreError {
  if (error instanceof SiteloreError) return error;
  const code = error instanceof Error && 'code' in error ? ` (${String(error.code)})` : '';
  return new SiteloreError('memory_refused', `Site memory refused that${code}.`, messageOf(error));
}

const unreadable = (error: unknown): string[] => [`Site memory could not be read: ${messageOf(error)}`];

/** Site memory as agents meet it. Only the handle that cannot approve is ever used here. */
export class Notes {
  private readonly visits = new WeakMap<object, { of: SiteMemory; visits: Visits }>();
  private readonly ran = new WeakMap<object, string[]>();
  private readonly givenProfile = new WeakMap<object, string>();

  constructor(private readonly open: () => Promise<SiteMemory>) {}

  /** A workflow that a client runs is no news to it. */
  knows(client: object, id: string): void {
    this.ran.set(client, [...new Set([...(this.ran.get(client) ?? []), id])]);
  }

  /** What this client has not yet been told about these pages. A fault in memory never fails the action. */
  async arrive(client: object, urls: string[]): Promise<string[]> {
    try {
      const memory = await this.open();
      const news = await this.newsFor(this.visitsOf(client, memory), urls, this.ran.get(client));
      const profile = await memory.agent.profile();
      if (profile && profile !== this.givenProfile.get(client)) news.push(profile);
      this.givenProfile.set(client, profile ?? '');
      return news;
    } catch (error) {
      return unreadable(error);
    }
  }

  private visitsOf(client: object, memory: SiteMemory): Visits {
    const known = this.visits.get(client);
    const entry = known?.of === memory ? known : { of: memory, visits: memory.agent.visits() };
    this.visits.set(client, entry);
    return entry.visits;
  }

  async newsFor(visits: Visits, urls: string[], known?: string[]): Promise<string[]> {
    try {
      const news: (string | undefined)[] = [];
      for (const url of urls) news.push(await visits.arrive(url, known));
      return news.filter((text) => text !== undefined);
    } catch (error) {
      return unreadable(error);
    }
  }

  async recall({ url, query }: ToolInput<'site_recall'>, { client, currentUrl }: ClientBrowser): Promise<string> {
    const at = url ? (siteOf(url) ? url : `https://${url}`) : query ? undefined : await currentUrl();
    if (url && !siteOf(at ?? ''))
      throw new SiteloreError(
        'invalid_arguments',
        'url is not a web address.',
        'Give one such as https://example.com/.',
      );
    if (!query && !siteOf(at ?? '')) throw noSite();
    const memory = await this.open();
    const { text } = await memory.agent.recall({ url: at, query }).catch((error) => Promise.reject(refusal(error)));
    // It now has all that an arrival there would say.
    const arrival = at && !query ? await this.visitsOf(client, memory).arrive(at) : undefined;
    const withdrawn = /^No longer applies: .*/m.exec(arrival ?? '')?.[0];
    if (withdrawn) return [text, withdrawn].filter(Boolean).join('\n\n');
    return text || (query ? 'Nothing remembered matches that.' : 'Nothing is remembered about this site yet.');
  }

  async propose({ text, source }: ToolInput<'site_propose'>, url: string | undefined): Promise<Outcome> {
    if (!text) throw new SiteloreError('invalid_arguments', 'A note needs a text.', 'Give text.');
    if (!url || !siteOf(url)) throw noSite();
    const { id, warnings } = await (await this.open()).agent
      .propose({ kind: 'note', text, source, url })
      .catch((error) => Promise.reject(refusal(error)));
    const lines = [
      `Staged as draft ${id} for ${siteOf(url)}. It is used once the person approves it with \`sitelore review\` or in the panel.`,
      ...warnings.map((warning) => `Warning: ${warning}`),
    ];
    return { ...said(lines.join('\n')), drafted: [id] };
  }
}
