import { CdpPage, type RemoteElement, TabDevtools } from '@sitelore/cdp';
import { type Frames, type PageDriver, sleep } from '@sitelore/engine';
import { type Debugger, type NavigationEvent, platform } from '../platform/index.js';
import { CANCELLED, withoutDebugger } from './debugger-refusal.js';
import { hookDialogs } from './dialog-hook.js';
import { keepingScreen } from './emulated-screen.js';
import type { Notice } from './notice.js';

const HOOK_MS = 1_000;

/** A tab of Chromium. Another extension's frame can drive the debugger out, and the extension API then does what it can. */
export class ChromiumPage extends CdpPage {
  readonly frames: Frames;
  private hasCrashed = false;
  private showsDialog = false;

  constructor(
    private readonly tabId: number,
    debug: Debugger,
    signal: AbortSignal,
  ) {
    const devtools = new TabDevtools(
      keepingScreen({
        attach: () => debug.attach(tabId),
        detach: () => debug.detach(tabId),
        send: (method, params, sessionId) => debug.send({ tabId, sessionId }, method, params),
      }),
    );
    super(devtools, platform.isMac);
    this.frames = platform.frames.of(tabId);
    signal.addEventListener('abort', () => void devtools.detach());
    this.events.on('crashed', () => {
      this.hasCrashed = true;
    });
    this.events.on('dialog', (dialog) => {
      this.showsDialog = dialog !== undefined;
    });
  }

  get syntheticRemark(): string {
    const { what } = withoutDebugger('Real input', this.devtools.failure);
    return `${what} So input is synthetic; a page may ignore it.`;
  }

  override async attach(): Promise<void> {
    await super.attach();
    await this.hookDialogs('all');
  }

  override load(url: string): ReturnType<PageDriver['load']> {
    if (!this.can() || this.hasCrashed) return platform.tabs.load(this.tabId, url).then(() => ({}));
    return super.load(url).catch((error) => {
      if (String(error).includes('Not allowed')) return { errorText: 'NOT_ALLOWED' };
      if (String(error).includes('Cannot attach')) return { errorText: 'TAB_LOCKED' };
      throw error;
    });
  }

  override async previous(): ReturnType<PageDriver['previous']> {
    return this.can() ? super.previous() : { go: () => platform.tabs.goBack(this.tabId) };
  }

  reload(): Promise<void> {
    return platform.tabs.reload(this.tabId);
  }

  setStyle(css: string, isOn: boolean): Promise<void> {
    return platform.frames.setStyle(this.tabId, css, isOn);
  }

  onDetach(byPerson: boolean): void {
    this.devtools.lost(byPerson);
    if (byPerson) this.devtools.failure = CANCELLED;
    this.events.emit('detached');
    void this.hookDialogs('all');
  }

  onNavigation(event: NavigationEvent): void {
    if (event.type === 'committed' && event.frameId === 0) this.hasCrashed = this.showsDialog = false;
    this.events.emit('navigation', event);
    if (event.type === 'committed') void this.hookDialogs(event.frameId);
  }

  onNotice(notice: Notice, { url }: { url: string }): void {
    if (notice.kind === 'dialog' && !this.can()) this.events.emit('dialog', { ...notice, url });
    if (notice.kind === 'dialog-closed') this.events.emit('dialog', undefined);
  }

  /** The extension API and the debugger number frames differently, so each of our worlds is asked. */
  protected async take(_frameId: number, token: string): Promise<RemoteElement | undefined> {
    const { devtools } = this;
    const ours: { contextId: number; sessionId: string | undefined }[] = [];
    const stop = devtools.listen('Runtime.executionContextCreated', ({ context }, sessionId) => {
      if (`${context.origin}/` === platform.urlOf('')) ours.push({ contextId: context.id, sessionId });
    });
    // Contexts are announced only as the runtime is enabled, and diagnostics may have it on already.
    if (devtools.kept.has('Runtime.enable')) await devtools.broadcast('Runtime.disable');
    await devtools.broadcast('Runtime.enable');
    stop();
    if (!devtools.kept.has('Runtime.enable')) await devtools.broadcast('Runtime.disable');
    const expression = `globalThis.sitelore?.page.take('${token}')`;
    for (const { contextId, sessionId } of ours) {
      const { objectId } = (await devtools.command('Runtime.evaluate', { expression, contextId }, sessionId)).result;
      if (objectId) return { objectId, sessionId };
    }
    return undefined;
  }

  /** Where the debugger has failed, the page itself has to tell of its dialogs. */
  private async hookDialogs(frameId: number | 'all'): Promise<void> {
    if (this.can() || !this.devtools.hasFailed || this.showsDialog) return;
    await Promise.race([
      platform.frames.runInPage(this.tabId, frameId, hookDialogs).catch(() => undefined),
      sleep(HOOK_MS),
    ]);
  }
}
