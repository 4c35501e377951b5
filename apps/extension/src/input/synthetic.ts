import { type PageRequest, SiteloreError } from '@sitelore/protocol';
import type { Frame } from '../page/frame.js';
import type { Device, Point, Spot } from './device.js';

const BUTTONS = { left: 0, middle: 1, right: 2 };

async function send(frame: Frame, request: PageRequest<'synthesize'>): Promise<void> {
  await frame.ask('synthesize', request);
}

/** The wheel turns where the pointer was last. */
function pointAt({ frame, inFrame, inTab }: Spot): Point {
  frame.tab.pointer = inTab;
  return inFrame;
}

/** Input that is sent into one frame cannot end in another: its point there would mean some other place here. */
export function requireOneFrame(from: Spot, to: Spot): void {
  if (from.frame.frameId !== to.frame.frameId)
    throw new SiteloreError(
      'unsupported',
      "A drag from one frame to another needs Chromium's debugger.",
      'Ask the person to do it.',
    );
}

/** DOM events made by the content script, for a tab that the debugger cannot reach. */
export const syntheticDevice: Device = {
  move: (spot) => send(spot.frame, { input: 'mouse', point: pointAt(spot), button: 0, clicks: 0, modifiers: [] }),
  click: (spot, { button, clicks, modifiers }) =>
    send(spot.frame, { input: 'mouse', point: pointAt(spot), button: BUTTONS[button], clicks, modifiers }),
  async drag(from, to) {
    requireOneFrame(from, to);
    await send(from.frame, { input: 'drag', from: from.inFrame, to: to.inFrame });
  },
  wheel: ({ frame, inFrame }, delta) => send(frame, { input: 'wheel', point: inFrame, delta }),
  insertText: (frame, text) => send(frame, { input: 'text', text }),
  press: (frame, stroke) => send(frame, { input: 'key', ...stroke }),
};
