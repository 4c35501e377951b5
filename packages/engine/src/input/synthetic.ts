import { type PageRequest, SiteloreError } from '@sitelore/protocol';
import type { Device, InputFrame, Spot } from '../driver/device.js';

const BUTTONS = { left: 0, middle: 1, right: 2 };

async function send(frame: InputFrame, request: PageRequest<'synthesize'>): Promise<void> {
  await frame.ask('synthesize', request);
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

/** DOM events made by the page script, for a tab that has no input of the browser's own. */
export const syntheticDevice: Device = {
  move: (spot) => send(spot.frame, { input: 'mouse', point: spot.inFrame, button: 0, clicks: 0, modifiers: [] }),
  click: (spot, { button, ...press }) =>
    send(spot.frame, { input: 'mouse', point: spot.inFrame, button: BUTTONS[button], ...press }),
  async drag(from, to) {
    requireOneFrame(from, to);
    await send(from.frame, { input: 'drag', from: from.inFrame, to: to.inFrame });
  },
  wheel: ({ frame, inFrame }, delta) => send(frame, { input: 'wheel', point: inFrame, delta }),
  insertText: (frame, text) => send(frame, { input: 'text', text }),
  press: (frame, stroke) => send(frame, { input: 'key', ...stroke }),
};
