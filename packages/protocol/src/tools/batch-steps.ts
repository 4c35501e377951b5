import { SiteloreError, toSiteloreError } from '../errors.js';
import type { ToolGroup } from './define.js';
import { parseToolCall, type ToolCall, type ToolInput, toolsFor } from './index.js';

const NOT_A_STEP = ['browser_batch', 'browser_session', 'browser_timer', 'site_recall', 'site_propose'];

/** The error of a batch's step, counted from 0. Without the `total` of steps, none had been run. */
export function inBatchStep(error: unknown, index: number, total?: number): SiteloreError {
  const { code, what, nextStep, pageText } = toSiteloreError(error);
  const outcome =
    total === undefined ? 'No step was run.' : `${index} of ${total} steps were done; the later ones were not run.`;
  return new SiteloreError(code, `Step ${index + 1}: ${what} ${outcome}`, nextStep, pageText);
}

/** All at once, since a slip in a late step must not leave the job half done. */
export function parseBatch(steps: ToolInput<'browser_batch'>['steps'], groups: readonly ToolGroup[]): ToolCall[] {
  const offered = toolsFor(groups).filter(({ name }) => !NOT_A_STEP.includes(name));
  return steps.map((step, index) => {
    try {
      return parseToolCall(step.tool, step.arguments, offered);
    } catch (error) {
      throw inBatchStep(error, index);
    }
  });
}
