import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { HomePaths } from '@sitelore/home';
import {
  type BrowserChoice,
  messageOf,
  type Outcome,
  SESSION_LIMITS,
  type SessionOptions,
  type ToolCall,
  toFailure,
} from '@sitelore/protocol';
import { redact, scrubLine } from '@sitelore/scrubber';
import type { Browsers } from '../browsers/browsers.js';
import { line, noteLabels, targetOf } from '../runs/describe-action.js';
import type { SessionFolder } from './folder.js';
import { lockFolder } from './lock.js';
import { CallLog } from './log.js';
import { SessionBrowser } from './session-browser.js';

const LOGINS_MS = 2_000;

/** An address as an agent may write it, with or without a scheme. Tokens travel in the parts that are left out. */
const bare = (address: string): string =>
  line(address.trim().replace(/^(https?:\/\/)?(?:[^/?#]*@)?([^?#]*).*/is, '$1$2'));

/** A session while one client has it: its lock, its log and its browser. */
export class OpenSession {
  readonly browser: SessionBrowser;
  /** Set once it has begun to close. */
  closed: Promise<void> | undefined;
  private readonly log: CallLog;
  private readonly unlock: () => void;
  private readonly labels = new Map<string, string>();
  private noting: NodeJS.Timeout | undefined;

  constructor(
    private readonly paths: HomePaths,
    private readonly browsers: Browsers,
    readonly folder: SessionFolder,
    readonly options: SessionOptions,
    private readonly clientName: string,
    choice: BrowserChoice,
  ) {
    this.browser = new SessionBrowser(folder, options, browsers.pairings.blockedTest(), choice);
    this.log = new CallLog(folder);
    this.unlock = lockFolder(folder, paths.root, clientName);
  }

  /** A call that cannot be logged is not made. */
  async logged(toolCall: ToolCall, perform: () => Promise<Outcome>): Promise<Outcome> {
    this.folder.read();
    const begun = this.log.begin({
      client: this.clientName,
      tool: toolCall.tool,
      target:
        'url' in toolCall.input && toolCall.input.url ? bare(toolCall.input.url) : targetOf(toolCall, this.labels),
      why: toolCall.why && scrubLine(redact(toolCall.why), SESSION_LIMITS.whyChars),
    });
    const settle = (outcome: string, page?: string): void => {
      try {
        begun({ outcome, page: page && redact(page).slice(0, 300) });
      } catch (error) {
        // The action has happened, and its result must still reach the caller.
        console.error(`A session's log could not be written: ${messageOf(error)}`);
      }
    };
    const outcome = await perform().catch((error) => {
      settle(toFailure(error).code);
      throw error;
    });
    settle(outcome.failure?.code ?? 'ok', outcome.urls.at(-1));
    noteLabels(this.labels, outcome);
    this.noting ??= setTimeout(() => {
      this.noting = undefined;
      void this.browser.noteLogins();
    }, LOGINS_MS);
    return outcome;
  }

  close(): Promise<void> {
    clearTimeout(this.noting);
    this.closed ??= this.browser
      .beforeClose()
      .then(() => this.browsers.end(this.browser.id))
      .then(() => rmSync(join(this.paths.browsers, this.browser.id), { recursive: true, force: true }))
      .finally(this.unlock);
    return this.closed;
  }
}
