import { randomHex } from '@sitelore/protocol';
import type { Handle } from '../page/frame.js';
import { followPreferences } from '../person/preferences.js';
import { surface } from '../platform/surface.js';

let isOn = false;
let ended: Promise<unknown> | undefined;
followPreferences(({ cues }) => {
  isOn = cues;
});

/** Runs in the page. An animation adds nothing to the document, so it takes no input and no snapshot sees it. */
function ring(token: string): Promise<void> {
  const duration = 700;
  const look = (offset: number, outlineColor: string): Keyframe => ({
    outlineStyle: 'solid',
    outlineWidth: '3px',
    outlineOffset: `${offset}px`,
    outlineColor,
  });
  const frames = [look(10, 'transparent'), look(2, '#2a9d86'), look(2, '#2a9d86'), look(2, 'transparent')];
  const animation = globalThis.sitelore?.page.take(token)?.animate(frames, { id: 'sitelore-cue', duration });
  return new Promise((resolve) => setTimeout(() => resolve(animation?.cancel()), duration));
}

/** Rings the element that is about to be acted on, if the person has asked for that. The action does not wait. */
export function cue(target: Handle): Handle {
  if (!isOn) return target;
  const { frame, id } = target;
  const token = randomHex(8);
  ended = frame
    .ask('handOver', { id, token })
    .then(() => surface.run(frame.tab.id, frame.frameId, ring, token))
    .catch(() => undefined);
  return target;
}

/** A screenshot waits for this. */
export const cuesEnded = (): Promise<unknown> | undefined => ended;
