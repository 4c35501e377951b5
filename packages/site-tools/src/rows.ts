// site_run with rows: one question, then one run for each row.
import { decide } from '@sitelore/gates';
import { type Outcome, type Part, type Question, SiteloreError, toFailure, VERDICT_OF } from '@sitelore/protocol';
import { describeWrites, effectsOf, type Values, type Workflow } from '@sitelore/recorder';
import { digest, type Entry, type RowResult, runBatch } from '@sitelore/rows';
import { siteOf } from '@sitelore/scope';
import { revealInvisible } from '@sitelore/scrubber';
import type { ClientBrowser } from './client-browser.js';
import { failed, joined } from './outcomes.js';

const WORDS: Record<RowResult['state'], string> = {
  done: 'done',
  refused: 'refused by the site',
  stopped: 'stopped, with nothing sent',
  unsure: 'may have been done: check the site before it is run again',
  not_run: 'not run',
};

/** Undefined if the policy and the person's grants leave nothing to ask. */
function questionOn(workflow: Workflow, rows: Values[], { inForce }: ClientBrowser): Question | undefined {
  const decisions = effectsOf(workflow)
    .filter(({ category }) => category !== 'external_navigation')
    .map(({ category, site }) => decide({ categories: [category], site }, inForce));
  const asking = decisions.filter(({ verdict }) => verdict === 'ask');
  if (asking.length === 0 || decisions.some(({ verdict }) => verdict === 'deny')) return undefined;
  const linesOf = (values: Values): string[] =>
    Object.entries(values).map(([name, value]) => `\n  ${name}: ${revealInvisible(JSON.stringify(value))}`);
  return {
    site: siteOf(workflow.origin) ?? '',
    categories: [...new Set(asking.flatMap(({ categories }) => categories))],
    reasons: [...new Set(asking.flatMap(({ reasons }) => reasons))],
    details: [
      [
        `Run the workflow ${workflow.name} for ${rows.length} rows. Each sends:`,
        ...workflow.steps.flatMap(describeWrites),
      ].join('\n  '),
      ...rows.map((values, at) => `Row ${at + 1}${linesOf(values).join('')}`),
    ],
    warnings: [],
    always: [],
    reads: [],
  };
}

async function approvalOf(question: Question, browser: ClientBrowser): Promise<Outcome> {
  const { site, categories } = question;
  const answer = await browser.ask(question);
  const verdicts = [{ site, categories, verdict: VERDICT_OF[answer] }];
  if (VERDICT_OF[answer] === 'approved') return { ...joined([]), verdicts };
  const refusal =
    VERDICT_OF[answer] === 'declined'
      ? new SiteloreError(
          'declined',
          'The person did not approve these rows. None was run.',
          'Do not try another route.',
        )
      : new SiteloreError(
          'approval_required',
          `No row was run. They need the person's approval (${categories.join(', ')}), and none came.`,
          'They can give it beforehand with `sitelore workflow grant`.',
        );
  return { ...failed(toFailure(refusal)), verdicts };
}

function partsOf({ row, state, earlier }: RowResult, { parts = [], failure }: Partial<Outcome> = {}): Part[] {
  const said = `Row ${row}: ${WORDS[state]}${earlier ? ', in the call before' : ''}.${failure ? ` ${failure.what}` : ''}`;
  const quoted = failure
    ? failure.pageText
        ?.split('\n', 1)
        .filter((line) => !/^\d+\. \[/.test(line))
        .map((text): Part => ({ from: 'page', text }))
    : parts.slice(1);
  return [{ from: 'sitelore', text: said }, ...(quoted ?? [])];
}

export class RowRuns {
  /** How far a client's rows got in a call that it gave up. It never saw the result, so it may well send them again. */
  private readonly interrupted = new WeakMap<object, { rows: string; entries: Map<string, Entry> }>();

  /** `run` is told whether the person has just approved all the rows. */
  async run(
    { workflow, granted }: { workflow: Workflow; granted: boolean },
    given: Values[],
    browser: ClientBrowser,
    run: (values: Values, approved: boolean) => Promise<Outcome>,
  ): Promise<Outcome> {
    const question = granted ? undefined : questionOn(workflow, given, browser);
    const approval = question && (await approvalOf(question, browser));
    if (approval?.failure) return approval;

    const key = digest([workflow.origin, workflow.name, given]);
    const before = this.interrupted.get(browser.client);
    const entries = before?.rows === key ? before.entries : new Map<string, Entry>();
    this.interrupted.set(browser.client, { rows: key, entries });
    const outcomes = new Map<number, Outcome>();
    let last: Outcome | undefined;
    const results = await runBatch({
      rows: given.map((values, at) => ({
        number: at + 1,
        values,
        cells: Object.values(values),
        record: Object.entries(values),
      })),
      shared: { given: {}, defaults: {} },
      journal: {
        entries: [...entries.values()],
        note: (entry) => entries.set(entry.row, entry),
        close: async () => {},
      },
      again: [],
      done: [],
      async run(values) {
        if (browser.signal.aborted)
          return { text: '', isError: true, replay: { done: [], skipped: [], committed: false } };
        last = await run(values, question !== undefined);
        return { text: '', isError: last.failure !== undefined, replay: last.replay };
      },
      onResult({ row }) {
        if (last) outcomes.set(row, last);
        last = undefined;
      },
    });
    if (!browser.signal.aborted) this.interrupted.delete(browser.client);

    const undone = results.filter(({ state }) => state !== 'done').length;
    const stop = new SiteloreError(
      'workflow_stopped',
      `${undone} of ${results.length} rows were not done.`,
      'Do not run the others again.',
    );
    return {
      ...joined([...(approval ? [approval] : []), ...outcomes.values()]),
      parts: results.flatMap((result) => partsOf(result, outcomes.get(result.row))),
      failure: undone > 0 ? toFailure(stop) : undefined,
    };
  }
}
