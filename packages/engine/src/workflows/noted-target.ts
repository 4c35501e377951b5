import type { PageReply, ToolCall } from '@sitelore/protocol';
import type { Fingerprint } from '@sitelore/recorder';
import { siteOf } from '@sitelore/scope';
import type { Call } from '../action/call.js';
import type { Frame, Handle } from '../page/frame.js';

/** A target as it was just before it was acted on. */
export interface NotedTarget {
  handle: Handle;
  seen: Promise<PageReply<'fingerprint'> | undefined>;
  /** How many verdicts the call had by then, so that those after are known to be this target's. */
  verdicts: number;
}

/** A fingerprint with the site of its frame, if that is not the tab's. */
export function inFrame(print: Fingerprint, { url = '', owner, tab }: Frame): Fingerprint {
  const site = owner && siteOf(url);
  return site && site !== siteOf(tab.url) ? { ...print, frame: site } : print;
}

function maySendForm(toolCall: ToolCall | undefined): boolean {
  if (toolCall?.tool === 'browser_type') return toolCall.input.submit ?? false;
  return toolCall?.tool === 'browser_press_key' ? toolCall.input.key === 'Enter' : toolCall?.tool === 'browser_click';
}

/** The page answers in order, so it sees this before any input, and the action need not wait for it. */
export function noteTarget(call: Call, { frame, id }: Handle, isReplayed: boolean): NotedTarget {
  const [toolCall] = call.plan;
  const dropOn = toolCall?.tool === 'browser_drag';
  const withText = toolCall?.tool === 'browser_type' || toolCall?.tool === 'browser_fill_form';
  const seen = frame.ask('fingerprint', { id, dropOn, withText, withForm: !isReplayed && maySendForm(toolCall) }).then(
    (reply) => ({
      ...reply,
      print: inFrame(reply.print, frame),
      form: reply.form?.map((field) => ({ ...field, target: inFrame(field.target, frame) })),
    }),
    () => undefined,
  );
  return { handle: { frame, id }, verdicts: call.verdicts.length, seen };
}
