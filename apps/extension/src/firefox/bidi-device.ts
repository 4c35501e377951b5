import {
  type Device,
  type InputFrame,
  type Keystroke,
  type Point,
  type Press,
  parseKey,
  requireOneFrame,
  type Spot,
  syntheticDevice,
} from '@sitelore/engine';
import { overshootOf } from '@sitelore/page-dom';
import { SiteloreError } from '@sitelore/protocol';
import { surface } from '../platform/surface.js';
import { bidi } from './bidi.js';

const BUTTONS = { left: 0, middle: 1, right: 2 };
/** Drag libraries spend the first move on starting, and look for their target only on later ones. */
const DRAG_STEPS = [0.05, 0.15, 0.35, 0.6, 0.85, 0.98, 1, 1];
const DROP_HOVER_MS = 60;

/** WebDriver's characters for the keys that type none. */
const NAMED_KEYS: Record<string, number> = {
  Backspace: 0xe003,
  Tab: 0xe004,
  Enter: 0xe006,
  Shift: 0xe008,
  Control: 0xe009,
  Alt: 0xe00a,
  Pause: 0xe00b,
  Escape: 0xe00c,
  PageUp: 0xe00e,
  PageDown: 0xe00f,
  End: 0xe010,
  Home: 0xe011,
  ArrowLeft: 0xe012,
  ArrowUp: 0xe013,
  ArrowRight: 0xe014,
  ArrowDown: 0xe015,
  Insert: 0xe016,
  Delete: 0xe017,
  Meta: 0xe03d,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`F${i + 1}`, 0xe031 + i])),
};
/** As text, one of those characters would be pressed as the key that it stands for, which no gate has seen. */
const STANDS_FOR_KEY = /^[\ue000-\ue05d]$/;

function characterOf(key: string): string {
  const named = NAMED_KEYS[key];
  if (named) return String.fromCharCode(named);
  if ([...key].length === 1 && !STANDS_FOR_KEY.test(key)) return key;
  throw new SiteloreError('unsupported', `Firefox cannot be sent the key ${JSON.stringify(key)}.`, 'Use another.');
}

const keys = (type: 'keyDown' | 'keyUp', names: string[]): object[] =>
  names.map((name) => ({ type, value: characterOf(name) }));
const pauses = ({ length }: unknown[]): object[] => Array.from({ length }, () => ({ type: 'pause' }));
const moveTo = ({ x, y }: Point): object => ({ type: 'pointerMove', x, y });
const mouse = (actions: object[]): object => ({ type: 'pointer', id: 'mouse', actions });
const keyboard = (actions: object[]): object => ({ type: 'key', id: 'keyboard', actions });

/** Beside the content script. Such a drag has no release, and must not end as a click. */
function muteReleaseIfDraggable(point: string): boolean {
  const { x, y } = JSON.parse(point);
  if (!globalThis.sitelore?.page.isDraggableAt({ x, y })) return false;
  const muted = new AbortController();
  const mute = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ['pointerup', 'mouseup', 'click'])
    addEventListener(type, mute, { capture: true, signal: muted.signal });
  addEventListener('dragstart', () => muted.abort(), { capture: true, signal: muted.signal });
  setTimeout(() => muted.abort(), 5_000);
  return true;
}

/** A managed Firefox's own input, which a page cannot tell from a person's. It goes straight to its frame. */
export class BidiDevice implements Device {
  constructor(
    private readonly tabId: number,
    private readonly contextOf: (frameId: number) => Promise<string>,
  ) {}

  move(spot: Spot): Promise<void> {
    return this.perform(spot.frame, mouse([moveTo(spot.inFrame)]));
  }

  click({ frame, inFrame }: Spot, { button, clicks, modifiers, holdMs }: Press): Promise<void> {
    const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: BUTTONS[button] }));
    const steps = [moveTo(inFrame), ...Array.from({ length: clicks }, () => press).flat()];
    if (holdMs) steps.splice(-1, 0, { type: 'pause', duration: Math.round(holdMs) });
    return this.perform(
      frame,
      keyboard([...keys('keyDown', modifiers), ...pauses(steps), ...keys('keyUp', modifiers)]),
      mouse([...pauses(modifiers), ...steps]),
    );
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    requireOneFrame(from, to);
    const [start, end] = [from.inFrame, to.inFrame];
    await this.perform(from.frame, mouse([moveTo(start), { type: 'pointerDown', button: 0 }]));
    // Some lists begin a drag only once the press has been held, and time that themselves.
    await from.frame.ask('settle', { after: 'input' });
    // Firefox's driver cannot finish a drag as HTML has it, so from here on that one is synthetic.
    if (await surface.run(this.tabId, from.frame.frameId, muteReleaseIfDraggable, JSON.stringify(start))) {
      await this.perform(from.frame, mouse([{ type: 'pointerUp', button: 0 }]));
      await from.frame.ask('synthesize', { input: 'drag', from: start, to: end, isPressed: true });
      return;
    }
    const beyond = overshootOf(Math.hypot(end.x - start.x, end.y - start.y));
    const moves = [...DRAG_STEPS, beyond, 1].map((share) =>
      moveTo({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }),
    );
    moves.splice(-1, 0, { type: 'pause', duration: DROP_HOVER_MS });
    await this.perform(
      from.frame,
      mouse([...moves, { type: 'pause', duration: DROP_HOVER_MS }, { type: 'pointerUp', button: 0 }]),
    );
  }

  wheel({ frame, inFrame }: Spot, delta: Point): Promise<void> {
    const [x, y, deltaX, deltaY] = [inFrame.x, inFrame.y, delta.x, delta.y].map(Math.round);
    return this.perform(frame, { type: 'wheel', id: 'wheel', actions: [{ type: 'scroll', x, y, deltaX, deltaY }] });
  }

  /** BiDi has only keys. The editor's own command inserts text at once, and its events are trusted. */
  insertText(frame: InputFrame, text: string): Promise<void> {
    return text === '' ? this.press(frame, parseKey('Delete', false)) : syntheticDevice.insertText(frame, text);
  }

  press(frame: InputFrame, { key, modifiers }: Keystroke): Promise<void> {
    const held = [...modifiers.filter((modifier) => modifier !== key), key];
    return this.perform(frame, keyboard([...keys('keyDown', held), ...keys('keyUp', held.toReversed())]));
  }

  private async perform(frame: InputFrame, ...actions: object[]): Promise<void> {
    const context = await this.contextOf(frame.frameId);
    await bidi.send('input.performActions', { context, actions }).catch((error) => {
      // The input has closed or replaced its own document.
      if (!/no such frame|discarded|destroyed/i.test(String(error))) throw error;
      throw new SiteloreError('page_changed', 'The page was replaced just then.', 'Take a new snapshot.');
    });
  }
}
