import { probeSource } from '@sitelore/page-dom';
import { SiteloreError } from '@sitelore/protocol';
import * as z from 'zod';
import { platform } from '../platform/index.js';
import { sleep } from '../time.js';

/** A dialog that opened before we attached makes commands hang. */
const ATTACH_MS = 3_000;
const attached = z.object({ sessionId: z.string(), targetInfo: z.object({ type: z.string() }) });
const detached = z.object({ sessionId: z.string() });

export const UNBUFFERED = { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 2048 };

type Listener = (params: unknown, sessionId: string | undefined) => void;

/** What a browser with no debugger offers in its place. It tells of events through `dispatch`, and never counts as attached. */
export interface StandIn {
  attach(): Promise<void>;
  detach(): void;
  /** Rejects with `unsupported` for all but a few commands. */
  send(method: string, params: unknown): Promise<unknown>;
  refusal(purpose: string): SiteloreError;
}

/** One tab's DevTools connection, with a session for each frame that lives in another process. */
export class Devtools {
  isAttached = false;
  readonly frameSessions = new Set<string>();
  /** Commands that are in force, and that a new frame is sent too. */
  readonly kept = new Map<string, Record<string, unknown> | undefined>();
  private attaching: Promise<void> | undefined;
  private refusedByPerson = false;
  private readonly listeners = new Map<string, Set<Listener>>();

  constructor(
    private readonly tabId: number,
    private readonly standIn?: StandIn,
  ) {
    this.on('Target.attachedToTarget', attached, ({ sessionId, targetInfo }) => {
      if (targetInfo.type !== 'iframe') return;
      this.frameSessions.add(sessionId);
      this.prepare(sessionId).catch(() => this.frameSessions.delete(sessionId));
    });
    this.on('Target.detachedFromTarget', detached, ({ sessionId }) => this.frameSessions.delete(sessionId));
  }

  /** Never fails: without the debugger, `isAttached` stays false and input is synthetic. */
  attach(): Promise<void> {
    if (this.standIn) return Promise.race([this.standIn.attach(), sleep(ATTACH_MS)]);
    if (this.isAttached || this.refusedByPerson) return Promise.resolve();
    this.attaching ??= Promise.race([this.connect(), sleep(ATTACH_MS)])
      .catch(() => this.lost(false))
      .finally(() => {
        this.attaching = undefined;
      });
    return this.attaching;
  }

  async detach(): Promise<void> {
    this.standIn?.detach();
    if (!this.isAttached) return;
    this.lost(false);
    await platform.debugger?.detach(this.tabId);
  }

  lost(byPerson: boolean): void {
    this.isAttached = false;
    this.refusedByPerson ||= byPerson;
    this.frameSessions.clear();
    this.kept.clear();
  }

  require(purpose: string): void {
    if (this.isAttached) return;
    if (this.standIn) throw this.standIn.refusal(purpose);
    throw new SiteloreError(
      'unsupported',
      `${purpose} needs the browser's debugger, which cannot attach to this tab.`,
      "Another extension's frame in the page is the usual cause: open the page in a new tab.",
    );
  }

  async send(method: string, params?: Record<string, unknown>, sessionId?: string): Promise<unknown> {
    if (this.standIn) return this.standIn.send(method, params);
    return platform.debugger?.send({ tabId: this.tabId, sessionId }, method, params);
  }

  /** Sends to the page and to every frame in another process; a frame that has just gone is no failure. */
  async broadcast(method: string, params?: Record<string, unknown>): Promise<void> {
    if (this.isAttached)
      await Promise.allSettled(
        [undefined, ...this.frameSessions].map((sessionId) => this.send(method, params, sessionId)),
      );
  }

  keep(method: string, params?: Record<string, unknown>): Promise<void> {
    this.kept.set(method, params);
    return this.broadcast(method, params);
  }

  undo(kept: string, method: string, params?: Record<string, unknown>): Promise<void> {
    this.kept.delete(kept);
    return this.broadcast(method, params);
  }

  /** Returns a function that stops listening. */
  on<Schema extends z.ZodType>(
    method: string,
    schema: Schema,
    listener: (params: z.output<Schema>, sessionId: string | undefined) => unknown,
  ): () => void {
    const parseFirst: Listener = (params, sessionId) => {
      const parsed = schema.safeParse(params);
      if (parsed.success) listener(parsed.data, sessionId);
    };
    this.listeners.set(method, (this.listeners.get(method) ?? new Set()).add(parseFirst));
    return () => this.listeners.get(method)?.delete(parseFirst);
  }

  dispatch(method: string, params: unknown, sessionId: string | undefined): void {
    for (const listener of this.listeners.get(method) ?? []) listener(params, sessionId);
  }

  private async connect(): Promise<void> {
    if (!platform.debugger) return;
    await platform.debugger.attach(this.tabId);
    this.isAttached = true;
    await Promise.all([
      this.prepare(),
      // A background tab needs both: without the first it drops clicks, without the second it draws no frames.
      this.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      this.send('Page.startScreencast', { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16 }).catch(
        () => undefined,
      ),
    ]);
  }

  private async prepare(sessionId?: string): Promise<void> {
    await Promise.all([
      this.send('Page.enable', {}, sessionId),
      this.send('Network.enable', UNBUFFERED, sessionId),
      this.send('Page.addScriptToEvaluateOnNewDocument', { source: probeSource(), runImmediately: true }, sessionId),
      this.send(
        'Target.setAutoAttach',
        { autoAttach: true, flatten: true, waitForDebuggerOnStart: false, filter: [{ type: 'iframe' }] },
        sessionId,
      ),
      ...[...this.kept].map(([method, params]) => this.send(method, params, sessionId)),
    ]);
  }
}
