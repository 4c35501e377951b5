import type { Category } from '@sitelore/gates';
import type { BrowserCall, Outcome, Part, ToolCall, Verdict } from '@sitelore/protocol';
import type { Browser } from '../browser.js';
import { Approvals } from '../guard/approvals.js';
import type { Judged } from '../guard/judge.js';
import type { Daemon } from '../link/daemon-link.js';
import type { Handle } from '../page/frame.js';
import { resolveTarget } from '../page/target.js';
import { platform } from '../platform/index.js';
import type { Tab } from '../tabs/tab.js';
import { requireDrivable } from './urls.js';

/** One tool call under way: who asked, under what policy, and the result so far. */
export class Call {
  readonly parts: Part[] = [];
  readonly images: Outcome['images'] = [];
  readonly verdicts: Verdict[] = [];
  readonly urls: string[] = [];
  /** A step in the middle of a batch reports in few words. */
  terse = false;
  /** The step under way, then those after it. */
  plan: ToolCall[] = [];
  readonly approvals = new Approvals();
  /** What the gate last let through. */
  lastPassed: Judged | undefined;
  /** The tab that was last worked in. */
  tab: Tab | undefined;

  constructor(
    readonly browser: Browser,
    readonly daemon: Daemon,
    readonly request: BrowserCall,
    readonly signal: AbortSignal,
  ) {}

  get client(): string {
    return this.request.client;
  }

  /** Adds our own words. They must not quote the page. */
  say(text: string): void {
    this.parts.push({ from: 'sitelore', text });
  }

  /** Adds text that a page had a hand in. */
  quote(text: string): void {
    if (text) this.parts.push({ from: 'page', text });
  }

  wasApproved(category: Category): boolean {
    return this.verdicts.some(({ verdict, categories }) => verdict === 'approved' && categories.includes(category));
  }

  resolve(target: string, tab: Tab): Promise<Handle> {
    return resolveTarget(target, tab, this.browser.refs);
  }

  /** Works in the client's current tab. */
  async inCurrentTab(intent: 'read' | 'act', work: (tab: Tab) => Promise<void>): Promise<void> {
    await this.inTab(await this.browser.workspace.current(this.client, intent), work);
  }

  /** Works in a tab that shows a web page, once the calls before this one are done with it. */
  inTab<Result>(tab: Tab, work: (tab: Tab) => Promise<Result>): Promise<Result> {
    return tab.exclusively(async () => {
      this.signal.throwIfAborted();
      tab.url = (await platform.tabs.get(tab.id))?.url ?? 'about:blank';
      requireDrivable(tab.url);
      this.tab = tab;
      await tab.devtools.attach();
      return work(tab);
    });
  }
}
