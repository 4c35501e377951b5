import { readFileSync } from 'node:fs';
import {
  findSaved,
  type HomePaths,
  type InForce,
  logAction,
  type OutputPlace,
  RefCounter,
  readConfig,
  readInForce,
  replaceGrants,
  replaceReadRoutes,
  saveOutput,
  spendPassword,
  stageFiles,
} from '@sitelore/home';
import {
  type Answer,
  type BrowserCall,
  type Caller,
  type Outcome,
  type Part,
  parseToolCall,
  type Question,
  randomHex,
  SiteloreError,
  type ToolCall,
  type ToolInput,
  type ToolResult,
  toFailure,
  toolsFor,
  type UploadFile,
} from '@sitelore/protocol';
import { readStorageState } from '@sitelore/protocol/node';
import { siteOf } from '@sitelore/scope';
import { createFence } from '@sitelore/scrubber';
import { type ClientBrowser, failed, type RunTerms, renderResult, SiteTools, said } from '@sitelore/site-tools';
import type { Browser, BrowserHandlers, Browsers } from '../browsers/browsers.js';
import type { Client } from '../client.js';
import { Sessions } from '../sessions/sessions.js';
import { type Asker, inWindowOf, type Run, throughClient } from './askers.js';
import { asClientWants, refusePrivateFiles } from './client-settings.js';
import { Memory } from './memory.js';
import { Questions } from './questions.js';
import { describeStatus } from './status.js';

/** Its terms for site_run come from the person, and never from a tool's arguments. */
interface Request extends Omit<RunTerms, 'honoursGrants'> {
  caller: Caller;
  tool: string;
  arguments?: unknown;
}

/** The daemon's own runs have no connection to put a question through. */
type Sender = Pick<Client, 'id'> & Partial<Client>;

interface Timers {
  serve(client: { id: string; name: string }, input: ToolInput<'browser_timer'>): Promise<Part[]>;
}

interface Running extends InForce {
  id: string;
  client: Sender;
  caller: Caller;
  run: Run | undefined;
  signal: AbortSignal;
  staged: UploadFile[];
}

/** Every wait in the browser is bounded; this is for a browser that has frozen whole. */
const CALL_MS = 15 * 60_000;

/** The daemon's part of the one action path: parse, log, hand to the browser, fence, attach memory. */
export class Calls {
  private readonly running = new Map<string, Running>();
  private readonly browsing = new WeakSet<object>();
  private readonly fence = createFence();
  readonly memory: Memory;
  readonly site: SiteTools;
  private warmed: Promise<unknown> | undefined;
  readonly sessions: Sessions;
  readonly questions: Questions;
  private readonly refs: RefCounter;

  constructor(
    private readonly paths: HomePaths,
    private readonly browsers: Browsers,
    private readonly timers: () => Promise<Timers>,
  ) {
    this.memory = new Memory(paths);
    this.site = new SiteTools(
      () => this.memory.open(),
      paths.workflowGrants,
      () => readConfig(paths).learn,
    );
    this.sessions = new Sessions(paths, browsers);
    this.questions = new Questions(paths);
    this.refs = new RefCounter(paths.refs);
  }

