import {
  type Ability,
  type Device,
  type Evaluated,
  type Frames,
  type PageDriver,
  type PageEvents,
  type PictureRequest,
  sleep,
} from '@sitelore/engine';
import { probe, standIn } from '@sitelore/page-dom';
import { SiteloreError } from '@sitelore/protocol';
import { createNanoEvents } from 'nanoevents';
import * as z from 'zod';
import { hookDialogs } from '../driver/dialog-hook.js';
import type { Notice } from '../driver/notice.js';
import { managedPairing } from '../link/pairing.js';
import { gecko } from '../platform/gecko.js';
import { type NavigationEvent, platform } from '../platform/index.js';
import { type BidiPrompt, bidi } from './bidi.js';
import { BidiDevice } from './bidi-device.js';
import { captureScreenshot } from './capture.js';
import { evaluateInFirefox } from './evaluate.js';
import { History } from './history.js';
import { hookChooser } from './in-page/hooks.js';
import { Pauses } from './pauses.js';
import { Requests } from './requests.js';
import { fileChooserIn } from './upload.js';

const ATTACH_MS = 3_000;
const ignore = (): undefined => undefined;
const printed = z.object({ data: z.string() });

export const notInFirefox = (purpose: string): SiteloreError =>
  new SiteloreError(
    'unsupported',
    `${purpose} needs a debugger, which Firefox does not give to extensions.`,
    'Use a Chromium browser for this: start the server with `--browser chromium`.',
  );

/** A tab of Firefox, driven by extension APIs, and by BiDi where the browser is managed. */
export class FirefoxPage implements PageDriver {
  readonly events = createNanoEvents<PageEvents>();
  readonly frames: Frames;
  private isManaged = false;
  /** The page has tried to open a window since the last action, and Firefox has blocked it. */
  private blockedWindow = false;
  private readonly history: History;
  private readonly requests = new Requests(this.events);
  private readonly pauses: Pauses;
  private readonly contexts = new Map<number, Promise<string>>();
  private attaching: Promise<void> | undefined;
  private topContext: string | undefined;
  private prompt: BidiPrompt | undefined;

  constructor(
    private readonly tabId: number,
    private readonly use: { signal: AbortSignal; isInUse(): boolean },
  ) {
    this.frames = platform.frames.of(tabId);
    this.history = new History(tabId);
    this.pauses = new Pauses(tabId, this.events, use.signal);
    gecko.onRequest(tabId, (event) => this.requests.onRequest(event), use.signal);
    const watcher = (): void => this.showPrompt();
    bidi.promptWatchers.add(watcher);
    use.signal.addEventListener('abort', () => bidi.promptWatchers.delete(watcher));
  }

  get input(): Device | undefined {
    return this.isManaged ? new BidiDevice(this.tabId, (frameId) => this.contextOf(frameId)) : undefined;
  }

  attach(): Promise<void> {
    this.attaching ??= this.connect().catch(() => {
      this.attaching = undefined;
    });
    return Promise.race([this.attaching, sleep(ATTACH_MS)]);
  }

  can(ability: Ability): boolean {
    return ability === 'dialogs' || ability === 'pdf'
      ? this.isManaged
      : !['devtools', 'downloads', 'sockets'].includes(ability);
  }

  async pauseRequests(which: 'all' | 'writes' | 'none'): Promise<void> {
    this.pauses.set(which !== 'none');
  }

  remarkOn({ hadEffect }: { hadEffect: boolean }): string | undefined {
    const { blockedWindow } = this;
    this.blockedWindow = false;
    if (blockedWindow)
      throw new SiteloreError(
        'unsupported',
        'The input reached the page, but Firefox blocked the window that the page then tried to open.',
        "Ask the person to do this step, or to allow the site's pop-ups.",
      );
    return this.isManaged || hadEffect
      ? undefined
      : "In the person's own Firefox input is synthetic, which a page may ignore.";
  }

  load(url: string): ReturnType<PageDriver['load']> {
    return platform.tabs.load(this.tabId, url).then(() => ({}));
  }

