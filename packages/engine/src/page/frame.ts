import {
  fromFailure,
  hasCode,
  type PageOperation,
  type PageReply,
  type PageRequest,
  pageAnswer,
  pageReplies,
  randomHex,
  SiteloreError,
} from '@sitelore/protocol';
import { keptOutByPolicy, loadFailure } from '../tabs/load-failure.js';
import type { Tab } from '../tabs/tab.js';
import { poll, sleep } from '../time.js';

/** One thing on a page. `name` is what the caller called it. */
export interface Handle {
  frame: Frame;
  id: number;
  name?: string;
}

const GREETING_MS = 300;
const LOOK_AGAIN_MS = 100;
const CHILD_FRAME_MS = 2_000;

/** A frame that is stuck or has not loaded must not hold up the page around it. */
export const ifPrompt = <Reply>(asked: Promise<Reply>): Promise<Reply | undefined> =>
  Promise.race([asked.catch(() => undefined), sleep(CHILD_FRAME_MS).then(() => undefined)]);

const pageChanged = (): SiteloreError =>
  new SiteloreError('page_changed', 'The page was replaced just then.', 'Take a new snapshot.');

/** One document in a tab: from its first answer on, a Frame never speaks to the document that follows. */
export class Frame {
  document: string | undefined;
  /** As of its last answer. */
  url: string | undefined;
  isParsing = false;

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

  /** A client may have asked to wait for a target to become usable. Only a look that comes before input is repeated. */
  async ask<Operation extends PageOperation>(
    operation: Operation,
    request: PageRequest<Operation>,
    name = 'The target',
  ): Promise<PageReply<Operation>> {
    const { action, signal } = this.tab.timeouts;
    if (!action || (operation !== 'aim' && operation !== 'beginTyping')) return this.askOnce(operation, request, name);
    for (const deadline = Date.now() + action; ; await sleep(LOOK_AGAIN_MS))
      try {
        return await this.askOnce(operation, request, name);
      } catch (error) {
        if (!hasCode(error, 'disabled', 'covered', 'not_visible') || Date.now() > deadline || signal?.aborted)
          throw error;
      }
  }

  private async askOnce<Operation extends PageOperation>(
    operation: Operation,
    request: PageRequest<Operation>,
    name: string,
  ): Promise<PageReply<Operation>> {
    const answer = pageAnswer.parse(
      await this.tab.race(
        this.deliver({ operation, document: this.document, hold: this.tab.holdInPage, request }, name),
      ),
    );
    this.tab.context.blocklist.refuse(answer.url);
    if (answer.hasHeld) this.tab.holdingFrames.add(this.frameId);
    if (answer.wants?.includes('print')) this.tab.hasTriedToPrint = true;
    if (answer.wants?.includes('clipboard')) this.tab.clipboardReader = this.frameId;
    this.document ??= answer.document;
    this.url = answer.url;
    this.isParsing = answer.isParsing;
    if ('failure' in answer)
      throw fromFailure({ ...answer.failure, what: answer.failure.what.replaceAll('{ref}', () => name) });
    if (answer.secrets) this.tab.secrets.note(this.frameId, answer.document, answer.secrets);
    if (this.frameId === 0) this.tab.hasChallenge = answer.hasChallenge ?? this.tab.hasChallenge;
    return pageReplies[operation].parse(answer.reply);
  }

  /** The documents inside frame elements, less those that cannot be entered, as another extension's cannot. */
  async children(ids: number[]): Promise<Frame[]> {
    if (ids.length === 0) return [];
    const frames = (await this.tab.page.frames.childrenOf(this.frameId)).map((frameId) => new Frame(this.tab, frameId));
    const indices = await Promise.all(frames.map((frame) => ifPrompt(frame.ask('ownFrameIndex', {}))));
    const found = await Promise.all(
      ids.map(async (id) => {
        const own = await ifPrompt(this.ask('frameIndex', { id }));
        const candidates = frames.filter((_, i) => own && indices[i]?.index === own.index);
        const frame = own?.index === -1 && candidates.length > 0 ? await this.greet(id, candidates) : candidates[0];
        return frame ? new Frame(this.tab, frame.frameId, { frame: this, id }) : [];
      }),
    );
    return found.flat();
  }

  private async greet(id: number, candidates: Frame[]): Promise<Frame | undefined> {
    const token = randomHex(8);
    await ifPrompt(this.ask('greetFrame', { id, token }));
    const findGreeted = async (): Promise<Frame | undefined> => {
      const answers = await Promise.all(candidates.map((frame) => ifPrompt(frame.ask('wasGreeted', { token }))));
      return candidates.find((_, i) => answers[i]?.greeted);
    };
    return poll(findGreeted, GREETING_MS, 10);
  }

  private async deliver(message: unknown, name: string): Promise<unknown> {
    await this.tab.injection;
    let sent = await this.tab.page.frames.send(this.frameId, message);
    if (sent === 'absent') {
      if (this.document)
        throw new SiteloreError(
          'stale_ref',
          `${name} is from a page that has since been left.`,
          'Take a new snapshot.',
        );
      await this.tab.page.frames.inject(this.frameId).catch(async (error) => {
        throw await this.whyClosed(String(error));
      });
      sent = await this.tab.page.frames.send(this.frameId, message);
    }
    if (typeof sent === 'string') throw pageChanged();
    return sent.answer;
  }

  private async whyClosed(said: string): Promise<SiteloreError> {
    const url = (await this.tab.info())?.url ?? '';
    const openAPage = 'Open a web page with browser_navigate.';
    if (this.owner || this.tab.navigating.has(0)) return pageChanged();
    if (url === 'about:blank') return new SiteloreError('no_tab', 'The tab is blank.', openAPage);
    if (this.tab.loadError) return loadFailure(this.tab.loadError);
    if (/\bpolicy\b/.test(said.replace(/"[^"]*"/g, ''))) return keptOutByPolicy();
    if (url.startsWith('http'))
      return new SiteloreError(
        'unsupported',
        "The browser keeps extensions out of this page: it is a PDF in Firefox's viewer, or a site of the browser's maker.",
        'For a PDF, save it with browser_downloads and its url, or read it in a Chromium browser (`--browser chromium`).',
      );
    return new SiteloreError('forbidden_url', 'The browser does not let extensions into this page.', openAPage);
  }
}
