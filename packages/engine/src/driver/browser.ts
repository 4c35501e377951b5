// What the engine needs of a browser.
import type { SiteloreError } from '@sitelore/protocol';
import type { RequestFilter } from '@sitelore/scope';
import type { PageDriver } from './page.js';

export interface TabInfo {
  id: number;
  url: string;
  title: string;
  loading: boolean;
}

export interface TabControls {
  list(): Promise<TabInfo[]>;
  get(tabId: number): Promise<TabInfo | undefined>;
  front(): Promise<TabInfo | undefined>;
  openBlank(inFront: boolean): Promise<TabInfo>;
  show(tabId: number): Promise<void>;
  /** Shows the tab and raises its window. */
  reveal(tabId: number): Promise<void>;
  close(tabId: number): Promise<void>;
  onClosed(listener: (tabId: number) => void): void;
  onOpenedBy(listener: (openerId: number, tabId: number, url: string) => void): void;
  /** Keeps the browser from discarding a tab to save memory. */
  keepLoaded?(tabId: number, isKept: boolean): void;
}

export interface TabGroupControls {
  /** Puts a tab in the group of this title that one of `siblings` is in, or in a new one. */
  add(tabId: number, title: string, siblings: number[]): Promise<void>;
  remove(tabId: number): Promise<void>;
  /** Gives the focus that a tab has taken back to the tab and the window that had it at that time. */
  keepBehind(tabId: number, since: number): Promise<void>;
}

export interface DownloadInfo {
  id: number;
  /** After any redirects. */
  url: string;
  path: string;
  bytes: number;
  state: 'running' | 'complete' | 'failed';
}

export interface CreatedDownload {
  /** As it was requested, before any redirect. */
  url: string;
  finalUrl: string;
  /** Empty until the browser has chosen one. */
  path: string;
}

export interface DownloadControls {
  find(url: string, since: number): Promise<DownloadInfo | undefined>;
  discard(id: number): Promise<void>;
  pause?(id: number): Promise<void>;
  resume?(id: number): Promise<void>;
  /** With the browser's cookies. Resolves with its id once the server has answered. */
  start?(url: string): Promise<number>;
  /** For a browser that may not say which tab began one. */
  onCreated?(listener: (download: CreatedDownload) => void): void;
}

/** Whose requests a rule stops. */
export interface Requester {
  tabIds?: number[];
  excludedTabIds?: number[];
  initiatorDomains?: string[];
}

export interface BrowserDriver {
  isMac: boolean;
  tabs: TabControls;
  tabGroups?: TabGroupControls;
  downloads: DownloadControls;
  /** The driver lets go of the tab when `signal` aborts. `isInUse` says whether an agent has just acted in it. */
  drive(tabId: number, use: { signal: AbortSignal; isInUse(): boolean }): PageDriver;
  /** The error for what needs an ability that is missing. */
  unsupported(purpose: string, tabId?: number): SiteloreError;
  /** A page of the driver's own, which no agent is told of. */
  isOwnPage?(url: string): boolean;
  /** Stops these pages from being requested, in the place of any earlier such rules. */
  stopPageRequests?(filters: RequestFilter[], requesters: Requester[]): Promise<void>;
  /** Lets a tab show one origin and send nothing but reads. `withWorker` stops the site's service worker too. */
  readOnly?: {
    confine(tabId: number, origin: string, withWorker: boolean): Promise<void>;
    /** Lets its scripts POST to one address, with any query, in the place of any earlier one. The engine judges each. */
    permit(tabId: number, address: string): Promise<void>;
    release(tabId: number): Promise<void>;
    /** The engine runs in the browser, so its own `fetch` has the browser's cookies and proxy. */
    sharesNetwork?: boolean;
  };
}
