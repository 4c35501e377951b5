// The secrets of `--secrets`. Each becomes a handle like any other, so the same sealing and the same gate apply.
import { parseToolCall, type ToolCall } from '@sitelore/protocol';
import type { Sealer } from '@sitelore/scrubber';
import * as z from 'zod';

/** In the place of a handle's host, since it was read on no site. */
const NAMED = 'secrets:';

/** The arguments whose texts are typed, or stand in a workflow for what is. */
const TYPED: Record<string, string[]> = {
  browser_type: ['text'],
  browser_fill_form: ['fields', '*', 'value'],
  site_run: ['values', '*'],
};

const record = z.record(z.string(), z.unknown());

export const secretNameOf = (host: string): string | undefined =>
  host.startsWith(NAMED) ? host.slice(NAMED.length) : undefined;

/** From now on each value is sealed wherever it shows. Returns the handles by name. */
export const rememberNamed = (sealer: Sealer, secrets: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(secrets).map(([name, value]) => [name, sealer.remember(value, NAMED + name)]));

/** The call with a handle for each name that it types. */
export function withNamedSecrets(sealer: Sealer, secrets: Record<string, string>, toolCall: ToolCall): ToolCall {
  const handles = rememberNamed(sealer, secrets);

  function swap(value: unknown, [key, ...rest]: string[]): unknown {
    if (key === undefined) return (typeof value === 'string' && handles.get(value)) || value;
    if (Array.isArray(value)) return value.map((each) => swap(each, rest));
    const { data } = record.safeParse(value);
    if (!data) return value;
    return Object.fromEntries(
      Object.entries(data).map(([name, each]) => [name, key === '*' || key === name ? swap(each, rest) : each]),
    );
  }
  const swapIn = (tool: string, input: unknown): unknown => (TYPED[tool] ? swap(input, TYPED[tool]) : input);

  const { tool, input } = toolCall;
  if (tool !== 'browser_batch') return TYPED[tool] ? parseToolCall(tool, swapIn(tool, input)) : toolCall;
  const steps = input.steps.map((step) => ({ ...step, arguments: swapIn(step.tool, step.arguments) }));
  return parseToolCall(tool, { ...input, steps });
}
