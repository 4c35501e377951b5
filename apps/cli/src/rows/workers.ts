import {
  type Caller,
  type daemonToMcp,
  type Handlers,
  type RowTerms,
  randomHex,
  type Secrets,
  SiteloreError,
  type ToolResult,
} from '@sitelore/protocol';
import type { Values } from '@sitelore/recorder';
import { type Daemon, ensureDaemon } from '../daemon-client.js';
import type { Placement } from './placement.js';

export interface Job {
  placement: Placement;
  origin?: string;
  secrets?: Secrets;
  rehearse?: boolean;
  expect?: string;
}

/** Each worker is one client of the daemon, which gives it a tab or a browser. */
export class Workers {
  private readonly daemons = new Map<number, Promise<Daemon>>();
  private readonly caller: Caller;
  /** Their last row went well, so their tab has nothing to show the person. */
  private readonly finished = new Set<number>();
  private usualBrowser: string | undefined;
  private closing: Promise<unknown> | undefined;

  constructor(
    private readonly job: Job,
    private readonly ask: Handlers<typeof daemonToMcp>['ask'],
  ) {
    const canAsk = Boolean(process.stdin.isTTY && process.stderr.isTTY);
    this.caller = { name: 'sitelore run', cwd: process.cwd(), canAsk, groups: [], browser: job.placement.browser };
  }

  async open(worker: number): Promise<void> {
    const { id } = await (await this.daemonOf(worker)).request('openBrowser', this.caller.browser);
    if (this.job.placement.isApart) return;
    this.usualBrowser ??= id;
    if (id !== this.usualBrowser)
      throw new SiteloreError(
        'browser_disconnected',
        'The browser that the rows began in has gone, and another may be signed in as someone else.',
        'Open it again.',
      );
  }

  async run(worker: number, name: string, values: Values | undefined, asRow?: RowTerms): Promise<ToolResult> {
    const { origin, secrets, rehearse, expect } = this.job;
    this.finished.delete(worker);
    const result = await (await this.daemonOf(worker)).request('call', {
      caller: this.caller,
      tool: 'site_run',
      arguments: { name, values, rehearse, expect },
      origin,
      secrets,
      asRow,
    });
    if (!result.isError) this.finished.add(worker);
    return result;
  }

  /** Cuts off any row under way. The daemon would also give a Grid's sessions back if this process were killed. */
  close(): Promise<unknown> {
    const { browser, isApart, workers } = this.job.placement;
    const leave = async (worker: number, daemon: Daemon): Promise<void> => {
      try {
        if (browser.remote) await daemon.request('releaseBrowser', {});
        else if (!isApart && workers > 1 && this.finished.has(worker))
          await daemon.request('call', { caller: this.caller, tool: 'browser_close', arguments: {} });
      } finally {
        daemon.channel.close();
      }
    };
    this.closing ??= Promise.allSettled([...this.daemons].map(async ([worker, daemon]) => leave(worker, await daemon)));
    return this.closing;
  }

  private daemonOf(worker: number): Promise<Daemon> {
    const daemon = this.daemons.get(worker) ?? ensureDaemon({ ask: this.ask }, randomHex(8));
    this.daemons.set(worker, daemon);
    return daemon;
  }
}
