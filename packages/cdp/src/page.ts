import type {
  Ability,
  Device,
  Evaluated,
  Frames,
  Layout,
  PageDriver,
  PageEvents,
  PictureRequest,
} from '@sitelore/engine';
import type { Protocol } from 'devtools-protocol';
import { createNanoEvents } from 'nanoevents';
import { AgentsMark } from './agents-mark.js';
import type { TabDevtools } from './devtools.js';
import { fileChooserOf } from './file-chooser.js';
import { CdpDevice } from './input.js';
import { type Answers, dropPaused, PATTERNS, passAnswer, pausedRequestOf } from './paused-request.js';

/** An object of the page script's world. */
export interface RemoteElement {
  objectId: string;
  sessionId: string | undefined;
}

const EVALUATE = { awaitPromise: true, returnByValue: true, userGesture: true };

const KEEP_ALIVE = /^(?:\d?|p[io]ng)$/i;

const outcomeOf = ({ result, exceptionDetails: failure }: Protocol.Runtime.EvaluateResponse): Evaluated =>
  failure ? { thrown: String(failure.exception?.description ?? failure.exception?.value ?? failure.text) } : result;

/** A tab, as far as the DevTools protocol alone can drive it. A subclass says how frames are reached. */
export abstract class CdpPage implements PageDriver {
  readonly events = createNanoEvents<PageEvents>();
  abstract readonly frames: Frames;
  private readonly device: Device;
  private readonly mark: AgentsMark;
  private readonly answers: Answers = new Map();
  private interceptsChooser = false;
  /** A crawl pauses and answers requests by itself. */
  private tellsOfPaused = false;

  constructor(
    readonly devtools: TabDevtools,
    isMac: boolean,
  ) {
    const { events } = this;
    this.device = new CdpDevice(devtools, isMac);
    this.mark = new AgentsMark(devtools);
    events.on('detached', () => {
      this.mark.forget();
      this.interceptsChooser = false;
    });
    devtools.listen('Page.javascriptDialogOpening', (dialog) => events.emit('dialog', dialog));
    devtools.listen('Page.javascriptDialogClosed', () => events.emit('dialog', undefined));
    devtools.listen('Page.fileChooserOpened', (opened, session) =>
      events.emit('fileChooser', fileChooserOf(devtools, opened, session)),
    );
    devtools.listen('Inspector.targetCrashed', (_, sessionId) => sessionId || events.emit('crashed'));
    devtools.listen('Page.downloadWillBegin', ({ url, suggestedFilename }) =>
      events.emit('download', url, suggestedFilename),
    );
    devtools.listen('Network.requestWillBeSent', ({ requestId: id, type = '', request, ...sent }) => {
      const { url, method, postData: body } = request;
      const more = { from: sent.documentURL, isRedirect: 'redirectResponse' in sent, isUnfollowed: !sent.loaderId };
      events.emit('request', { id, type, url, method, body, ...more });
    });
    devtools.listen('Network.responseReceived', ({ requestId: id, type, response: { url, status, headers } }) => {
      const retryAfter = Object.entries(headers).find(([name]) => name.toLowerCase() === 'retry-after')?.[1];
      events.emit('response', { id, type, url, status, retryAfter });
    });
    for (const name of ['Network.loadingFinished', 'Network.loadingFailed'] as const)
      devtools.listen(name, ({ requestId }) => events.emit('requestEnded', requestId));
    devtools.listen('Fetch.requestPaused', (paused, sessionId) => {
      const isAnswer = (paused.responseStatusCode ?? paused.responseErrorReason) !== undefined;
      if (!this.tellsOfPaused) return;
      if (isAnswer) void passAnswer(devtools, this.answers, paused, sessionId);
      else events.emit('paused', pausedRequestOf(devtools, this.answers, paused, sessionId));
    });
    devtools.listen('Network.webSocketCreated', () => events.emit('socket', 'opened'));
    devtools.listen('Network.webSocketFrameSent', ({ response }) => {
      if (!KEEP_ALIVE.test(response.payloadData)) events.emit('socket', 'sent');
    });
  }

  abstract reload(): Promise<void>;

  /** The element that the page script of this frame holds under a token. */
  protected abstract take(frameId: number, token: string): Promise<RemoteElement | undefined>;

