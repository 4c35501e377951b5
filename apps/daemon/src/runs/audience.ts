import type { Entry, PanelEvent, PanelState } from '@sitelore/protocol';
import type { Browsers } from '../browsers/browsers.js';
import type { Conversation, Watcher } from './conversation.js';

/** The browsers whose panels have been used, and the pushing of events to them. */
export class Audience implements Watcher {
  private readonly ids = new Set<string>();
  private isDue = false;

  constructor(
    private readonly browsers: Browsers,
    readonly stateFor: (browser: string) => PanelState,
  ) {}

  join(browser: string): void {
    this.ids.add(browser);
  }

  entry({ id }: Conversation, entry: Entry): void {
    this.push(() => ({ type: 'entry', conversation: id, entry }));
  }

  /** Changes that are made together go out as one event. */
  changed(): void {
    if (this.isDue) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      this.push((browser) => ({ type: 'state', state: this.stateFor(browser) }));
    });
  }

  private push(eventFor: (browser: string) => PanelEvent): void {
    // A panel that misses an event has lost its connection, and reads everything again.
    for (const id of this.ids)
      this.browsers
        .get(id)
        ?.peer.request('panelEvent', eventFor(id))
        .catch(() => undefined);
  }
}
