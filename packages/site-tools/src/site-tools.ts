import {
  type Failure,
  type Outcome,
  type ReplayOrder,
  type Secrets,
  type ToolCall,
  type ToolInput,
  toFailure,
} from '@sitelore/protocol';
import { asValues } from '@sitelore/recorder';
import type { SiteMemory } from '@sitelore/site-memory';
import { Notes } from './notes.js';
import { proposeWorkflow, type Trail } from './propose.js';
import { SelfCheck } from './self-check.js';
import { type ActiveWorkflow, Workflows } from './workflows.js';

export const said = (text: string): Outcome => ({
  parts: [{ from: 'sitelore', text }],
  images: [],
  urls: [],
  verdicts: [],
  nextRef: 0,
});
export const failed = (failure: Failure): Outcome => ({ ...said(''), parts: [], failure });

const notRun = (failure: Failure): Outcome => ({
  ...failed(failure),
  replay: { done: [], skipped: [], committed: false },
});

/** One client's browser, as the site_ tools need it. */
export interface ClientBrowser {
  currentUrl(): Promise<string | undefined>;
  trail(): Promise<Trail | undefined>;
  /** Starts the browser if need be, and gives the way to run a workflow in it. */
  prepareRun(): Promise<(order: ReplayOrder, input: ToolInput<'site_run'>) => Promise<Outcome>>;
}

export interface RunTerms {
  /** The site to run it on, if a person has named one. */
  origin?: string;
  /** False if the person's grants may not be used. */
  honoursGrants?: boolean;
  secrets?: Secrets;
  /** A draft that the person rehearses, in place of the approved workflow of that name. */
  draft?: ActiveWorkflow;
  /** The person has approved this very run, having seen its values and what it sends. */
  approved?: boolean;
}

export class SiteTools {
  readonly notes: Notes;
  readonly workflows: Workflows;
  readonly selfCheck: SelfCheck;

  constructor(open: () => Promise<SiteMemory>, grantsFile: string) {
    this.notes = new Notes(open);
    this.workflows = new Workflows(open, grantsFile);
    this.selfCheck = new SelfCheck(open);
  }

  /** Undefined for any other tool than ours. */
  async perform({ tool, input }: ToolCall, browser: ClientBrowser, terms: RunTerms = {}): Promise<Outcome | undefined> {
    if (tool === 'site_recall') return said(await this.notes.recall(input, browser.currentUrl));
    if (tool === 'site_run') return this.run(input, browser, terms);
    if (tool !== 'site_propose') return undefined;
    return said(
      input.kind === 'workflow'
        ? await proposeWorkflow(this.workflows, browser.trail, input)
        : await this.notes.propose(input, await browser.currentUrl()),
    );
  }

  private async run(input: ToolInput<'site_run'>, browser: ClientBrowser, terms: RunTerms): Promise<Outcome> {
    const find = async (): Promise<ActiveWorkflow> =>
      terms.draft ?? this.workflows.find(input.name, terms.origin ?? (await browser.currentUrl()));
    const active = await find().catch(toFailure);
    if ('code' in active) return notRun(active);
    const outcome = await this.runOnce(active, input, browser, terms);
    const { reason, committed } = outcome.replay ?? {};
    const signIn = reason === 'signed_out' && !committed && !input.rehearse && (await this.workflows.signInFor(active));
    if (!signIn) return outcome;

    const { name, origin, variables } = signIn.workflow;
    const given = terms.secrets?.[terms.origin ?? origin] ?? {};
    const values = Object.fromEntries(
      Object.entries(given).filter(([key]) => variables.some((each) => each.name === key)),
    );
    const signingIn = await this.runOnce(signIn, { name, values }, browser, { ...terms, approved: false });
    const next = signingIn.failure ? outcome : await this.runOnce(active, input, browser, terms);
    const text = signingIn.failure
      ? `The workflow ${name} did not sign in. ${signingIn.failure.what} ${signingIn.failure.nextStep}`
      : `The browser was signed out, so the workflow ${name} was run first.`;
    const verdicts = [...new Set([outcome, signingIn, next].flatMap((each) => each.verdicts))];
    const nextRef = Math.max(signingIn.nextRef, next.nextRef);
    return { ...next, verdicts, nextRef, parts: [...next.parts, { from: 'sitelore', text }] };
  }

  private async runOnce(
    active: ActiveWorkflow,
    input: ToolInput<'site_run'>,
    browser: ClientBrowser,
    { origin, honoursGrants = true, secrets, approved = false }: RunTerms,
  ): Promise<Outcome> {
    const prepare = async () => {
      const workflow = { ...active.workflow, expect: input.expect ?? active.workflow.expect };
      const granted = (active.granted || approved) && honoursGrants;
      const order = this.workflows.order({ ...active, workflow, granted }, asValues(input.values ?? {}), origin);
      return { order: { ...order, secrets: secrets?.[order.workflow.origin] }, run: await browser.prepareRun() };
    };
    const prepared = await prepare().catch(toFailure);
    if ('code' in prepared) return notRun(prepared);
    const { order, run } = prepared;
    const outcome = await run(order, input);
    const repair = outcome.replay?.repair;
    if (repair && !input.rehearse && order.workflow.origin === active.workflow.origin) {
      const workflow = { ...repair.workflow, expect: active.workflow.expect };
      outcome.parts.push({ from: 'sitelore', text: await this.workflows.stageRepair(active, { ...repair, workflow }) });
    }
    return outcome;
  }
}
