// From what a frame reports to what may be written down.
import { actionSchema, categorize, presets } from '@sitelore/gates';
import {
  aftermathSchema,
  fitForTrace,
  recordedEventSchema,
  type TraceEntry,
  traceAddress,
  WORKFLOW_LIMITS,
} from '@sitelore/recorder';
import { enclosingSites, siteOf } from '@sitelore/scope';
import * as z from 'zod';

const capturedSchema = z.union([
  z.object({ at: z.number(), wroteTo: z.string() }),
  z.object({ at: z.number(), after: aftermathSchema.pick({ gone: true, complains: true }) }),
  z.object({ at: z.number(), act: z.looseObject({}), action: actionSchema.optional().catch(undefined) }),
]);

const ownerOf = (url: string): string | undefined => enclosingSites(siteOf(url) ?? '').at(-1);

const secretFieldsOf = (trace: readonly TraceEntry[]): string[] =>
  trace.flatMap((entry) =>
    entry.kind === 'event' && entry.event.action === 'fill' && entry.event.text === undefined
      ? (entry.event.target.field ?? [])
      : [],
  );

/** `isCaused`: the page went there, so the last thing done may have sent a form. */
export function addressFor(url: string, trace: readonly TraceEntry[], isCaused = false): string {
  const causes = isCaused ? trace.flatMap((entry) => (entry.kind === 'event' ? entry.event : [])) : [];
  return traceAddress(url, secretFieldsOf(trace), causes).slice(0, WORKFLOW_LIMITS.urlChars);
}

/** A step that stands for what could not, or must not, be recorded. */
export const gapEntry = (tab: number, at: number, url: string, reason: string): TraceEntry => ({
  kind: 'event',
  tab,
  at,
  event: { action: 'handoff', reason, fields: [], at, url },
});

/** `url` is the tab's, as the trace has it. */
export function entryOf(message: unknown, tab: number, url: string, frameUrl: string): TraceEntry | undefined {
  const captured = capturedSchema.parse(message);
  const { at } = captured;
  // Writes to other sites are mostly analytics.
  if ('wroteTo' in captured)
    return ownerOf(captured.wroteTo) === ownerOf(frameUrl)
      ? { kind: 'after', tab, at, after: { wrote: true } }
      : undefined;
  if ('after' in captured) return { kind: 'after', tab, at, after: captured.after };
  const effects = captured.action && categorize(captured.action, { url: frameUrl, policy: presets.unattended.policy });
  const event = recordedEventSchema.safeParse({ ...captured.act, at, url, effects }).data;
  if (!event) return gapEntry(tab, at, url, 'Do the step that could not be recorded.');
  const site = siteOf(frameUrl);
  return { kind: 'event', tab, at, event: fitForTrace(event, site === siteOf(url) ? undefined : site) };
}
