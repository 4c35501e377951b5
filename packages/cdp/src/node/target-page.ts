import type { Frames } from '@sitelore/engine';
import { randomHex, SiteloreError } from '@sitelore/protocol';
import { TabDevtools } from '../devtools.js';
import { CdpPage, type RemoteElement } from '../page.js';
import { type CdpConnection, command } from './connection.js';
import { FrameTree } from './frame-tree.js';
import { announceClosedRoots, announceDriversForms, CLOSED_ROOT_EVENT, SUBMITTED_BY_DRIVER } from './page-side.js';
import { World } from './world.js';

/** A tab that is driven by the DevTools protocol alone. */
export class TargetPage extends CdpPage {
  readonly tree: FrameTree;
  /** Its own, so that a script of an earlier driver is never met. */
  private readonly worldName = `sitelore-${randomHex(4)}`;
  private readonly worlds = new Map<number, Promise<World>>();
  /** The loads of the top frame that were POSTs. */
  private readonly posted = new Set<string>();
  private loaderId = '';
  private showsDialog = false;
  private readonly stopListening: () => void;

  constructor(
    connection: CdpConnection,
    targetId: string,
    isMac: boolean,
    private readonly scripts?: string,
  ) {
    let own: string | undefined;
    const devtools: TabDevtools = new TabDevtools(
      {
        async attach() {
          own = (await command(connection, 'Target.attachToTarget', { targetId, flatten: true })).sessionId;
        },
        async detach() {
          await command(connection, 'Target.detachFromTarget', { sessionId: own }).catch(() => undefined);
        },
        send: (method, params, sessionId = own) =>
          sessionId ? connection.send(method, params, sessionId) : Promise.reject(new Error('The tab has no session.')),
      },
      async (sessionId) => {
        const source = `(${announceClosedRoots})(${JSON.stringify(CLOSED_ROOT_EVENT)});
          (${announceDriversForms})(${JSON.stringify(SUBMITTED_BY_DRIVER)})`;
        await Promise.all([
          devtools.command('Page.addScriptToEvaluateOnNewDocument', { source, runImmediately: true }, sessionId),
          this.tree.read(sessionId),
        ]);
      },
    );
    super(devtools, isMac);
    this.stopListening = connection.onEvent((method, params, sessionId) => {
      if (
        sessionId &&
        (sessionId === own || devtools.frameSessions.has(sessionId) || devtools.workerSessions.has(sessionId))
      )
        devtools.dispatch(method, params, sessionId === own ? undefined : sessionId);
    });
    this.tree = new FrameTree(devtools, targetId, (event) => {
      if (event.type === 'committed') this.worlds.delete(event.frameId);
      if (event.type === 'committed' && event.frameId === 0) this.worlds.clear();
      this.events.emit('navigation', event);
    });
    this.events.on('dialog', (dialog) => {
      this.showsDialog = dialog !== undefined;
    });
    devtools.listen('Network.requestWillBeSent', ({ loaderId, requestId, request, frameId, initiator }) => {
      // Code with no address was put there by whoever else drives this browser.
      if (initiator.stack?.callFrames.at(-1)?.url === '') this.notePerson();
      if (frameId === targetId && requestId === loaderId)
        this.posted[request.method === 'POST' ? 'add' : 'delete'](loaderId);
    });
    devtools.listen('Page.frameNavigated', ({ frame, type }) => {
      if (frame.id !== targetId) return;
      this.loaderId = frame.loaderId;
      if (type === 'BackForwardCacheRestore') this.tree.read(undefined).catch(() => undefined);
    });
  }

  readonly frames: Frames = {
    send: async (frameId, message) => {
      const opening = this.worlds.get(frameId);
      const world = await opening?.catch(() => undefined);
      if (!world) return 'absent';
      try {
        return { answer: (await world.ask('answer', { value: message })).value };
      } catch (error) {
        if (this.worlds.get(frameId) === opening) this.worlds.delete(frameId);
        return /cannot find context|could not find object/i.test(String(error)) ? 'absent' : 'lost';
      }
    },
    inject: async (frameId, script) => {
      const world = await this.worldOf(frameId);
      if (script) await world.inject(script, this.scripts);
    },
    run: async (work, ...args) =>
      (
        await (
          await this.worldOf(0)
        ).call(
          String(work),
          args.map((value) => ({ value })),
        )
      ).value,
    childrenOf: async (frameId) => {
      const { id } = this.tree.numbered(frameId) ?? {};
      return this.tree.all.flatMap(({ parentId, number }) => (id && parentId === id ? number : []));
    },
    urls: async () => this.tree.all.map(({ url }) => url),
  };

  /** The protocol's reload would send a form again with no question, so a page that may be a form's answer is left. */
  async reload(): Promise<void> {
    const { currentIndex, entries } = await this.devtools.command('Page.getNavigationHistory');
    const mayBePost = this.loaderId
      ? this.posted.has(this.loaderId)
      : entries[currentIndex]?.transitionType === 'form_submit';
    if (mayBePost)
      throw new SiteloreError(
        'approval_required',
        'Not reloaded: this page is the answer to a form.',
        'Open the page that you want.',
      );
    await this.devtools.command('Page.reload');
  }

  async close(): Promise<void> {
    // No other client could answer it later, and the page would stay stopped.
    if (this.showsDialog) await this.answerDialog(false).catch(() => undefined);
    // A page that is stuck or on its way elsewhere does not answer, so none is waited for. The messages leave in order.
    for (const opening of this.worlds.values()) opening.then((world) => world.stop()).catch(() => undefined);
    await Promise.resolve();
    await this.devtools.detach();
    this.stopListening();
  }

  protected async take(frameId: number, token: string): Promise<RemoteElement | undefined> {
    const world = await this.worldOf(frameId);
    const { objectId } = await world.ask('take', { value: token });
    return objectId ? { objectId, sessionId: world.sessionId } : undefined;
  }

  /** Whoever else drives this browser is the person here. */
  private notePerson(): void {
    this.events.emit('notice', { kind: 'input', at: Date.now() }, 0);
  }

  /** With the page script running in it. */
  private worldOf(frameId: number): Promise<World> {
    const known = this.worlds.get(frameId);
    if (known) return known;
    const opening = this.open(frameId);
    this.worlds.set(frameId, opening);
    opening.catch(() => this.worlds.get(frameId) === opening && this.worlds.delete(frameId));
    return opening;
  }

  private async open(frameId: number): Promise<World> {
    await this.attach();
    const frame = this.tree.numbered(frameId);
    if (!frame) throw new Error('The frame has gone.');
    const world = await World.open(this.devtools, frame.id, frame.sessionId, this.worldName);
    await world.inject('page', this.scripts);
    world
      .listen((notice) =>
        notice === SUBMITTED_BY_DRIVER ? this.notePerson() : this.events.emit('notice', notice, frameId),
      )
      .catch(() => undefined);
    return world;
  }
}