  get input(): Device | undefined {
    return this.devtools.isAttached ? this.device : undefined;
  }

  attach(): Promise<void> {
    return this.devtools.attach();
  }

  can(ability?: Ability): boolean {
    return this.devtools.isAttached && ability !== 'newWindows';
  }

  async pauseRequests(which: 'all' | 'writes' | 'none'): Promise<void> {
    const { devtools } = this;
    const patterns = which === 'none' ? undefined : PATTERNS[which];
    this.tellsOfPaused ||= patterns !== undefined;
    if (patterns === devtools.kept.get('Fetch.enable')) return;
    await (patterns ? devtools.keep('Fetch.enable', patterns) : devtools.undo('Fetch.enable', 'Fetch.disable'));
  }

  dropPaused(id: string): Promise<boolean> {
    return dropPaused(this.devtools, id);
  }

  load(url: string): ReturnType<PageDriver['load']> {
    return this.devtools.command('Page.navigate', { url });
  }

  async previous(): ReturnType<PageDriver['previous']> {
    const { currentIndex, entries } = await this.devtools.command('Page.getNavigationHistory');
    const entry = entries[currentIndex - 1];
    return (
      entry && { url: entry.url, go: () => this.devtools.command('Page.navigateToHistoryEntry', { entryId: entry.id }) }
    );
  }

  stopLoading(): Promise<void> {
    return this.devtools.broadcast('Page.stopLoading');
  }

  answerDialog(accept: boolean, promptText?: string): Promise<void> {
    return this.devtools.command('Page.handleJavaScriptDialog', { accept, promptText });
  }

  async interceptFileChooser(enabled: boolean): Promise<void> {
    const wasOn = this.interceptsChooser;
    this.interceptsChooser = enabled && this.can();
    if (!enabled && !wasOn) return;
    // A page takes input before commands, so a click could overtake this. A stuck frame must not hold up the page.
    const request = ['Page.setInterceptFileChooserDialog', { enabled }] as const;
    const inTopFrame = this.can() && enabled !== wasOn && this.devtools.command(...request).catch(() => undefined);
    for (const sessionId of this.devtools.frameSessions)
      this.devtools.command(...request, sessionId).catch(() => undefined);
    if (!wasOn) await inTopFrame;
  }

  markAsAgents(isOn: boolean): void {
    this.mark.set(isOn);
  }

  async layout(): Promise<Layout> {
    const { cssContentSize: content, cssVisualViewport: view } = await this.devtools.command('Page.getLayoutMetrics');
    return {
      content: { width: content.width, height: content.height },
      view: { x: view.pageX, y: view.pageY, width: view.clientWidth, height: view.clientHeight },
      zoom: view.zoom ?? 1,
    };
  }

  async screenshot({ format, quality, area, scale, zoom, beyondViewport }: PictureRequest): Promise<string> {
    // The browser takes the area in the window's pixels, which zoom makes differ from the page's.
    const clip = { x: area.x * zoom, y: area.y * zoom, width: area.width * zoom, height: area.height * zoom, scale };
    const request = { format, quality, clip, captureBeyondViewport: beyondViewport };
    return (await this.devtools.command('Page.captureScreenshot', request)).data;
  }

  async pdf({ landscape }: { landscape?: boolean }): Promise<string> {
    return (
      await this.devtools.command('Page.printToPDF', { landscape, printBackground: true, preferCSSPageSize: true })
    ).data;
  }

  async evaluate(
    functionDeclaration: string,
    element?: { frameId: number; token: string },
  ): Promise<Evaluated | undefined> {
    const { devtools } = this;
    if (!element)
      return outcomeOf(
        await devtools.command('Runtime.evaluate', { expression: `(${functionDeclaration})()`, ...EVALUATE }),
      );
    const ours = await this.take(element.frameId, element.token);
    if (!ours) return undefined;
    // A node has one id in all worlds, which carries it from ours to the page's.
    const { sessionId } = ours;
    const { backendNodeId } = (await devtools.command('DOM.describeNode', { objectId: ours.objectId }, sessionId)).node;
    const { objectId } = (await devtools.command('DOM.resolveNode', { backendNodeId }, sessionId)).object;
    return outcomeOf(
      await devtools.command('Runtime.callFunctionOn', { objectId, functionDeclaration, ...EVALUATE }, sessionId),
    );
  }
}