  async run(client: Sender, request: Request, signal: AbortSignal, run?: Run): Promise<ToolResult> {
    const { caller } = request;
    const started = Date.now();
    const call: Running = { id: randomHex(6), client, caller, run, signal, staged: [], ...readInForce(this.paths) };
    if (run?.deny) call.policy = { ...call.policy, deny: [...call.policy.deny, ...run.deny] };
    const toolCall = parseToolCall(request.tool, request.arguments, toolsFor(caller.groups));
    logAction(this.paths.logs, { event: 'started', call: call.id, client: caller.name, tool: toolCall.tool });

    this.running.set(call.id, call);
    const { settings } = caller.browser;
    const performing = this.sessions.around(call, toolCall, () => this.perform(call, toolCall, request));
    const outcome = await this.browsers.flagged
      .during(client, settings?.idleMs, performing)
      .then((performed) => this.site.learnFrom(client, performed))
      .catch((error) => failed(toFailure(error)));
    const { parts, images, failure, urls, verdicts } = outcome;
    run?.observe(outcome);
    this.running.delete(call.id);
    logAction(this.paths.logs, {
      event: 'ended',
      call: call.id,
      outcome: failure?.code ?? 'ok',
      site: siteOf(urls.at(-1) ?? ''),
      verdicts,
      ms: Date.now() - started,
    });

    const peer = this.browsers.current(client, caller.browser)?.peer;
    const findLandmarks =
      peer && ((selectors: string[]) => peer.request('findLandmarks', { client: client.id, selectors }));
    const remarks = [
      ...this.site.selfCheck.after(client, findLandmarks, toolCall.tool, urls.at(-1)),
      ...(verdicts.length > 0 ? call.refusals : []),
      ...(urls.length > 0 ? await (run ? run.arrive(urls) : this.site.notes.arrive(client, urls)) : []),
    ];
    const result = {
      text: [renderResult(parts, failure, this.fence), ...remarks].join('\n\n'),
      images,
      isError: failure !== undefined,
      code: failure?.code,
      replay: outcome.replay,
      table: outcome.table,
      seat: toolCall.tool === 'browser_session' ? this.sessions.seatOf(call) : undefined,
    };
    return asClientWants(result, settings);
  }

  close(): Promise<void> {
    return this.memory.close();
  }

  readonly handlersFor = (browser: string): BrowserHandlers => ({
    ask: ({ callId, question, binding }, signal) => this.ask(this.callOf(callId), question, binding, signal),
    spendPassword: ({ origin }) => ({ granted: spendPassword(this.paths, origin) }),
    permissions: () => {
      const { policy, grants, refusals } = readInForce(this.paths);
      return { policy, grants: grants.standing, readRoutes: grants.readRoutes, refusals };
    },
    revokeGrant: (grant) => {
      replaceGrants(this.paths, [grant], []);
      return {};
    },
    revokeReadRoute: (route) => {
      replaceReadRoutes(this.paths, [route], []);
      return {};
    },
    stageFiles: ({ callId, paths }) => {
      const call = this.callOf(callId);
      refusePrivateFiles(paths, call.caller);
      call.staged = stageFiles(paths, call.caller.cwd, call.policy, this.paths, call.run?.attached);
      return call.staged;
    },
    readStaged: ({ callId, sha256 }) => {
      const file = this.callOf(callId).staged.find((staged) => staged.sha256 === sha256);
      if (!file)
        throw new SiteloreError('upload_refused', 'That file was not staged for this call.', 'Upload it again.');
      return { base64: readFileSync(file.path, 'base64') };
    },
    readState: ({ callId, name }) => readStorageState(findSaved(this.paths, this.placeOf(callId, browser), name)),
    saveOutput: ({ callId, ...file }) => saveOutput(this.paths, this.placeOf(callId, browser), file),
  });

  /** A durable session keeps its own files, and a policy against saving files keeps them out of the workspace. */
  private placeOf(callId: string, browser: string): OutputPlace {
    const { caller, policy } = this.callOf(callId);
    const output = this.sessions.outputOf(browser);
    const workspace = output || policy.deny.includes('download') ? undefined : caller.cwd;
    return { output: output ?? this.outputDirOf(callId), workspace };
  }

  outputDirOf(callId: string): string | undefined {
    return this.running.get(callId)?.caller.browser.settings?.outputDir;
  }

