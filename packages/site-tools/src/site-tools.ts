import type { Outcome, ToolCall } from '@sitelore/protocol';
import type { SiteMemory } from '@sitelore/site-memory';
import { runMixedBatch, runsWorkflows } from './batch.js';
import type { ClientBrowser } from './client-browser.js';
import { Learner } from './learner.js';
import { Notes } from './notes.js';
import { said } from './outcomes.js';
import { Prompter } from './prompter.js';
import { proposeWorkflow } from './propose.js';
import { Runner, type RunTerms } from './runner.js';
import { SelfCheck } from './self-check.js';
import { Workflows } from './workflows.js';

export class SiteTools {
  readonly notes: Notes;
  readonly workflows: Workflows;
  readonly selfCheck: SelfCheck;
  private readonly prompter: Prompter;
  private readonly runner: Runner;

  constructor(
    open: () => Promise<SiteMemory>,
    grantsFile: string,
    /** Whether drafts may be made unasked. */
    private readonly mayLearn: () => boolean = () => true,
  ) {
    this.notes = new Notes(open);
    this.workflows = new Workflows(open, grantsFile);
    this.selfCheck = new SelfCheck(open, mayLearn);
    this.prompter = new Prompter(new Learner(open, this.workflows), this.workflows);
    this.runner = new Runner(open, this.workflows, (client, id) => {
      for (const teller of [this.prompter, this.notes]) teller.knows(client, id);
    });
  }

  /** Undefined for any other tool than ours. */
  async perform({ tool, input }: ToolCall, browser: ClientBrowser, terms: RunTerms = {}): Promise<Outcome | undefined> {
    if (tool === 'site_recall') return said(await this.notes.recall(input, browser));
    if (tool === 'site_run') return this.runner.run(input, browser, terms);
    if (tool === 'browser_batch' && runsWorkflows(input))
      return runMixedBatch(input, browser, {
        check: (step) => this.runner.check(step, browser, terms),
        run: (step) => this.runner.run(step, browser, terms),
      });
    if (tool !== 'site_propose') return undefined;
    return input.kind === 'workflow'
      ? proposeWorkflow(this.workflows, browser.trail, input)
      : this.notes.propose(input, await browser.currentUrl());
  }

  /** Drafts the jobs that a call has finished, and adds to its outcome what the client should hear of them. It never rejects. */
  async learnFrom(client: object, { learning, ...outcome }: Outcome): Promise<Outcome> {
    if (!learning) return outcome;
    const learn = async () => this.prompter.after(client, learning, this.mayLearn());
    const { remarks = [], drafted = [] } = (await learn().catch(() => undefined)) ?? {};
    return {
      ...outcome,
      parts: [...outcome.parts, ...remarks.map((text) => ({ from: 'sitelore' as const, text }))],
      drafted: [...(outcome.drafted ?? []), ...drafted],
    };
  }
}
