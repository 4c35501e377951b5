// Firefox gives extensions no debugger. In a managed one, the daemon lends the extension its WebDriver BiDi session.
import * as z from 'zod';

const params = z.record(z.string(), z.unknown());

export const BIDI_EVENTS = [
  'browsingContext.userPromptOpened',
  'browsingContext.userPromptClosed',
  'script.message',
] as const;

const bidiCommand = z.object({
  method: z.enum([
    'browsingContext.getTree',
    'browsingContext.handleUserPrompt',
    'browsingContext.print',
    'input.performActions',
    'script.addPreloadScript',
    'script.callFunction',
  ]),
  params,
});
export type BidiCommand = z.output<typeof bidiCommand>;

const bidiEvent = z.object({ method: z.enum(BIDI_EVENTS), params });
export type BidiEvent = z.output<typeof bidiEvent>;

export const bidiToDaemon = { bidi: { params: bidiCommand, result: z.unknown() } };
export const daemonToBidi = { bidiEvent: { params: bidiEvent, result: z.object({}) } };
