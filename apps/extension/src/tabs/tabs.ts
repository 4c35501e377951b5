import { watchStrain } from '../guard/strain.js';
import { platform } from '../platform/index.js';
import { Tab } from './tab.js';

/** The tabs that are being driven, and the routing of the browser's events to them. */
export class Tabs {
  private readonly driven = new Map<number, Tab>();
  private followsNavigation = false;

  constructor() {
    platform.debugger?.onEvent(({ tabId, sessionId }, method, params) =>
      this.driven.get(tabId)?.devtools.dispatch(method, params, sessionId),
    );
    platform.debugger?.onDetach((tabId, byPerson) => this.driven.get(tabId)?.devtools.lost(byPerson));
    platform.tabs.onClosed((tabId) => {
      this.driven.get(tabId)?.update({ fate: 'closed' });
      this.driven.get(tabId)?.firefox?.detach();
      this.driven.delete(tabId);
    });
  }

  drive(tabId: number): Tab {
    // Until something is driven, the person's browsing need not reach the worker at all.
    if (!this.followsNavigation)
      platform.tabs.onNavigation((event) => this.driven.get(event.tabId)?.onNavigation(event));
    this.followsNavigation = true;
    const tab = this.driven.get(tabId) ?? new Tab(tabId);
    if (!this.driven.has(tabId)) watchStrain(tab);
    this.driven.set(tabId, tab);
    return tab;
  }

  find(tabId: number): Tab | undefined {
    return this.driven.get(tabId);
  }

  /** Lets go of every tab but these. One with a dialog open is kept, since it could not be attached to again. */
  keepOnly(tabIds: Set<number | undefined>): void {
    for (const tab of this.driven.values()) {
      if (tabIds.has(tab.id) || tab.dialog) continue;
      this.driven.delete(tab.id);
      void tab.devtools.detach();
    }
  }
}