  private async perform(call: Running, toolCall: ToolCall, request: Request): Promise<Outcome> {
    const { client, caller } = call;
    const { origin, secrets, draft, approved, asRow } = request;
    const current = this.browsers.current(client, caller.browser);
    if (toolCall.tool === 'browser_timer') {
      const timers = await this.timers();
      return { ...said(''), parts: await timers.serve({ id: client.id, name: caller.name }, toolCall.input) };
    }
    const browser: ClientBrowser = {
      client,
      signal: call.signal,
      groups: caller.groups,
      inForce: { policy: call.policy, grants: call.grants.standing },
      ask: (question) => this.ask(call, question, 'rows', call.signal),
      currentUrl: async () => (await current?.peer.request('currentUrl', { client: client.id }))?.url,
      trail: async () => current?.peer.request('trail', { client: client.id }),
      prepare: () =>
        this.browsers
          .for(client, caller.browser)
          .then((chosen) => (step, extra) => this.inBrowser(chosen, call, step, extra)),
    };
    // A refused policy may hold a deny, which no grant may lift.
    const answered = await this.site.perform(toolCall, browser, {
      origin,
      secrets,
      draft,
      approved,
      asRow,
      honoursGrants: call.refusals.length === 0,
    });
    if (answered) return answered;
    // No browser is started in order to close nothing.
    if (toolCall.tool === 'browser_close' && !current && !this.browsing.has(client))
      return said('You have no tabs open.');
    if (toolCall.tool !== 'browser_status') {
      // Memory is opened while the browser starts. A failure shows at its first use.
      this.warmed ??= this.site.notes.arrive({}, []);
      const [chosen] = await Promise.all([this.browsers.for(client, caller.browser), this.warmed]);
      return this.inBrowser(chosen, call, toolCall);
    }
    const status = said(describeStatus(this.paths, this.browsers.list(), current?.info, caller.browser));
    return current
      ? { ...status, parts: [...status.parts, ...(await this.inBrowser(current, call, toolCall)).parts] }
      : status;
  }

  private async inBrowser(
    { peer, info }: Browser,
    { id, client, caller, policy, grants, run, signal }: Running,
    { tool, input }: ToolCall,
    extra?: Pick<BrowserCall, 'replay' | 'ofBatch'>,
  ): Promise<Outcome> {
    const request = {
      callId: id,
      client: client.id,
      clientName: caller.name,
      groups: caller.groups,
      tool,
      arguments: input,
      policy,
      grants: grants.standing,
      passwordGrants: grants.passwords,
      readRoutes: grants.readRoutes,
      runSites: run?.sites,
      byPerson: run?.byPerson,
      blocked: info.kind === 'own' ? [] : this.browsers.pairings.blockedSites(),
      firstRef: this.refs.next,
      settings: caller.browser.settings,
      ...extra,
    };
    this.browsing.add(client);
    const frozen = setTimeout(() => peer.channel.close(), CALL_MS);
    const outcome = await peer.request('call', request, signal).finally(() => clearTimeout(frozen));
    this.refs.advance(outcome.nextRef);
    return outcome;
  }

  private callOf(callId: string): Running {
    const call = this.running.get(callId);
    if (!call) throw new SiteloreError('cancelled', 'That call has ended.', 'Make it again.');
    return call;
  }

  private askersOf({ client, caller, run }: Running): { direct?: Asker; inWindow?: Asker } {
    if (run) return { direct: run.asker };
    const visible = this.browsers.visible(this.browsers.current(client, caller.browser));
    return {
      direct: caller.canAsk && client.peer ? throughClient({ peer: client.peer }, caller.callTag) : undefined,
      inWindow: visible && inWindowOf(visible),
    };
  }

  private async ask(call: Running, question: Question, binding: string, signal: AbortSignal): Promise<Answer> {
    const asking = { client: call.client, asker: call.caller.name, call: call.signal, question, binding };
    const answer = await this.questions.ask({ ...asking, ...this.askersOf(call) }, signal);
    const { site, categories } = question;
    logAction(this.paths.logs, { event: 'asked', call: call.id, site, categories, answer });
    return answer;
  }
}
