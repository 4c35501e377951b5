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
import { digest } from '@sitelore/rows';
import type { ClientBrowser } from './client-browser.js';
import { failed, joined } from './outcomes.js';

interface Runs {
  /** Rejects if the run could not even begin. */
  check(input: ToolInput<'site_run'>): Promise<void>;
  run(input: ToolInput<'site_run'>): Promise<Outcome>;
}

export const runsWorkflows = ({ steps }: ToolInput<'browser_batch'>): boolean =>
  steps.some(({ tool }) => tool === 'site_run');

/** By client, how far a batch got that it gave up. It never saw the result, so it may well send the batch again. */
const interrupted = new WeakMap<object, { batch: string; outcomes: Map<number, Promise<Outcome>> }>();

/** Rows know for themselves where to go on. */
const mayBeRepeated = (step: ToolCall | undefined, { failure, replay }: Outcome): boolean =>
  failure !== undefined && step?.tool === 'site_run' && (step.input.rows !== undefined || replay?.committed === false);

export async function runMixedBatch(
  { steps }: ToolInput<'browser_batch'>,
  browser: ClientBrowser,
  runs: Runs,
): Promise<Outcome> {
  const parsed: ToolCall[] = parseBatch(steps, browser.groups);
  const total = steps.length;
  for (const [index, { tool, input }] of parsed.entries())
    if (tool === 'site_run') await runs.check(input).catch((error) => Promise.reject(inBatchStep(error, index)));

  const [batch, left] = [digest(steps), interrupted.get(browser.client)];
  const earlier = left?.batch === batch ? left.outcomes : new Map<number, Promise<Outcome>>();
  interrupted.set(browser.client, { batch, outcomes: earlier });
  const outcomes: Outcome[] = [];
  for (let at = 0; at < total && !outcomes.at(-1)?.failure && !browser.signal.aborted; ) {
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
    const known = await earlier.get(before);
    const outcome =
      known && !mayBeRepeated(step, known) ? Promise.resolve(known) : perform().catch((error) => failed(inStep(error)));
    earlier.set(before, outcome);
    outcomes.push(await outcome);
  }
  if (!browser.signal.aborted) interrupted.delete(browser.client);
  return joined(outcomes);
}
