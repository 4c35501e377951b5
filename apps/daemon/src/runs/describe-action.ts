import type { EntryOf, ErrorCode, Outcome, ToolCall } from '@sitelore/protocol';
import { redact, scrubLine } from '@sitelore/scrubber';

const LINE_CHARS = 200;
const MAX_LABELS = 5_000;
/** After these, nobody knows whether the page was acted on. */
const CUT_OFF: ErrorCode[] = ['cancelled', 'browser_disconnected', 'daemon_unavailable'];
/** The arguments that say what is acted on. None of them holds a typed value. */
const TARGETS = ['target', 'startTarget', 'url', 'selector', 'action', 'name'];
const NAMED_REF = /([a-z]+ "(?:[^"\\\n]|\\.){1,200}")(?: \[[^\]\n]{1,40}\]){0,6} \[ref=(e\d+)\]/g;

export const line = (text: string): string => scrubLine(redact(text), LINE_CHARS);

export function noteLabels(labels: Map<string, string>, { parts }: Outcome): void {
  for (const { text } of parts) for (const [, label = '', ref = ''] of text.matchAll(NAMED_REF)) labels.set(ref, label);
  for (const oldest of labels.keys()) if (labels.size > MAX_LABELS) labels.delete(oldest);
}

/** What a call acts on, by the page's name for it and not the agent's. */
export function targetOf(call: ToolCall, labels: Map<string, string>): string {
  const label = (target: string): string => labels.get(target) ?? target;
  if (call.tool === 'browser_fill_form') return line(call.input.fields.map(({ target }) => label(target)).join(', '));
  if (call.tool === 'browser_batch') return `${call.input.steps.length} steps`;
  if (call.tool === 'browser_press_key') return call.input.key.length > 1 ? line(call.input.key) : 'a key';
  const given = new Map<string, unknown>(Object.entries(call.input));
  const target = TARGETS.map((name) => given.get(name)).find((value) => typeof value === 'string');
  return target ? line(label(target)) : '';
}

export function resultOf({ failure, parts }: Outcome): Pick<EntryOf<'action'>, 'state' | 'result'> {
  if (failure) return { state: CUT_OFF.includes(failure.code) ? 'unknown' : 'failed', result: line(failure.what) };
  return { state: 'done', result: line(parts[0]?.text.split('\n')[0] ?? '') };
}