  async previous(): ReturnType<PageDriver['previous']> {
    const url = await this.history.previous();
    return url ? { url, go: () => this.history.goBack() } : undefined;
  }

  reload(): Promise<void> {
    return platform.tabs.reload(this.tabId);
  }

  async stopLoading(): Promise<void> {
    await this.frames.run(() => window.stop());
  }

  async answerDialog(accept: boolean, userText?: string): Promise<void> {
    if (!this.isManaged) throw notInFirefox('Answering a dialog');
    await bidi.send('browsingContext.handleUserPrompt', { context: this.prompt?.context, accept, userText });
  }

  screenshot(request: PictureRequest): Promise<string> {
    return captureScreenshot(this.tabId, request);
  }

  async pdf({ landscape }: { landscape?: boolean }): Promise<string> {
    const request = {
      context: await this.contextOf(0),
      background: true,
      orientation: landscape ? 'landscape' : 'portrait',
    };
    return printed.parse(await bidi.send('browsingContext.print', request)).data;
  }

  async evaluate(declaration: string, element?: { frameId: number; token: string }): Promise<Evaluated | undefined> {
    const frameId = element?.frameId ?? 0;
    const context = this.isManaged ? await this.contextOf(frameId) : undefined;
    return evaluateInFirefox({ tabId: this.tabId, frameId, context }, declaration, element?.token);
  }

  onDownload(url: string): Promise<void> {
    return this.requests.onDownload(url);
  }

  onNavigation(event: NavigationEvent): void {
    const { type, frameId, url, isTraversal } = event;
    if (frameId === 0 && (type === 'committed' || type === 'same-document')) this.history.arrived(url, !isTraversal);
    if (type === 'committed' && this.attaching) {
      if (frameId === 0) for (const id of this.contexts.keys()) if (id !== 0) this.contexts.delete(id);
      void this.enter(frameId);
    }
    this.requests.onNavigation(event);
  }

  onNotice(notice: Notice, { frameId, url }: { frameId: number; url: string }): void {
    if (notice.kind === 'chooser') this.events.emit('fileChooser', fileChooserIn(this.tabId, frameId, notice));
    else if (this.isManaged) {
      // BiDi learns of a dialog only once it is drawn, which it is not in a tab behind another.
      if (notice.kind === 'dialog' && this.use.isInUse()) platform.tabs.show(this.tabId).catch(ignore);
    } else if (notice.kind === 'window-blocked') this.blockedWindow = this.use.isInUse();
    else this.events.emit('dialog', notice.kind === 'dialog' ? { ...notice, url } : undefined);
  }

  /** A frame keeps its context for as long as it keeps its id. */
  private contextOf(frameId: number): Promise<string> {
    const known = this.contexts.get(frameId);
    if (known) return known;
    const context = bidi.contextOf(this.tabId, frameId);
    this.contexts.set(frameId, context);
    context.then(
      (found) => {
        if (frameId !== 0) return;
        this.topContext = found;
        this.showPrompt();
      },
      () => this.contexts.delete(frameId),
    );
    return context;
  }

  private async connect(): Promise<void> {
    this.isManaged = (await managedPairing()) !== undefined;
    if (this.isManaged) await bidi.prepare();
    const { url = 'about:blank' } = (await platform.tabs.get(this.tabId)) ?? {};
    this.history.arrived(url, false);
    if (url !== 'about:blank') await this.enter('all');
  }

  /** Readies a document that has just arrived, or all that are there. */
  private async enter(frame: number | 'all'): Promise<void> {
    if (!this.isManaged)
      await Promise.allSettled(
        [probe, standIn, hookChooser, hookDialogs].map((hook) => platform.frames.runInPage(this.tabId, frame, hook)),
      );
    // A dialog is told by its context, and may open before any input.
    else if (frame === 0 || frame === 'all') this.contextOf(0).catch(ignore);
  }

  private showPrompt(): void {
    const prompt = bidi.prompts.get(this.topContext ?? '');
    if (prompt === this.prompt) return;
    this.prompt = prompt;
    this.events.emit('dialog', prompt && { ...prompt, defaultPrompt: prompt.defaultValue });
  }
}
