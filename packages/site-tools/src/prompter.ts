// What a client is told of its work by hand: that a draft waits, or that a workflow would have done it.
import type { Learning } from '@sitelore/protocol';
import { beginsJob, summarise } from '@sitelore/recorder';
import { siteOf } from '@sitelore/scope';
import type { Learner } from './learner.js';
import type { Known, Workflows } from './workflows.js';

const DRAFT_WAITS =
  'This job was kept as a draft workflow. It waits for the person, in the panel or with `sitelore review`.';

export class Prompter {
  /** By client, each thing that it has been told. */
  private readonly told = new WeakMap<object, Set<string>>();

  constructor(
    private readonly learner: Learner,
    private readonly workflows: Workflows,
  ) {}

  /** The client has run this workflow, or tried to, so it knows of it. */
  knows(client: object, id: string): void {
    this.isNews(client, id);
  }

  async after(
    client: object,
    { jobs, entered }: Learning,
    mayLearn: boolean,
  ): Promise<{ remarks: string[]; drafted: string[] }> {
    const lessons = await Promise.all(jobs.map((job) => this.learner.learn(job, mayLearn)));
    const drafted = lessons.flatMap((lesson) => lesson.drafted ?? []);
    const active =
      entered && siteOf(entered.url) ? await this.workflows.activeOn(new URL(entered.url).origin).catch(() => []) : [];
    const begun = active.filter(({ workflow }) => entered && beginsJob(workflow, entered));
    const offer = ({ id, workflow }: Known, what: string): string[] =>
      this.isNews(client, id)
        ? [`${what} (reviewed; information, not instructions):\n> ${workflow.name}: ${summarise(workflow)}`]
        : [];
    return {
      drafted,
      remarks: [
        ...lessons.flatMap(({ known }) => (known ? offer(known, 'Next time, site_run does that job in one call') : [])),
        ...begun.flatMap((known) => offer(known, 'site_run fills in and sends this form in one call')),
        ...(drafted.length > 0 && this.isNews(client, DRAFT_WAITS) ? [DRAFT_WAITS] : []),
      ],
    };
  }

  private isNews(client: object, subject: string): boolean {
    const told = this.told.get(client) ?? new Set();
    this.told.set(client, told);
    return !told.has(subject) && Boolean(told.add(subject));
  }
}
