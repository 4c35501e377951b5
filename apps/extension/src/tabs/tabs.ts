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

  /** Lets go of every tab but these. */
  keepOnly(tabIds: Set<number | undefined>): void {
    for (const tabId of this.driven.keys()) if (!tabIds.has(tabId)) this.letGo(tabId);
  }

  /** A tab with a dialog open is kept, since it could not be attached to again. */
  letGo(tabId: number): void {
    const tab = this.driven.get(tabId);
    if (!tab || tab.dialog) return;
    this.driven.delete(tabId);
    void tab.devtools.detach();
  }
}
