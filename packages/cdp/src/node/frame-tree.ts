import type { NavigationEvent } from '@sitelore/engine';
import type { Protocol } from 'devtools-protocol';
import type { TabDevtools } from '../devtools.js';

export interface KnownFrame {
  /** As the engine knows it. */
  number: number;
  id: string;
  parentId?: string;
  url: string;
  /** Of the process that it is in now. */
  sessionId?: string;
  /** The navigation under way. */
  pending?: { loaderId: string; url: string; error?: string };
}

/** A tab's frames and their navigations, put together from the events of all its sessions. */
export class FrameTree {
  isLoading = false;
  private readonly frames = new Map<string, KnownFrame>();
  private lastNumber = 0;

  constructor(
    private readonly devtools: TabDevtools,
    private readonly topId: string,
    private readonly tell: (event: NavigationEvent) => void,
  ) {
    devtools.listen('Page.frameAttached', ({ frameId, parentFrameId }, sessionId) =>
      Object.assign(this.frameWith(frameId), { parentId: parentFrameId, sessionId }),
    );
    devtools.listen('Page.frameDetached', ({ frameId, reason }) => reason === 'remove' && this.remove(frameId));
    devtools.listen('Page.frameStartedNavigating', ({ frameId, url, loaderId, navigationType }) => {
      if (/samedocument/i.test(navigationType)) return;
      const frame = this.frameWith(frameId);
      frame.pending = { loaderId, url };
      tell({ type: 'started', frameId: frame.number, url });
    });
    devtools.listen('Page.frameNavigated', ({ frame }, sessionId) => this.commit(frame, sessionId));
    devtools.listen('Page.navigatedWithinDocument', ({ frameId, url }) =>
      tell({ type: 'same-document', frameId: Object.assign(this.frameWith(frameId), { url }).number, url }),
    );
    devtools.listen('Network.loadingFailed', ({ requestId, errorText }) => {
      const frame = this.all.find(({ pending }) => pending?.loaderId === requestId);
      // Any other failure goes on to commit an error page.
      if (frame?.pending) frame.pending.error = errorText;
      if (frame && errorText.includes('ABORTED')) this.abort(frame);
    });
    devtools.listen('Page.frameStartedLoading', ({ frameId }) => {
      this.isLoading ||= frameId === topId;
    });
    devtools.listen('Page.frameStoppedLoading', ({ frameId }) => {
      this.isLoading &&= frameId !== topId;
      const frame = this.frames.get(frameId);
      if (frame) this.abort(frame);
    });
  }

  get all(): KnownFrame[] {
    return [...this.frames.values()];
  }

  numbered(number: number): KnownFrame | undefined {
    return this.all.find((frame) => frame.number === number);
  }

  /** Takes in the frames that a session had before we joined it. */
  async read(sessionId: string | undefined): Promise<void> {
    const add = ({ frame, childFrames = [] }: Protocol.Page.FrameTree): void => {
      const known = this.frameWith(frame.id);
      const hasMoved = known.sessionId !== sessionId && known.url !== '';
      const url = frame.unreachableUrl ?? (frame.url + (frame.urlFragment ?? '') || 'about:blank');
      Object.assign(known, { parentId: frame.parentId ?? known.parentId, url, sessionId });
      // Its document may have come before its session's events were on.
      if (frame.url && sessionId && (known.pending || hasMoved)) this.commit(frame, sessionId);
      for (const child of childFrames) add(child);
    };
    add((await this.devtools.command('Page.getFrameTree', undefined, sessionId)).frameTree);
  }

  private frameWith(id: string): KnownFrame {
    const frame = this.frames.get(id) ?? { id, number: id === this.topId ? 0 : ++this.lastNumber, url: '' };
    this.frames.set(id, frame);
    return frame;
  }

  private commit(
    { id, url, urlFragment = '', unreachableUrl }: Protocol.Page.Frame,
    sessionId: string | undefined,
  ): void {
    const frame = this.frameWith(id);
    const error = unreachableUrl && (frame.pending?.error ?? 'it could not be reached');
    // A page that goes into the back-forward cache takes its frames along, with no word of them.
    if (id === this.topId)
      for (const child of this.all.filter(({ parentId }) => parentId === id)) this.remove(child.id);
    Object.assign(frame, { url: unreachableUrl ?? url + urlFragment, sessionId, pending: undefined });
    this.tell({ type: 'committed', frameId: frame.number, url: frame.url, error });
  }

  private abort(frame: KnownFrame): void {
    const { pending } = frame;
    frame.pending = undefined;
    if (pending)
      this.tell({ type: 'failed', frameId: frame.number, url: pending.url, error: pending.error ?? 'ABORTED' });
  }

  private remove(id: string): void {
    this.frames.delete(id);
    for (const child of this.all.filter(({ parentId }) => parentId === id)) this.remove(child.id);
  }
}
