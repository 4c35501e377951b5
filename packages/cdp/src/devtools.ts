import { type Devtools, sleep, UNBUFFERED } from '@sitelore/engine';
import { probeSource } from '@sitelore/page-dom';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { createNanoEvents } from 'nanoevents';

export type Commands = ProtocolMapping.Commands;
export type Events = ProtocolMapping.Events;

/** A dialog that opened before we attached makes commands hang. */
const ATTACH_MS = 3_000;

/** The way to one tab. `sessionId` names a frame in another process. */
export interface Transport {
  attach(): Promise<void>;
  detach(): Promise<void>;
  send(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown>;
}

/** One tab's DevTools connection, with a session for each frame that lives in another process. */
export class TabDevtools implements Devtools {
  isAttached = false;
  /** It could not attach, or was driven out, at least once. */
  hasFailed = false;
  /** Why it last failed to attach. */
  failure: string | undefined;
  readonly frameSessions = new Set<string>();
  /** The site's service workers, which send requests for the page. Of what is kept, they are told only of pausing. */
  readonly workerSessions = new Set<string>();
  topFrame: string | undefined;
  readonly kept = new Map<string, object | undefined>();
  private attaching: Promise<void> | undefined;
  private isRefused = false;
  // biome-ignore lint/suspicious/noExplicitAny: each listener's own type is checked where it is added
  private readonly events = createNanoEvents<Record<string, (params: any, sessionId?: string) => unknown>>();

  /** `onSession` is for what a driver needs of each session, once its events are on. */
  constructor(
    private readonly transport: Transport,
    private readonly onSession?: (sessionId: string | undefined) => Promise<void>,
  ) {
    this.listen('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      if (targetInfo.type === 'service_worker') return this.addWorker(sessionId);
      if (targetInfo.type !== 'iframe') return;
      this.frameSessions.add(sessionId);
      this.prepare(sessionId).then(
        () => this.pauseIn(sessionId),
        () => this.frameSessions.delete(sessionId),
      );
    });
    // Pausing misses a document that was already on its way when it began, as a new frame's or window's is.
    let isFirstPage = true;
    this.listen('Page.frameNavigated', (_, sessionId) => {
      if (sessionId || isFirstPage) this.pauseIn(sessionId);
      isFirstPage &&= sessionId !== undefined;
    });
    this.listen(
      'Target.detachedFromTarget',
      ({ sessionId }) => this.frameSessions.delete(sessionId) || this.workerSessions.delete(sessionId),
    );
  }

  /** Never fails: without the debugger, `isAttached` stays false. */
  attach(): Promise<void> {
    if (this.attaching || this.isAttached || this.isRefused) return this.attaching ?? Promise.resolve();
    this.attaching = Promise.race([this.connect(), sleep(ATTACH_MS)])
      .catch((error) => {
        this.failure = String(error);
        this.lost(false);
      })
      .finally(() => {
        this.attaching = undefined;
      });
    return this.attaching;
  }

  async detach(): Promise<void> {
    if (!this.isAttached) return;
    this.lost(true);
    await this.transport.detach();
  }

  lost(isForGood: boolean): void {
    this.isAttached = false;
    this.hasFailed = true;
    this.isRefused ||= isForGood;
    this.frameSessions.clear();
    this.workerSessions.clear();
    this.kept.clear();
  }

  command<Method extends keyof Commands>(
    method: Method,
    params?: Commands[Method]['paramsType'][0],
    sessionId?: string,
  ): Promise<Commands[Method]['returnType']> {
    // The browser keeps to its own protocol.
    return this.send(method, params, sessionId) as Promise<Commands[Method]['returnType']>;
  }

  listen<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name][0], sessionId?: string) => unknown,
  ): () => void {
    return this.events.on(name, listener);
  }

  send(method: string, params?: object, sessionId?: string): Promise<unknown> {
    return this.transport.send(method, params, sessionId);
  }

  /** A frame that has just gone is no failure. */
  async broadcast(method: string, params?: object): Promise<void> {
    if (!this.isAttached) return;
    // A worker that has stopped answers only once it runs again.
    if (method.startsWith('Fetch.'))
      for (const worker of this.workerSessions) this.send(method, params, worker).catch(() => undefined);
    await Promise.allSettled(
      [undefined, ...this.frameSessions].map((sessionId) => this.send(method, params, sessionId)),
    );
  }

  keep(method: string, params?: object): Promise<void> {
    this.kept.set(method, params);
    return this.broadcast(method, params);
  }

  undo(kept: string, method: string, params?: object): Promise<void> {
    this.kept.delete(kept);
    return this.broadcast(method, params);
  }

  readonly on: Devtools['on'] = (method, schema, listener) =>
    this.events.on(method, (params, sessionId) => {
      const parsed = schema.safeParse(params);
      if (parsed.success) listener(parsed.data, sessionId);
    });

  dispatch(method: string, params: unknown, sessionId: string | undefined): void {
    this.events.emit(method, params, sessionId);
  }

  private addWorker(sessionId: string): void {
    this.workerSessions.add(sessionId);
    this.pauseIn(sessionId);
  }

  private pauseIn(sessionId: string | undefined): void {
    if (this.kept.has('Fetch.enable'))
      this.send('Fetch.enable', this.kept.get('Fetch.enable'), sessionId).catch(() => undefined);
  }

  private async connect(): Promise<void> {
    await this.transport.attach();
    this.isAttached = true;
    this.failure = undefined;
    await Promise.all([
      this.prepare(),
      this.command('Page.getFrameTree').then(({ frameTree }) => {
        this.topFrame = frameTree.frame.id;
        // Without it a background tab drops clicks. It waits until the page has answered, since a navigation that
        // overtakes it crashes the page's process.
        return this.command('Emulation.setFocusEmulationEnabled', { enabled: true });
      }),
      // Without it a background tab draws no frames.
      this.command('Page.startScreencast', { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16 }).catch(
        () => undefined,
      ),
    ]);
  }

  private async prepare(sessionId?: string): Promise<void> {
    const filter = [{ type: 'iframe' }, { type: 'service_worker' }];
    const frames = { autoAttach: true, flatten: true, waitForDebuggerOnStart: false, filter };
    await Promise.all([
      this.command('Page.enable', {}, sessionId),
      this.command('Network.enable', UNBUFFERED, sessionId),
      this.command('Page.addScriptToEvaluateOnNewDocument', { source: probeSource(), runImmediately: true }, sessionId),
      this.command('Target.setAutoAttach', frames, sessionId),
      this.onSession?.(sessionId),
      ...[...this.kept].map(([method, params]) => this.send(method, params, sessionId)),
    ]);
  }
}
