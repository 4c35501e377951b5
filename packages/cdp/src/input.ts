import {
  type Device,
  type Keystroke,
  macCommands,
  modifierMask,
  type Point,
  type Press,
  parseKey,
  type Spot,
  sleep,
} from '@sitelore/engine';
import { overshootOf } from '@sitelore/page-dom';
import type { Protocol } from 'devtools-protocol';
import type { TabDevtools } from './devtools.js';

type MouseInput = Protocol.Input.DispatchMouseEventRequest;

const BUTTON_BITS = { left: 1, right: 2, middle: 4 };
/** Drag libraries spend the first move on starting, and look for their target only on later ones. */
const DRAG_STEPS = [0.05, 0.15, 0.35, 0.6, 0.85, 0.98, 1, 1];
const DRAG_START_PX = 12;
const UNDER_WAY = 0.3;
const DROP_HOVER_MS = 60;

/** The browser's own input, which a page cannot tell from a person's. */
export class CdpDevice implements Device {
  readonly routesByPlace = true;

  constructor(
    private readonly devtools: TabDevtools,
    private readonly isMac: boolean,
  ) {}

  async move({ inTab }: Spot): Promise<void> {
    await this.mouse('mouseMoved', inTab);
  }

  async click({ inTab }: Spot, { button, clicks, modifiers, holdMs }: Press): Promise<void> {
    const held = { modifiers: modifierMask(modifiers) };
    // Sent together: the browser keeps their order, and a move on its own would wait for the next frame.
    const events = [this.mouse('mouseMoved', inTab, held)];
    for (let clickCount = 1; clickCount <= clicks; clickCount++) {
      events.push(this.mouse('mousePressed', inTab, { ...held, button, buttons: BUTTON_BITS[button], clickCount }));
      if (holdMs && clickCount === clicks) await Promise.all(events).then(() => sleep(holdMs));
      events.push(this.mouse('mouseReleased', inTab, { ...held, button, clickCount }));
    }
    await Promise.all(events);
  }

  async drag({ inTab: from, frame }: Spot, { inTab: to }: Spot): Promise<void> {
    const pressed = { button: 'left', buttons: 1 } as const;
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const shares = [...DRAG_STEPS, Math.min(1, DRAG_START_PX / distance)].sort((a, b) => a - b);
    if (distance > DRAG_START_PX) shares.splice(-1, 0, overshootOf(distance));
    // An HTML5 drag would be handed to the operating system; intercepted, it is ours to finish.
    let data: Protocol.Input.DragData | undefined;
    const stopListening = this.devtools.listen('Input.dragIntercepted', (event) => {
      data = event.data;
    });
    await this.devtools.command('Input.setInterceptDrags', { enabled: true });
    try {
      await Promise.all([
        this.mouse('mouseMoved', from),
        this.mouse('mousePressed', from, { ...pressed, clickCount: 1 }),
      ]);
      // Some lists begin a drag only once the press has been held, and time that themselves.
      await frame.ask('settle', { after: 'input' });
      for (const share of shares) {
        if (!data)
          await this.mouse(
            'mouseMoved',
            { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
            pressed,
          );
        // A sortable list measures its items anew on a timer, and would judge the next move by their old places.
        if (!data && share > UNDER_WAY) await frame.ask('settle', { after: 'input' });
      }
      if (data)
        for (const type of ['dragEnter', 'dragOver'] as const)
          await this.devtools.command('Input.dispatchDragEvent', { type, ...to, data });
      await sleep(DROP_HOVER_MS);
      if (data)
        for (const type of ['dragOver', 'drop'] as const)
          await this.devtools.command('Input.dispatchDragEvent', { type, ...to, data });
      await this.mouse('mouseReleased', to, { button: 'left', clickCount: 1 });
    } finally {
      stopListening();
      void this.devtools.command('Input.setInterceptDrags', { enabled: false }).catch(() => undefined);
    }
  }

  async wheel({ inTab }: Spot, delta: Point): Promise<void> {
    await this.mouse('mouseWheel', inTab, { deltaX: delta.x, deltaY: delta.y });
  }

  async insertText(frame: unknown, text: string): Promise<void> {
    if (text === '') await this.press(frame, parseKey('Delete', false));
    else await this.devtools.command('Input.insertText', { text });
  }

  async press(_frame: unknown, { key, code, keyCode, modifiers, text }: Keystroke): Promise<void> {
    const event = { key, code, windowsVirtualKeyCode: keyCode, modifiers: modifierMask(modifiers) };
    await Promise.all([
      this.devtools.command('Input.dispatchKeyEvent', {
        ...event,
        type: text ? 'keyDown' : 'rawKeyDown',
        text,
        unmodifiedText: text,
        commands: this.isMac ? macCommands({ key, modifiers }) : [],
      }),
      this.devtools.command('Input.dispatchKeyEvent', { ...event, type: 'keyUp' }),
    ]);
  }

  private mouse(type: MouseInput['type'], point: Point, more: Partial<MouseInput> = {}): Promise<unknown> {
    return this.devtools.command('Input.dispatchMouseEvent', { type, ...point, ...more });
  }
}
