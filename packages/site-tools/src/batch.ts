// A browser_batch with site_run among its steps. The browser knows no memory, so it gets the steps in between.
import {
  fromFailure,
  inBatchStep,
  type Outcome,
  parseBatch,
  type ToolCall,
  type ToolInput,
  toFailure,
} from '@sitelore/protocol';
import type { ClientBrowser } from './client-browser.js';
import { failed, joined } from './outcomes.js';

interface Runs {
  /** Rejects if the run could not even begin. */
  check(input: ToolInput<'site_run'>): Promise<void>;
  run(input: ToolInput<'site_run'>): Promise<Outcome>;
}

export const runsWorkflows = ({ steps }: ToolInput<'browser_batch'>): boolean =>
  steps.some(({ tool }) => tool === 'site_run');

export async function runMixedBatch(
  { steps }: ToolInput<'browser_batch'>,
  browser: ClientBrowser,
  runs: Runs,
): Promise<Outcome> {
  const parsed: ToolCall[] = parseBatch(steps, browser.groups);
  const total = steps.length;
  for (const [index, { tool, input }] of parsed.entries())
    if (tool === 'site_run') await runs.check(input).catch((error) => Promise.reject(inBatchStep(error, index)));

  const outcomes: Outcome[] = [];
  for (let at = 0; at < total && !outcomes.at(-1)?.failure; ) {
    const [step, before] = [parsed[at], at];
    const run = parsed.findIndex(({ tool }, index) => index >= at && tool === 'site_run');
    at = run === at ? at + 1 : run < 0 ? total : run;
    const inStep = (error: unknown) => toFailure(inBatchStep(error, before, total));
    const perform = async (): Promise<Outcome> => {
      if (step?.tool !== 'site_run')
        return (await browser.prepare())(
          { tool: 'browser_batch', input: { steps: steps.slice(before, at) } },
          { ofBatch: { before, total } },
        );
      const { failure, ...outcome } = await runs.run(step.input);
      return { ...outcome, failure: failure && inStep(fromFailure(failure)) };
    };
    // What the earlier steps did must be told, whatever becomes of this one.
    outcomes.push(await perform().catch((error) => failed(inStep(error))));
  }
  return joined(outcomes);
}
