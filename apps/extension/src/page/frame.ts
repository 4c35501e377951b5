import {
  fromFailure,
  type PageOperation,
  type PageReply,
  type PageRequest,
  pageAnswer,
  pageReplies,
  randomHex,
  SiteloreError,
} from '@sitelore/protocol';
import { blocklist } from '../guard/blocklist.js';
import { platform } from '../platform/index.js';
import type { Tab } from '../tabs/tab.js';
import { poll } from '../time.js';

/** One thing on a page. `name` is what the caller called it. */
export interface Handle {
  frame: Frame;
  id: number;
  name?: string;
}

const GREETING_MS = 300;

const pageChanged = (): SiteloreError =>
  new SiteloreError('page_changed', 'The page was replaced just then.', 'Take a new snapshot.');

/** One document in a tab: from its first answer on, a Frame never speaks to the document that follows. */
export class Frame {
  document: string | undefined;

  constructor(
    readonly tab: Tab,
    readonly frameId = 0,
    /** The frame's element in its parent. */
    readonly owner?: Handle,
  ) {}

  /** Whatever document is in this place now. */
  renewed(): Frame {
    return new Frame(this.tab, this.frameId, this.owner);
  }

  get ancestors(): Frame[] {
    return this.owner ? [this.owner.frame, ...this.owner.frame.ancestors] : [];
  }

  async ask<Operation extends PageOperation>(
    operation: Operation,
    request: PageRequest<Operation>,
    name = 'The target',
  ): Promise<PageReply<Operation>> {
    const answer = pageAnswer.parse(
      await this.tab.race(this.deliver({ operation, document: this.document, request }, name)),
    );
    blocklist.refuse(answer.url);
    this.tab.holdsPost ||= answer.holdsPost;
    this.document ??= answer.document;
    if ('failure' in answer)
      throw fromFailure({ ...answer.failure, what: answer.failure.what.replaceAll('{ref}', () => name) });
    return pageReplies[operation].parse(answer.reply);
  }

  /** The document inside a frame element; undefined if it cannot be entered, as another extension's cannot. */
  async child(id: number): Promise<Frame | undefined> {
    const [{ index }, frameIds] = await Promise.all([
      this.ask('frameIndex', { id }),
      platform.frames.childrenOf(this.tab.id, this.frameId),
    ]);
    const children = frameIds.map((frameId) => new Frame(this.tab, frameId, { frame: this, id }));
    const indices = await Promise.all(children.map((child) => child.ask('ownFrameIndex', {}).catch(() => undefined)));
    const candidates = children.filter((_, i) => indices[i]?.index === index);
    if (index >= 0 || candidates.length === 0) return candidates[0];

    const token = randomHex(8);
    await this.ask('greetFrame', { id, token });
    return poll(
      async () => {
        const answers = await Promise.all(
          candidates.map((child) => child.ask('wasGreeted', { token }).catch(() => undefined)),
        );
        return candidates.find((_, i) => answers[i]?.greeted);
      },
      GREETING_MS,
      10,
    );
  }

  private async deliver(message: unknown, name: string): Promise<unknown> {
    await this.tab.injection;
    let sent = await platform.frames.send(this.tab.id, this.frameId, message);
    if (sent === 'absent') {
      if (this.document)
        throw new SiteloreError(
          'stale_ref',
          `${name} is from a page that has since been left.`,
          'Take a new snapshot.',
        );
      await platform.frames.inject(this.tab.id, this.frameId).catch(async () => {
        throw await this.whyClosed();
      });
      sent = await platform.frames.send(this.tab.id, this.frameId, message);
    }
    if (typeof sent === 'string') throw pageChanged();
    return sent.answer;
  }

  private async whyClosed(): Promise<SiteloreError> {
    const url = (await platform.tabs.get(this.tab.id))?.url ?? '';
    const openAPage = 'Open a web page with browser_navigate.';
    if (this.owner || this.tab.navigating.has(0)) return pageChanged();
    if (url === 'about:blank') return new SiteloreError('no_tab', 'The tab is blank.', openAPage);
    if (this.tab.loadError)
      return new SiteloreError(
        'navigation_failed',
        `The page failed to load: ${this.tab.loadError}.`,
        'Check the address, and that the site is up.',
      );
    return new SiteloreError('forbidden_url', 'The browser does not let extensions into this page.', openAPage);
  }
}
